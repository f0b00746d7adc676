package dev.optsh.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.linalg.Kernels;
import dev.optsh.model.Result;
import dev.optsh.plan.Observer;
import dev.optsh.solve.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With two executor processes. */
class ClusterTest {
    private static final SparkCluster CLUSTER = new SparkCluster("local-cluster[2,1,1024]");

    @TempDir
    static Path folder;

    private final Optsh spread = Optsh.create().allowWrites().add(CLUSTER).in(folder);
    private final Optsh local = Optsh.create().allowWrites().in(folder);

    @BeforeAll
    static void writeRows() throws InterruptedException {
        Optsh.create().allowWrites().in(folder).eval("save(synthetic(n=4000, d=40, noise=0.1), \"rows.csv\")");
        while (CLUSTER.session().sparkContext().getExecutorIds().size() < 2) {
            Thread.sleep(50);
        }
    }

    @AfterAll
    static void stop() {
        CLUSTER.close();
    }

    @Test
    void theOptimaOfA9aAreCertifiedAndTheModelPredictsLocally() throws IOException {
        String shared = System.getProperty("optsh.data", "");
        assumeFalse(shared.isEmpty(), "set -Doptsh.data to the folder of public data sets");
        for (Optsh optsh : List.of(spread, local)) {
            optsh.set("file", Path.of(shared, "public/a9a.gz").toString()).eval("data = load(file)");
        }
        List<String> rows = Files.readAllLines(Path.of(shared, "optima.tsv")).stream()
                .filter(line -> line.startsWith("load(\"public/a9a.gz\")"))
                .toList();
        assertThat(rows).hasSizeGreaterThan(4);
        for (String row : rows) {
            String[] cells = row.split("\t", -1);
            Result result = spread.eval("r = " + cells[1], Result.class);
            double gap = result.gap().orElseThrow();
            assertThat(result.status()).as(row).isEqualTo(Status.CONVERGED);
            assertThat(gap).as(row).isLessThanOrEqualTo(1e-6 * result.objective());
            assertThat(Double.parseDouble(cells[2]))
                    .as(row)
                    .isBetween(result.objective() - gap - 1e-8, result.objective() + 1e-8);
        }
        assertThat(spread.eval("save(r, \"model.json\"); accuracy(r, data)"))
                .isEqualTo(local.eval("accuracy(load(\"model.json\"), data)"));
    }

    @Test
    void bothExecutorsHoldRowsAndRunTheVectorKernels() {
        spread.eval("data = load(\"rows.csv\", label=\"y\")");
        SparkExamples rows = (SparkExamples) spread.get("data", Dataset.class).examples();
        Set<String> workers = new TreeSet<>(rows.chunks()
                .map(chunk -> ProcessHandle.current().pid() + " " + Kernels.name())
                .collect());
        assertThat(workers).hasSize(2).allMatch(worker -> worker.contains("vector"));
        assertThat(workers)
                .noneMatch(worker -> worker.startsWith(ProcessHandle.current().pid() + " "));
    }

    @Test
    void killingAnExecutorInMidSolveGivesTheSameBits() {
        spread.eval("data, test = split(standardize(load(\"rows.csv\", label=\"y\")), 0.9)");
        String statement = "logistic + l2(0.01) with sgd batch 100 step 0.1 average T=12";
        Result calm = spread.minimize(statement);

        long holder = ((SparkExamples) spread.get("data", Dataset.class).examples())
                .chunks()
                .map(chunk -> ProcessHandle.current().pid())
                .first();
        ProcessHandle victim = ProcessHandle.of(holder).orElseThrow();
        Observer killer = (t, w) -> {
            if (t == 6) {
                victim.destroyForcibly();
                victim.onExit().join();
            }
        };
        Result shaken = spread.set("killer", killer).minimize(statement + " observe killer");

        assertThat(victim.isAlive()).isFalse();
        assertThat(shaken.w()).containsExactly(calm.w());
        assertThat(shaken.gap()).isEqualTo(calm.gap());
    }

    @Test
    void aLossThatTheExecutorsLackIsRefusedWithItsCure() {
        try (Optsh optsh = spread.allowJava()) {
            optsh.eval("data = load(\"rows.csv\", label=\"y\")");
            assertThatThrownBy(
                            () -> optsh.eval(
                                    "own = java { JavaLoss.of((p, y) -> p * p, (p, y) -> 2 * p) }; minimize own with gd step 1 T=1"))
                    .hasMessageContainingAll("cannot be sent to the cluster", "loss NAME(p, y)");
        }
    }

    @Test
    void itListensOnLoopbackAlone() throws IOException {
        List<String> listening = Sockets.listening(Stream.concat(
                        Stream.of(ProcessHandle.current()),
                        ProcessHandle.current().descendants())
                .toList());
        assertThat(listening).isNotEmpty().allMatch(address -> address.endsWith("0100007F"));
    }
}
