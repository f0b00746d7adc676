package dev.optsh.solve.dual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import dev.optsh.problem.Hinge;
import dev.optsh.testing.RandomRows;
import dev.optsh.testing.SharedData;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Data that is badly scaled, degenerate, wide or large enough to take every route. */
class HardDataTest {
    private static final List<String> RESTS = List.of(
            "",
            " intercept",
            " + l2(0.001)",
            " + l2(0.000001) intercept",
            " + l1(0.003) intercept",
            " + l1(0.01) + l2(0.01)",
            " over ball(1)",
            " over l1ball(2) intercept",
            " over nonnegative",
            " over simplex",
            " over box(-0.1, 0.1)");

    private static void assertAllCertified(Optsh optsh, List<String> losses, List<String> rests) {
        SoftAssertions softly = new SoftAssertions();
        for (String loss : losses) {
            for (String rest : rests) {
                softly.assertThatCode(() -> {
                            Result result = optsh.minimize(loss + rest);
                            assertThat(result.gap().orElseThrow())
                                    .isLessThanOrEqualTo(Math.max(1e-6 * result.objective(), 1e-11));
                        })
                        .as(loss + rest)
                        .doesNotThrowAnyException();
            }
        }
        softly.assertAll();
    }

    private static Optsh on(String file) {
        Optsh optsh = Optsh.create().in(SharedData.file("public"));
        optsh.eval("data = load(\"" + file + "\")");
        return optsh;
    }

    @Test
    void unscaledClasses() {
        assertAllCertified(on("german.numer"), List.of("hinge", "logistic", "squared_hinge"), RESTS);
    }

    @Test
    void unscaledMeasurements() {
        assertAllCertified(on("cpusmall.gz"), List.of("absolute", "squared", "huber(3)"), RESTS);
    }

    @Test
    void separableClasses() {
        Optsh optsh = on("mushrooms.gz");
        assertAllCertified(optsh, List.of("hinge", "squared_hinge"), RESTS.subList(0, 7));
        assertThatThrownBy(() -> optsh.minimize("logistic")).hasMessageContaining("separable");
    }

    @Test
    void duplicateEmptyAndConstantColumns() {
        Random random = new Random(1);
        double[][] x = new double[100][];
        double[] y = new double[100];
        for (int i = 0; i < y.length; i++) {
            double a = random.nextGaussian();
            double b = random.nextInt(2);
            x[i] = new double[] {a, 0, a, b, 1 - b, 1, -a};
            y[i] = Math.signum(a - b + random.nextGaussian());
        }
        assertAllCertified(
                Optsh.create().set("data", Dataset.of(x, y)),
                List.of("hinge", "absolute", "logistic", "squared"),
                RESTS);
    }

    @Test
    void farMoreColumnsThanRows() {
        Dataset data = RandomRows.of(new Hinge(), 30, 4000, RandomRows.Storage.SPARSE, false, 0, new Random(2));
        assertAllCertified(Optsh.create().set("data", data), List.of("hinge", "absolute", "squared"), RESTS);
    }

    @Test
    void manyRowsInEveryStorage() {
        for (RandomRows.Storage storage : RandomRows.Storage.values()) {
            Dataset data = RandomRows.of(new Hinge(), 9000, 20, storage, true, 2, new Random(3));
            assertAllCertified(Optsh.create().set("data", data), List.of("hinge"), RESTS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hinge + l2(0.0001) intercept", "hinge + l1(0.001)", "absolute over ball(1)"})
    void oneThreadGivesTheBitsOfTwo(String clauses) {
        Dataset data = RandomRows.of(new Hinge(), 12_000, 25, RandomRows.Storage.DENSE, false, 1, new Random(5));
        List<Result> results = new ArrayList<>();
        for (int threads = 1; threads <= 2; threads++) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            results.add(pool.submit(() -> Optsh.create().set("data", data).minimize(clauses))
                    .join());
            pool.shutdown();
        }
        assertThat(results.get(0).w()).containsExactly(results.get(1).w());
        assertThat(results.get(0).gap()).isEqualTo(results.get(1).gap());
    }
}
