package dev.optsh.solve.dual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.Softmax;
import dev.optsh.solve.Status;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small problems with answers known by hand, on which solvers are apt to go wrong. */
class CasesTest {
    private static final List<String> SMOOTH_METHODS =
            List.of("auto", "newton", "lbfgs", "cd", "gd", "nesterov", "svrg", "saga");

    private final Optsh optsh = Optsh.create();

    private Result minimize(String data, String clauses) {
        optsh.eval("data = " + data);
        return optsh.minimize(clauses);
    }

    @Test
    void aSpentBudgetShowsTheGapThatItReached() {
        Result result =
                minimize("dataset([[1, 0], [0, 100], [1, 100]], [1, 2, 4])", "squared with gd until gap < 1e-10 T=3");
        assertThat(result.status()).isEqualTo(Status.BUDGET);
        assertThat(result.gap().orElseThrow()).isCloseTo(result.objective() - 1.0 / 18, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "cd"})
    void aLossThatIsAlreadyZeroDoesNotEndTheRun(String method) {
        Result result = minimize("dataset([[1], [-1]], [1, -1])", "hinge + l2(2) with " + method + " from [5]");
        assertThat(result.w()[0]).isCloseTo(0.5, within(1e-3));
        assertThat(result.objective()).isCloseTo(0.75, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hinge", "absolute", "logistic", "squared", "squared_hinge"})
    void columnsAMillionTimesApartAreCertifiedAsWritten(String loss) {
        Random random = new Random(4);
        double[][] x = new double[200][];
        double[][] even = new double[200][];
        double[] y = new double[200];
        for (int i = 0; i < y.length; i++) {
            even[i] = new double[] {random.nextGaussian(), 1 + random.nextGaussian()};
            x[i] = new double[] {even[i][0], 1e6 * even[i][1]};
            y[i] = Math.signum(even[i][0] + even[i][1] - 1 + random.nextGaussian());
        }
        optsh.set("data", Dataset.of(x, y)).set("even", Dataset.of(even, y));
        for (String rest : List.of(" + l2(0.01)", " + l1(0.01) intercept", " over ball(1)", " over nonnegative")) {
            assertThat(optsh.minimize(loss + rest).status()).isEqualTo(Status.CONVERGED);
        }
        assertThat(optsh.minimize(loss + " intercept").objective())
                .isCloseTo(optsh.minimize(loss + " on even intercept").objective(), withinPercentage(2e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"logistic", "softmax", "logistic intercept", "logistic with gd", "logistic with lbfgs"})
    void separableClassesHaveNoMinimiser(String clauses) {
        assertThatThrownBy(() -> minimize("dataset([[-1], [1]], [-1, 1])", clauses))
                .hasMessageContainingAll("separable", "l2", "ball");
    }

    @Test
    void aBallGivesThemOne() {
        assertThat(minimize("dataset([[-1], [1]], [-1, 1])", "logistic over ball(2)")
                        .w()[0])
                .isCloseTo(2, within(1e-5));
    }

    @Test
    void theLassoIsOfTheMeanLoss() {
        for (String data :
                List.of("dataset(eye(2), [3, 1])", "dataset([[1, 0], [0, 1], [1, 0], [0, 1]], [3, 1, 3, 1])")) {
            Result result = minimize(data, "squared + l1(1)");
            assertThat(result.w()).containsExactly(new double[] {1, 0}, within(1e-6));
            assertThat(result.objective()).isCloseTo(2.25, within(1e-9));
            assertThat(optsh.minimize("squared + l1(1.5)").w()).containsExactly(0, 0);
            assertThat(optsh.minimize("squared + l1(0)").w()).containsExactly(new double[] {3, 1}, within(1e-6));
        }
    }

    @Test
    void kinkedLossesEndExactlyOnZerosAndWalls() {
        assertThat(minimize("dataset(eye(2), [3, 1])", "absolute + l1(0.6)").w())
                .containsExactly(0, 0);
        assertThat(minimize("dataset(eye(2), [3, -3])", "absolute over box(-1, 2)")
                        .w())
                .containsExactly(2, -1);
        assertThat(optsh.minimize("absolute over simplex").w()).containsExactly(1, 0);
        assertThat(optsh.minimize("absolute over ball(0)").w()).containsExactly(0, 0);
    }

    @Test
    void theLassoOverNonnegativeWeights() {
        for (String method : SMOOTH_METHODS) {
            Result result = minimize("dataset(eye(2), [3, -3])", "squared + l1(1) over nonnegative with " + method);
            assertThat(result.w()).as(method).containsExactly(new double[] {1, 0}, within(5e-3));
        }
    }

    @Test
    void theInterceptIsNeverPenalised() {
        optsh.eval("data = dataset([[x] for x in 1..10], [1, 1, -1, 1, 1, -1, 1, 1, -1, 1])");
        for (String method : List.of("auto", "newton", "lbfgs", "cd")) {
            assertThat(optsh.minimize("logistic + l2(1e7) intercept with " + method)
                            .b())
                    .as(method)
                    .isCloseTo(Math.log(7.0 / 3), within(3e-3));
        }
        assertThat(optsh.minimize("hinge + l2(1e7) intercept").b()).isCloseTo(1, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hinge + l2(0.1) intercept",
                "hinge + l2(0.1) with cd",
                "hinge + l1(0.05) intercept",
                "quantile(0.3) over ball(0.2)",
                "logistic + l2(0.1) intercept",
                "squared + l1(0.1) with cd",
                "logistic + l2(0.1) with lbfgs",
                "logistic + l2(0.1) with newton",
                "logistic + l2(0.1) with gd",
                "logistic + l2(0.1) with nesterov",
                "logistic + l2(0.1) with svrg",
                "logistic + l2(0.1) with saga sample shuffle"
            })
    void weightsAreCopies(String clauses) {
        double[] a = {1, 2};
        double[] b = {-1, 0.5};
        double[] c = {0.3, -2};
        double[] d = {2, 1};
        optsh.set(
                "data", Dataset.of(new double[][] {a, b, c, d, {50, 50}}, new double[] {1, -1, 1, -1, 1}, new double[] {
                    3, 1, 1, 1, 0
                }));
        double weighted = optsh.minimize(clauses).objective();
        optsh.set("data", Dataset.of(new double[][] {a, a, a, b, c, d}, new double[] {1, 1, 1, -1, 1, -1}));
        assertThat(optsh.minimize(clauses).objective()).isCloseTo(weighted, withinPercentage(2e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hinge", "logistic"})
    void neitherTheOrderOfRowsNorTheNamesOfLabelsMatter(String loss) {
        String clauses = loss + " + l2(0.1) until gap < 1e-12";
        double[] w = minimize("dataset([[1, 2], [-1, 1], [0.5, -2], [2, 1]], [1, -1, 1, -1])", clauses)
                .w();
        for (String labels : List.of("[-1, 1, -1, 1]", "[0, 1, 0, 1]", "[1, 2, 1, 2]")) {
            assertThat(minimize("dataset([[2, 1], [0.5, -2], [-1, 1], [1, 2]], " + labels + ")", clauses)
                            .w())
                    .containsExactly(w, within(1e-5));
        }
    }

    @Test
    void aQuadraticWithAFlatSlopeHasNoMinimiser() {
        assertThatThrownBy(() -> optsh.minimize("quadratic([[1, 0], [0, 0]], [1, 1])"))
                .hasMessageContaining("unbounded below");
    }

    @Test
    void aLongCurvedValleyIsFollowedToItsEnd() {
        assertThat(optsh.minimize("rosenbrock from zeros(400)").objective()).isLessThan(1e-10);
    }

    @Test
    void hugeMarginsNeitherOverflowNorVanish() {
        Logistic logistic = new Logistic();
        assertThat(new double[] {logistic.value(-1000, 1), logistic.slope(-1000, 1)})
                .containsExactly(1000, -1);
        assertThat(new double[] {logistic.value(1000, 1), logistic.slope(1000, 1)})
                .containsExactly(new double[2], within(0.0));
        assertThat(Softmax.toSlopes(new double[] {1e9, 1e9}, 0)).isCloseTo(Math.log(2), within(1e-15));
    }

    @Test
    void aWrittenStepIsRefusedRatherThanIgnored() {
        assertThatThrownBy(() -> minimize("dataset([[1], [-1]], [1, -1])", "hinge + l2(1) with cd step 0.1"))
                .hasMessageContaining("step");
    }
}
