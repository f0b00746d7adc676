package dev.optsh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.lang.Entry;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Vectors;
import dev.optsh.model.Result;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.ConjugateLoss;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Interval;
import dev.optsh.solve.Status;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A new loss, domain or method takes one class and one catalogue entry, and then works with everything else. */
class ExtensionTest {
    /** √(1 + (p − y)²) − 1 */
    private record PseudoHuber() implements ConjugateLoss {
        @Override
        public String name() {
            return "pseudo_huber";
        }

        @Override
        public String formula() {
            return "√(1 + (p − y)²) − 1";
        }

        @Override
        public Convexity convexity() {
            return Convexity.convex("its second derivative is positive");
        }

        @Override
        public boolean isSmooth() {
            return true;
        }

        @Override
        public double value(double p, double y) {
            return Math.hypot(1, p - y) - 1;
        }

        @Override
        public double slope(double p, double y) {
            return (p - y) / Math.hypot(1, p - y);
        }

        @Override
        public double curvature(double p, double y) {
            return Math.pow(Math.hypot(1, p - y), -3);
        }

        @Override
        public Interval slopes(double y) {
            return new Interval(-1, 1);
        }

        @Override
        public double largestCurvature(double reach) {
            return 1;
        }

        @Override
        public double conjugate(double s, double y) {
            return s * y + 1 - Math.sqrt(1 - s * s);
        }
    }

    /** The part of the unit ball where no weight is negative. */
    private record Wedge() implements Domain {
        @Override
        public void project(double[] w, int d) {
            for (int j = 0; j < d; j++) {
                w[j] = Math.max(0, w[j]);
            }
            Vectors.scale(1 / Math.max(1, Vectors.norm(w, d)), w, d);
        }

        @Override
        public double support(double[] v, int d, double l1) {
            double squares = 0;
            for (int j = 0; j < d; j++) {
                squares += Math.pow(Math.max(0, v[j] - l1), 2);
            }
            return Math.sqrt(squares);
        }

        @Override
        public double farthest(double[] from, int d) {
            return 1 + Vectors.norm(from, d);
        }
    }

    /** Korpelevich's method: steps from w along the gradient at the point where a plain step would have ended. */
    private record Extragradient() implements Method {
        @Override
        public String name() {
            return "extragradient";
        }

        @Override
        public Recurrence recurrence() {
            return new Recurrence.Unproven(0.1);
        }

        @Override
        public Iteration start(Run run) {
            double[] g = run.vector();
            return run.iterate((w, t) -> {
                double[] ahead = w.clone();
                run.descend(ahead, t);
                run.gradient(ahead, g);
                run.descend(w, run.step(t), g);
            });
        }
    }

    private final Optsh optsh = Optsh.create()
            .add(() -> List.of(
                    Entry.of(Entry.Kind.LOSS, "pseudo_huber").body(call -> Value.of(new PseudoHuber())),
                    Entry.of(Entry.Kind.DOMAIN, "wedge").body(call -> Value.of(new Wedge())),
                    Entry.of(Entry.Kind.METHOD, "extragradient").body(call -> Value.of(new Extragradient()))));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "+ l1(0.01)",
                "+ l2(0.1) intercept",
                "over l1ball(0.5)",
                "with lbfgs",
                "with cd",
                "with nesterov",
                "with extragradient"
            })
    void theLossIsCertifiedOnDenseAndSparseRows(String rest) {
        optsh.eval("loss formula(p, y) = sqrt(1 + (p - y)^2) - 1");
        for (double density : List.of(1.0, 0.1)) {
            optsh.eval("data = synthetic(n=300, d=20, task='regression', density=" + density + ")");
            Result result = optsh.minimize("pseudo_huber " + rest);
            Result reference =
                    optsh.minimize("formula " + rest.replaceAll("with.*", "") + " with nesterov step 0.5 T=2000");
            assertThat(result.status()).isEqualTo(Status.CONVERGED);
            assertThat(reference.objective())
                    .isBetween(result.objective() - result.gap().orElseThrow() - 1e-12, result.objective() + 1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"logistic", "hinge", "squared + l2(0.1) intercept", "pseudo_huber"})
    void theDomainIsCertifiedWithAnyLoss(String objective) {
        optsh.eval("data = synthetic(n=300, d=6, noise=0)");
        Result result = optsh.minimize(objective + " over wedge");
        assertThat(result.status()).isEqualTo(Status.CONVERGED);
        assertThat(result.gap().orElseThrow()).isLessThanOrEqualTo(1e-6 * result.objective());
    }

    @Test
    void theDomainHasItsKnownOptimumAndEarnsATheorem() {
        optsh.eval("data = dataset(eye(3), [3, -1, 4])");
        assertThat(optsh.eval("(minimize squared over wedge until gap < 1e-12).w", double[].class))
                .containsExactly(new double[] {0.6, 0, 0.8}, within(1e-6));
        assertThat(optsh.eval("(minimize absolute over wedge with sgd T=100).theorem", String.class))
                .isEqualTo("lipschitz-average");
    }
}
