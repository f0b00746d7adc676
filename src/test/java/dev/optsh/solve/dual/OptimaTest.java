package dev.optsh.solve.dual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import dev.optsh.solve.Status;
import dev.optsh.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** auto against optima that CVXPY found with Clarabel. */
class OptimaTest {
    /** The table's own precision. */
    private static final double SLACK = 2e-8;

    @Test
    void everyOptimumIsBracketed() throws IOException {
        Path table = SharedData.file("optima.tsv");
        List<String> lines = Files.readAllLines(table);
        assertThat(lines).hasSizeGreaterThan(30);
        Optsh optsh = Optsh.create().in(table.getParent());
        String loaded = "";
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            if (!cells[0].equals(loaded)) {
                loaded = cells[0];
                optsh.eval("data = " + loaded);
            }
            Result result = optsh.eval(cells[1], Result.class);
            double optimum = Double.parseDouble(cells[2]);
            double gap = result.gap().orElseThrow();
            assertThat(result.status()).as(line).isEqualTo(Status.CONVERGED);
            assertThat(gap).as(line).isLessThanOrEqualTo(1e-6 * Math.abs(result.objective()));
            assertThat(optimum)
                    .as(line)
                    .isBetween(
                            result.objective() - gap - SLACK * Math.abs(optimum),
                            result.objective() + SLACK * Math.abs(optimum));
        }
    }

    @Test
    void sgdGetsATightGapOnWdbc() {
        Optsh optsh = Optsh.create();
        optsh.eval("data = standardize(load(\"examples/data/wdbc.csv\", label=\"diagnosis\"))");
        assertTight(optsh, 0.0675577062, 5);
    }

    @Test
    void sgdGetsATightGapOnA9a() {
        Optsh optsh = Optsh.create().in(SharedData.file("public"));
        optsh.eval("data = load(\"a9a.gz\")");
        assertTight(optsh, optsh.minimize("hinge + l2(0.01) until gap < 1e-9").objective(), 20);
    }

    private static void assertTight(Optsh optsh, double optimum, double factor) {
        Result result = optsh.minimize("hinge + l2(0.01) with sgd step 1/(0.01*t) average epochs 100");
        double error = result.objective() - optimum;
        assertThat(result.gap().orElseThrow()).isBetween(error - 1e-9, factor * error);
    }
}
