package dev.optsh.solve.certificate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.data.Dataset;
import dev.optsh.model.Minimizer;
import dev.optsh.model.Result;
import dev.optsh.plan.Plan;
import dev.optsh.problem.Absolute;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Hinge;
import dev.optsh.problem.Huber;
import dev.optsh.problem.Instance;
import dev.optsh.problem.L1Ball;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Poisson;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Quantile;
import dev.optsh.problem.Simplex;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Squared;
import dev.optsh.problem.SquaredHinge;
import dev.optsh.problem.Term;
import dev.optsh.solve.Status;
import dev.optsh.testing.RandomRows;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No gap lies below the true error, and auto closes it, over loss × penalty × domain × intercept × weights × storage. */
class GapPropertyTest {
    private static final int SEEDS = Integer.getInteger("optsh.seeds", 1);

    private static final List<Penalty> PENALTIES =
            List.of(Penalty.NONE, Penalty.l2(0.01), Penalty.l1(0.02), new Penalty(0.1, 0.01));

    private static final List<Domain> DOMAINS = List.of(
            Box.EVERYWHERE,
            Box.NONNEGATIVE,
            Box.of(-0.3, 0.5),
            Box.of(0.1, 2),
            new Ball(0.7),
            new Ball(100),
            new L1Ball(1.5),
            new Simplex());

    static List<Term> losses() {
        return List.of(
                new Hinge(),
                new Absolute(),
                new Quantile(0.8),
                new Logistic(),
                new SquaredHinge(),
                new Squared(),
                new Huber(0.5),
                new Poisson(),
                new Softmax());
    }

    @ParameterizedTest
    @MethodSource("losses")
    void autoClosesAGapThatIsNeverBelowTheError(Term loss) {
        SoftAssertions softly = new SoftAssertions();
        int index = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            for (Penalty penalty : PENALTIES) {
                for (Domain domain : DOMAINS) {
                    for (boolean intercept : List.of(false, true)) {
                        Random random = new Random(new SplittableRandom(++index).nextLong());
                        RandomRows.Storage storage =
                                List.of(RandomRows.Storage.values()).get(random.nextInt(3));
                        boolean weighted = random.nextBoolean();
                        int decades = loss instanceof Poisson ? 0 : 2 * random.nextInt(2);
                        Dataset data =
                                RandomRows.of(loss, 120, 2 + random.nextInt(5), storage, weighted, decades, random);
                        Problem problem = new Problem(loss.plus(penalty), data, domain, intercept);
                        softly.assertThatCode(() -> check(problem, random))
                                .as("%d: %s, %s, weighted %b", index, problem.name(), storage, weighted)
                                .doesNotThrowAnyException();
                    }
                }
            }
        }
        softly.assertAll();
    }

    private static void check(Problem problem, Random random) {
        Result result = Minimizer.run(Plan.of(problem));
        Instance instance = result.fits().get(0).instance();
        double[] optimum = result.fits().get(0).point();
        assertThat(result.status()).isEqualTo(Status.CONVERGED);
        assertThat(result.objective()).isCloseTo(instance.value(optimum), within(1e-12));
        assertThat(result.gap().orElseThrow()).isBetween(0.0, 1e-6 * Math.abs(result.objective()));
        double[] projected = optimum.clone();
        instance.prox(projected, 0);
        assertThat(projected).containsExactly(optimum, within(1e-12));

        // Every lower bound must lie under every objective, wherever either was found.
        double highestLower = result.objective() - result.gap().orElseThrow();
        double lowestObjective = result.objective();
        Certifier certifier = new Certifier(instance);
        for (double distance = 1; distance > 1e-7; distance /= 30) {
            double[] point = optimum.clone();
            for (int j = 0; j < point.length; j++) {
                point[j] += distance * random.nextGaussian();
            }
            instance.prox(point, 0);
            Optional<double[]> junk = Optional.of(random.doubles(120, -3, 3).toArray());
            for (Optional<double[]> multipliers : List.of(Optional.<double[]>empty(), junk)) {
                Certificate certificate = certifier.certify(point, multipliers);
                assertThat(certificate.gap().orElseThrow()).isNotNegative();
                highestLower = Math.max(
                        highestLower,
                        certificate.objective() - certificate.gap().orElseThrow());
                lowestObjective = Math.min(lowestObjective, certificate.objective());
            }
        }
        assertThat(highestLower).isLessThanOrEqualTo(lowestObjective);
    }

    /** With one weight and an intercept, nested searches find the optimum with no solver and no dual. */
    @ParameterizedTest
    @MethodSource("losses")
    void noLowerBoundPassesAnOptimumFoundBySearch(Term loss) {
        Random random = new Random(7);
        for (int round = 0; round < 12 && loss instanceof Loss; round++) {
            Dataset data = RandomRows.of(loss, 15, 1, RandomRows.Storage.DENSE, round % 2 == 0, 0, random);
            Domain domain = DOMAINS.get(round % DOMAINS.size());
            Instance instance = new Problem(loss.plus(PENALTIES.get(round % 3)), data, domain, true)
                    .instances(null)
                    .get(0);
            double least = search(
                    w -> search(b -> instance.value(feasible(instance, w, b)), -30, 30), low(instance), high(instance));
            for (int trial = 0; trial < 20; trial++) {
                double[] point = feasible(instance, random.nextGaussian(), random.nextGaussian());
                Certificate certificate = new Certifier(instance).certify(point, Hints.NONE);
                assertThat(certificate.objective() - certificate.gap().orElseThrow())
                        .isLessThanOrEqualTo(least);
            }
        }
    }

    private static double low(Instance instance) {
        return feasible(instance, -30, 0)[0];
    }

    private static double high(Instance instance) {
        return feasible(instance, 30, 0)[0];
    }

    private static double[] feasible(Instance instance, double w, double b) {
        double[] point = {w, b};
        instance.prox(point, 0);
        return point;
    }

    private static double search(DoubleUnaryOperator convex, double from, double to) {
        double low = from;
        double high = to;
        for (int round = 0; round < 36; round++) {
            double left = 0.51 * low + 0.49 * high;
            double right = 0.49 * low + 0.51 * high;
            if (convex.applyAsDouble(left) <= convex.applyAsDouble(right)) {
                high = right;
            } else {
                low = left;
            }
        }
        return convex.applyAsDouble(low);
    }
}
