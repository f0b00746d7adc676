package dev.optsh.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.data.RowsBuilder;
import dev.optsh.model.Minimizer;
import dev.optsh.model.Result;
import dev.optsh.model.Trace;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.Schedule;
import dev.optsh.plan.Step;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Hinge;
import dev.optsh.problem.Huber;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Quantile;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Squared;
import dev.optsh.problem.Term;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SgdTest {
    private static final List<Loss> LOSSES = List.of(new Hinge(), new Logistic(), new Huber(0.5), new Quantile(0.3));
    private static final List<Penalty> PENALTIES =
            List.of(Penalty.NONE, Penalty.l2(0.05), Penalty.l1(0.001), new Penalty(0.05, 0.002));
    private static final List<Domain> DOMAINS =
            List.of(Box.EVERYWHERE, new Ball(0.7), Box.of(-0.1, 0.2), Box.NONNEGATIVE);
    private static final List<Averaging> AVERAGES =
            List.of(Averaging.LAST, Averaging.UNIFORM, Averaging.WEIGHTED, Averaging.suffix(0.25));

    // With l2(0.05) these make the first factor 0, force many rescales, and make the first factors negative.
    private static final List<Schedule> STEPS = List.of(t -> 20 / t, t -> 0.4, t -> 35 / t, t -> 0.3 / Math.sqrt(t));

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Continuous features, of which the last is seen in one row only. */
    private static double[][] features(int n, int d, double density, Random random) {
        double[][] x = new double[n][d];
        for (double[] row : x) {
            Arrays.setAll(
                    row,
                    j -> j < d - 1 && random.nextDouble() < density
                            ? random.nextGaussian() / Math.sqrt(density * d)
                            : 0);
        }
        x[n / 2][d - 1] = 0.7;
        return x;
    }

    private static double[] signs(int n, Random random) {
        return IntStream.range(0, n)
                .mapToDouble(i -> i < 2 ? 2 * i - 1 : random.nextBoolean() ? 1 : -1)
                .toArray();
    }

    private static Dataset stored(double[][] x, double[] y, boolean sparse) {
        RowsBuilder builder = new RowsBuilder(x[0].length, sparse);
        for (int i = 0; i < x.length; i++) {
            for (int j = 0; j < x[i].length; j++) {
                builder.add(j, x[i][j]);
            }
            builder.endRow(y[i], 1);
        }
        return Dataset.of("rows", builder.build());
    }

    private static double[] point(Result result) {
        return DoubleStream.concat(Arrays.stream(result.w()), DoubleStream.of(result.b()))
                .toArray();
    }

    private static Plan sgd(Problem problem, Schedule step, long steps) {
        return Plan.of(problem).with(GradientDescent.SGD).with(Step.of(step)).with(Stopping.UNSAID.afterSteps(steps));
    }

    @Test
    void everyPathAgreesWithTheNaiveLoop() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(1000L * seed + 7);
            double[][] x = features(50, 100, 0.04, random);
            double[] y = signs(50, random);
            Problem problem = new Problem(
                    any(LOSSES, random).plus(any(PENALTIES, random)), null, any(DOMAINS, random), random.nextBoolean());
            Schedule step = any(STEPS, random);
            Averaging averaging = any(AVERAGES, random);
            int batch = random.nextInt(3) == 0 ? 3 : 1;
            double[] expected = NaiveSgd.run(x, y, problem, step, averaging, batch, 900);
            for (boolean sparse : List.of(false, true)) {
                Plan plan = sgd(problem.on(stored(x, y, sparse)), step, 900)
                        .with(averaging)
                        .with(Sampling.CYCLIC)
                        .with(new Batch.Of(batch));
                Plan eager = plan.observedBy((t, w) -> {});
                assertThat(point(Minimizer.run(plan)))
                        .as("seed %d, sparse %b", seed, sparse)
                        .containsExactly(expected, within(1e-9));
                assertThat(point(Minimizer.run(eager)))
                        .as("seed %d, eager", seed)
                        .containsExactly(expected, within(1e-9));
            }
        }
    }

    @Test
    void lazySoftmaxAndAdaGradAgreeWithTheirEagerSteps() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(1000L * seed + 3);
            Dataset data = stored(
                    features(50, 100, 0.04, random),
                    IntStream.range(0, 50).mapToDouble(i -> i % 3).toArray(),
                    true);
            boolean adaptive = seed % 2 == 0;
            Term term = any(List.of(new Softmax(), new Logistic()), random);
            Problem problem = new Problem(
                    term.plus(adaptive ? Penalty.NONE : any(PENALTIES, random)),
                    seed % 5 == 0 ? data.standardize() : data,
                    any(DOMAINS, random),
                    random.nextBoolean());
            Plan plan = sgd(problem, t -> 0.2, 400)
                    .with(adaptive ? new AdaGrad() : GradientDescent.SGD)
                    .with(any(AVERAGES, random))
                    .with(new Batch.Of(seed % 3 == 0 ? 2 : 1));
            assertThat(Minimizer.run(plan).startFor(problem))
                    .as("seed %d", seed)
                    .containsExactly(
                            Minimizer.run(plan.observedBy((t, w) -> {})).startFor(problem), within(1e-9));
        }
    }

    @Test
    void standardizedSparseRowsGiveTheDenseResultUnderEverySampling() {
        Random random = new Random(3);
        double[][] x = features(80, 60, 0.1, random);
        double[] y = signs(80, random);
        for (Sampling sampling : Sampling.values()) {
            for (Averaging averaging : AVERAGES) {
                Problem problem = new Problem(new Logistic().plus(Penalty.l2(0.05)), null, new Ball(0.5), true);
                Plan plan = sgd(problem, t -> 0.05, 2000)
                        .with(sampling)
                        .with(averaging)
                        .withSeed(5);
                Result dense = Minimizer.run(
                        plan.solving(problem.on(stored(x, y, false).standardize())));
                Result sparse =
                        Minimizer.run(plan.solving(problem.on(stored(x, y, true).standardize())));
                assertThat(point(sparse)).containsExactly(point(dense), within(1e-9));
            }
        }
    }

    @Test
    void aStepLongerThanThePenaltyAllowsIsNotClipped() {
        Dataset data = Dataset.of(new double[][] {{1}, {-1}}, new double[] {1, -1});
        Plan plan = sgd(Problem.of(new Hinge().plus(Penalty.l2(1))).on(data), t -> 3, 1)
                .from(new double[] {5});
        assertThat(Minimizer.run(plan).w()).containsExactly(-10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d=100", "d=20000, density=0.005"})
    void twoCoresTakingTurnsGiveTheBitsOfOne(String shape) throws Exception {
        Dataset data = Optsh.create().eval("synthetic(n=22000, " + shape + ")", Dataset.class);
        Plan plan = sgd(
                        Problem.of(new Hinge().plus(Penalty.l2(0.01)))
                                .on(data)
                                .over(new Ball(1))
                                .withIntercept(),
                        t -> 100 / t,
                        60_000)
                .with(Averaging.WEIGHTED);
        Result shared = Minimizer.run(plan);
        Result alone = new ForkJoinPool(1).submit(() -> Minimizer.run(plan)).get();
        assertThat(point(shared)).containsExactly(point(alone));
        assertThat(shared.gap()).isEqualTo(alone.gap());
        assertThatThrownBy(() -> Minimizer.run(plan.with(Step.of(t -> t < 50_000 ? 0.01 : -1))))
                .hasMessageContaining("is -1 at t = 50000");
    }

    @Test
    void aSeededRunGivesTheSameBitsAloneAfterOthersAndBesideThem() throws Exception {
        Random random = new Random(4);
        Dataset data = stored(features(300, 70, 1, random), signs(300, random), false);
        Plan plan = sgd(Problem.of(new Logistic().plus(Penalty.l2(0.01))).on(data), t -> 1 / Math.sqrt(t), 20_000)
                .withSeed(12);
        double[] first = Minimizer.run(plan).w();
        assertThat(Minimizer.run(plan.withSeed(13)).w()).isNotEqualTo(first);
        ExecutorService threads = Executors.newFixedThreadPool(8);
        Callable<double[]> again = () -> Minimizer.run(plan).w();
        for (Future<double[]> other : threads.invokeAll(Collections.nCopies(8, again))) {
            assertThat(other.get()).containsExactly(first);
        }
        threads.shutdown();
    }

    @Test
    void everySamplingRespectsRowWeights() {
        Dataset data = Dataset.of(new double[][] {{1}, {1}, {1}}, new double[] {0, 4, 100}, new double[] {3, 1, 0});
        for (Sampling sampling : List.of(Sampling.IID, Sampling.SHUFFLE, Sampling.CYCLIC)) {
            Plan plan =
                    sgd(Problem.of(new Squared()).on(data), t -> 1 / t, 60_000).with(sampling);
            assertThat(Minimizer.run(plan).w()[0]).as(sampling.word()).isCloseTo(1, within(0.03));
        }
    }

    @Test
    void oncePassesOverEachRowExactlyOnce() {
        double[][] x = new double[100][];
        Arrays.setAll(x, i -> new double[] {1});
        Dataset data = Dataset.of(x, IntStream.range(0, 100).asDoubleStream().toArray());
        Result mean = Minimizer.run(
                sgd(Problem.of(new Squared()).on(data), t -> 1 / t, 1000).with(Sampling.ONCE));
        assertThat(mean.steps()).isEqualTo(100);
        assertThat(mean.w()[0]).isCloseTo(49.5, within(1e-10));
    }

    @Test
    void theTraceHoldsWhatAShorterRunWouldHaveReturned() {
        Random random = new Random(2);
        Dataset data = stored(features(40, 30, 0.2, random), signs(40, random), true);
        Plan plan = sgd(Problem.of(new Hinge().plus(Penalty.l2(0.05))).on(data), t -> 20 / t, 500)
                .with(Averaging.UNIFORM);
        List<Trace.Entry> entries = Minimizer.run(plan).trace().entries();
        assertThat(entries).hasSizeGreaterThan(20);
        for (Trace.Entry entry : entries) {
            assertThat(entry.point())
                    .containsExactly(Minimizer.run(plan.with(Stopping.UNSAID.afterSteps(entry.steps())))
                            .w());
        }
    }
}
