package dev.optsh.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.optsh.Optsh;
import dev.optsh.data.Chunk;
import dev.optsh.data.Dataset;
import dev.optsh.data.MemoryExamples;
import dev.optsh.model.Result;
import dev.optsh.plan.Plan;
import dev.optsh.problem.Box;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Squared;
import dev.optsh.solve.smooth.Lbfgs;
import dev.optsh.testing.RandomRows;
import dev.optsh.testing.RemoteRows;
import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalysisTest {
    private final Optsh optsh = Lecture.open();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hinge                              | rho      | sqrt(2.5)
        hinge intercept                    | rho      | sqrt(3.5)
        quantile(0.9)                      | rho      | 0.9*sqrt(2.5)
        softmax                            | rho      | sqrt(5)
        squared over ball(1)               | rho      | sqrt((36 + 4)/2)
        hinge + l2(0.5) over ball(2)       | G        | sqrt(2.5) + 1
        hinge + l2(0.5)                    | G        | 4
        hinge + l2(0.5) intercept          | G        | 2*sqrt(5)
        q over ball(2)                     | G        | sqrt(17) + 8
        logistic + l2(3)                   | beta     | 3.5
        logistic + l2(3)                   | beta_row | 4
        logistic intercept                 | beta_row | 1.25
        squared_hinge                      | beta     | 4
        softmax                            | beta     | 1
        squared + l2(1)                    | lambda   | 1.5
        squared                            | kappa    | 4
        hinge over box(-1, 2)              | B        | sqrt(8)
        hinge over box(-1, 2)              | D        | sqrt(18)
        hinge over simplex                 | R        | sqrt(0.5)
        hinge + l2(4)                      | R        | sqrt(1.25)/4
        hinge + l2(4) + l1(0.5)            | R        | 0.5/4
        hinge + l2(0.01)                   | R        | sqrt(200)
        hinge + l1(0.25)                   | R        | 4
        quadratic([[1, 4], [0, -2]], [0, 0]) | beta   | 3
        quadratic([[2, 2], [0, 2]], [0, 0])  | lambda | 1
        quadratic(diag([1, -1]), [0, 0]) + l2(3) | lambda | 2
        wavy                               | pl       | 1/32
        """)
    void constantsAreThoseOfTheHand(String problem, String constant, String byHand) {
        assertThat(optsh.eval("(" + problem + ")." + constant, Double.class))
                .isCloseTo(optsh.eval(byHand, Double.class), withinPercentage(1e-10));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hinge over ball(1)                   | beta beta_row lambda kappa
        squared                              | rho G B D
        squared over ball(1) intercept       | rho G D
        poisson on dataset([[1], [2]], [1, 2]) | rho G beta beta_row lambda
        hinge + l2(1) over ball(1) intercept | lambda D
        squared on dataset([[1, 1], [2, 2], [3, 3]], [1, 2, 4]) | lambda kappa
        bumpy + l2(0.1)                      | lambda
        rosenbrock                           | beta lambda n
        """)
    void whatCannotBeProvenIsNone(String problem, String constants) {
        for (String constant : constants.split(" ", -1)) {
            assertThat(optsh.eval("(" + problem + ")." + constant)).as(constant).isNull();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hinge                                | convex
        hinge + l2(1)                        | strongly convex
        hinge + l2(1) intercept              | convex
        logistic                             | strictly convex
        logistic intercept                   | convex
        logistic + l2(1) intercept           | strictly convex
        softmax + l2(1) intercept            | convex
        squared                              | strongly convex
        quartic                              | strictly convex
        zero_one                             | not convex
        quadratic(diag([1, -1]), [0, 0])     | not convex
        rosenbrock + l2(1)                   | unknown
        """)
    void convexityHasFiveVerdicts(String problem, String verdict) {
        optsh.eval("function quartic(w) = w[0]^4");
        assertThat(optsh.eval("(" + problem + ").convexity")).isEqualTo(verdict);
        assertThat(optsh.eval("(" + problem + ").convex"))
                .isEqualTo(!List.of("not convex", "unknown").contains(verdict));
    }

    @Test
    void aRowOfWeightThreeIsThreeRowsAndOneOfWeightZeroIsNone() {
        optsh.set(
                "weighted",
                Dataset.of(
                        new double[][] {{2, 1}, {-1, 3}, {90, 90}}, new double[] {1, -1, 1}, new double[] {3, 1, 0}));
        optsh.eval("copied = dataset([[2, 1], [2, 1], [2, 1], [-1, 3]], [1, 1, 1, -1])");
        for (String constant : List.of("R", "rho", "G", "beta", "beta_row", "lambda")) {
            assertThat(optsh.eval("(squared + l2(9) on weighted over ball(5))." + constant, Double.class))
                    .as(constant)
                    .isCloseTo(
                            optsh.eval("(squared + l2(9) on copied over ball(5))." + constant, Double.class),
                            withinPercentage(1e-10));
        }
    }

    /** Narrow data takes the matrix itself; wide data takes passes, and the matrix between rows where they are loose. */
    @ParameterizedTest
    @CsvSource({"200, 5, DENSE", "200, 30, CENTERED", "60, 420, DENSE", "60, 420, SPARSE", "60, 420, CENTERED"})
    void betaIsNeverBelowTheLargestEigenvalueAndIsCloseToIt(int n, int d, RandomRows.Storage storage) {
        Random random = new Random(n + d);
        for (int trial = 0; trial < 4; trial++) {
            Dataset data = RandomRows.of(new Squared(), n, d, storage, trial < 2, trial, random);
            Problem problem = Problem.of(new Squared()).on(data);
            Instance instance = (trial % 2 == 0 ? problem : problem.withIntercept())
                    .instances(null)
                    .get(0);
            double truth = largestEigenvalue(instance);
            assertThat(new Analysis(instance)
                            .constant(Constant.BETA)
                            .orElseThrow()
                            .value())
                    .isBetween(truth, 1.1 * truth);
        }
    }

    @Test
    void theBoundsFromPassesHoldOnEveryStorage() throws Unmet {
        Random random = new Random(1);
        for (int trial = 0; trial < 30; trial++) {
            RandomRows.Storage storage = List.of(RandomRows.Storage.values()).get(trial % 3);
            Dataset data = RandomRows.of(
                    new Squared(), 40, 1 + random.nextInt(40), storage, random.nextBoolean(), trial % 4, random);
            Problem problem = Problem.of(new Squared()).on(data);
            Instance instance = (trial % 2 == 0 ? problem : problem.withIntercept())
                    .instances(null)
                    .get(0);
            Geometry euclidean = new Geometry.Euclidean();
            double trace = RowNorms.of(instance, euclidean, (chunk, row) -> 1).meanSquare();
            Interval bounds = new TopEigenvalue(instance.on(RemoteRows.of(instance.rows())), euclidean).bounds(trace);
            assertThat(largestEigenvalue(instance)).isBetween(bounds.low() * (1 - 1e-9), bounds.high());
        }
    }

    /** By a singular value decomposition of the rows themselves. */
    private static double largestEigenvalue(Instance instance) {
        MemoryExamples rows = (MemoryExamples) instance.rows();
        DMatrixRMaj x = new DMatrixRMaj(rows.size(), instance.size());
        for (Chunk chunk : rows.chunks()) {
            for (int i = 0; i < chunk.rows(); i++) {
                double[] row = chunk.x().row(i);
                for (int j = 0; j < instance.size(); j++) {
                    x.set(
                            (int) chunk.firstRow() + i,
                            j,
                            Math.sqrt(chunk.weight(i) / rows.totalWeight()) * (j < row.length ? row[j] : 1));
                }
            }
        }
        return Math.pow(org.ejml.dense.row.NormOps_DDRM.normP2(x), 2);
    }

    @Test
    void aPreconditionerByTheHessianLeavesAConditionNumberOfOne() {
        optsh.eval("uneven = dataset([[1, 1e6], [2, -3e6], [-1, 2e6], [4, 1e6]], [1, 2, 3, 5])");
        Result result = optsh.minimize("squared + l2(0.1) on uneven intercept with gd precondition hessian T=1");
        assertThat(result.fits()
                        .get(0)
                        .settled()
                        .analysis()
                        .constant(Constant.KAPPA)
                        .orElseThrow()
                        .value())
                .isCloseTo(1, within(1e-9));
        assertThat(result.objective())
                .isCloseTo(
                        optsh.minimize("squared + l2(0.1) on uneven intercept").objective(), within(1e-6));
    }

    @Test
    void noiseAndRowsAreMeasuredInTheInverseNorm() {
        Analysis analysis = optsh.minimize("hinge over ball(1) with sgd precondition diag([4, 1]) noise 2 T=1")
                .fits()
                .get(0)
                .settled()
                .analysis();
        assertThat(analysis.constant(Constant.G).orElseThrow().value())
                .isCloseTo(Math.sqrt(1 + 4 * 1.25), within(1e-12));
        assertThat(analysis.constant(Constant.D).orElseThrow().value()).isEqualTo(4);
    }

    @Test
    void aSolverThatTunesItselfCostsNoPass() {
        RemoteRows rows = RemoteRows.of(optsh.get("data", Dataset.class).examples());
        Instance instance = new Instance(new Logistic(), Penalty.l2(1), Box.EVERYWHERE, rows, 2, 1, false);
        Settled settled = Planner.settle(Plan.of(Problem.of(new Logistic())), instance, new Lbfgs(), new double[2]);
        assertThat(settled.promises(10)).isEmpty();
        assertThat(rows.passes()).hasValue(0);
    }
}
