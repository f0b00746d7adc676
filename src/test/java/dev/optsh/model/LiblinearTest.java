package dev.optsh.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.optsh.testing.Workbench;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiblinearTest {
    private Workbench bench;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Workbench(folder);
    }

    /** Rows of 6 features, some of them empty, whose labels are the given ones in turn. */
    private void writeRows(String labels) {
        String[] names = labels.split(" ", -1);
        SplittableRandom random = new SplittableRandom(3);
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < 200; i++) {
            rows.append(names[i % names.length]);
            for (int j = 1; j <= 6 && i % 25 != 24; j++) {
                rows.append(' ')
                        .append(j)
                        .append(':')
                        .append(random.nextGaussian() * j + (j == 1 + i % names.length ? 2 : 0.5));
            }
            rows.append('\n');
        }
        bench.write("d.libsvm", rows.toString()).run("data = load(\"d.libsvm\")");
    }

    private void liblinear(String command) throws IOException, InterruptedException {
        List<String> words = List.of(("liblinear-" + command).split(" "));
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, words.get(0)))),
                "LIBLINEAR is not installed");
        assertThat(new ProcessBuilder(words)
                        .directory(bench.file("").toFile())
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
    }

    private void assertSamePredictions() throws IOException, InterruptedException {
        liblinear("predict d.libsvm m.model theirs");
        bench.run("save(predict(r, data), \"ours.csv\")");
        double[] ours = bench.read("ours.csv")
                .lines()
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(bench.read("theirs").lines().mapToDouble(Double::parseDouble).toArray())
                .hasSize(200)
                .containsExactly(ours, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            -1 1; hinge + l2(0.01)
            2 1; logistic + l1(0.01) on standardize(data) intercept
            0 1; softmax + l2(0.01) intercept
            3 1 2; softmax + l2(0.01) on standardize(data) intercept
            3 1 2; squared_hinge + l2(0.01)
            0.5 2.25 7; squared on standardize(data) intercept
            """)
    void liblinearPredictsOurLabelsFromAnExport(String labels, String problem) throws Exception {
        writeRows(labels);
        bench.run("r = minimize " + problem + "\nsave(r, \"m.model\", format=\"liblinear\")");
        assertSamePredictions();
    }

    @ParameterizedTest
    @CsvSource({
        "-1 1, -s 3",
        "0 1, -s 0",
        "1 2, -s 1 -B 2",
        "2 1, -s 6 -B 1",
        "1 2, -s 4",
        "3 1 2, -s 4 -B 1",
        "3 1 2, -s 2",
        "0.5 2.25 7, -s 11 -B 1"
    })
    void wePredictLiblinearsLabelsFromItsModel(String labels, String options) throws Exception {
        writeRows(labels);
        liblinear("train " + options + " d.libsvm m.model");
        bench.run("r = load(\"m.model\")");
        assertSamePredictions();
    }

    @Test
    void theGreaterLabelStaysThePositiveOne() {
        bench.write("m", "solver_type L2R_LR\nnr_class 2\nlabel 0 1\nnr_feature 1\nbias -1\nw\n2\n");
        Model model = Model.load(bench.file("m"));
        assertThat(model.classes()).containsExactly("0", "1");
        assertThat(model.predict(1).probabilities().get("0")).isCloseTo(1 / (1 + Math.exp(-2)), within(1e-15));
        assertThat(model.predict(0).value()).isEqualTo(1);
    }

    @Test
    void whatTheFormatCannotSayIsRefused() {
        writeRows("0 1");
        bench.refuses("save(minimize hinge + l2(1) on normalize(data), \"m\", format=\"liblinear\")")
                .hasMessageContaining("cannot normalize");
        bench.refuses("save(minimize poisson + l2(1), \"m\", format=\"liblinear\")")
                .hasMessageContaining("poisson");
    }
}
