package dev.optsh.solve.certificate;

import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Penalty;
import java.util.Arrays;

/** g(w) = (l2/2)·‖w‖² + l1·‖w‖₁ on a domain of d weights, as a duality gap sees it: through its conjugate. */
public record Regularizer(double l2, double l1, Domain domain, int d) {
    public static Regularizer of(Instance instance) {
        Penalty penalty = instance.penalty();
        return new Regularizer(penalty.l2(), penalty.l1(), instance.domain(), instance.weights());
    }

    Regularizer plusL2(double more) {
        return new Regularizer(l2 + more, l1, domain, d);
    }

    /** Whether {@link #least} is finite for every v. */
    public boolean confines() {
        return l2 > 0 || Double.isFinite(domain.radius(d));
    }

    /** Whether it is 0 on a cone, so that {@link #least} is 0 or else −∞. */
    public boolean isAbsent() {
        return l1 == 0 && domain instanceof Box && !confines();
    }

    /** The largest θ ≤ 1 for which l1 outweighs θ·v, so that {@link #least} is finite; 1 if there is no l1. */
    public double shareWithinL1(double[] v) {
        if (l1 == 0) {
            return 1;
        }
        double pull = 0;
        boolean bothWays = !Box.NONNEGATIVE.equals(domain);
        for (int j = 0; j < d; j++) {
            pull = Math.max(pull, bothWays ? Math.abs(v[j]) : -v[j]);
        }
        return pull <= l1 ? 1 : l1 / pull * (1 - 2 * Rounding.EPSILON);
    }

    /** A lower bound on ⟨v, w⟩ + g(w) over all w, which is −g*(−v). */
    public double least(double[] v) {
        double[] pull = Arrays.copyOf(v, d);
        Vectors.scale(-1, pull);
        double support = domain.support(pull, d, l1);
        if (Double.isInfinite(support)) {
            support = Vectors.isZero(pull, d) ? 0 : domain.radius(d) * Vectors.norm(pull);
        }
        double withoutL2 = -support;
        if (l2 == 0) {
            return withoutL2;
        }
        double[] w = pull;
        Vectors.scale(1 / l2, w);
        // Projecting on a face subtracts a threshold from entries that a weak l2 has made huge.
        double blur = domain instanceof Box || domain instanceof Ball ? 0 : l2 * Vectors.squaredNorm(w, d);
        domain.prox(w, d, l1 / l2);
        double penalty = new Penalty(l2, l1).value(w, d);
        double exact = Vectors.dot(w, v) + penalty - Rounding.of(2 * penalty + blur);
        return Double.isNaN(exact) || withoutL2 > exact ? withoutL2 : exact;
    }
}
