package dev.optsh.solve.smooth;

import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration.Estimate;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Separable;
import dev.optsh.solve.certificate.Regularizer;
import dev.optsh.solve.smooth.Descent.Visit;
import java.util.Arrays;
import java.util.Optional;

/** A {@link Descent}'s opinion of how far it has to go, from gradients that it has anyway. */
final class Progress {
    /** After this many steps that improve neither the objective nor the gradient, only rounding is left. */
    private static final int PATIENCE = 30;

    private static final int MOST_FAILURES = 4;

    /** An objective this far below the first may be 0, which the certificate alone can judge. */
    private static final double NEAR_ZERO = 1e-15;

    private final Run run;
    private final Instance instance;
    private Optional<Estimate> estimate = Optional.empty();
    private double firstValue;
    private double residual;
    private double leastResidual = Double.POSITIVE_INFINITY;
    private int idleSteps;
    private int failures;

    /** Grows each time that a certificate, which costs a pass, finds the estimate too hopeful. */
    private double caution = 1;

    Progress(Run run) {
        this.run = run;
        this.instance = run.instance();
    }

    Optional<Estimate> estimate() {
        return estimate;
    }

    boolean isStuck() {
        return idleSteps >= PATIENCE;
    }

    /** Grants a solver that has failed a few more steps, unless it has failed too often since it last made headway. */
    boolean forgive() {
        idleSteps = Math.min(idleSteps, PATIENCE - 5);
        return ++failures <= MOST_FAILURES;
    }

    /** Notes a step, which the slope at its start promised the given fall. */
    void record(Visit from, Visit to, double promised) {
        double target = run.targetGap(to.value());
        if (estimate.isEmpty()) {
            firstValue = from.value();
            residual = residual(from);
        } else if (estimate.get().gap() <= target) {
            caution = Math.min(4 * caution, 100);
        }
        double before = residual;
        residual = residual(to);
        boolean improved = from.value() - to.value() > 1e-13 * Math.abs(to.value()) || residual < 0.9 * leastResidual;
        idleSteps = improved ? 0 : idleSteps + 1;
        failures = improved ? 0 : failures;
        leastResidual = improved ? Math.min(leastResidual, residual) : leastResidual;
        // Errors shrink as the square of the gradient. A proof lags behind the error, so it is mimicked only near the
        // end.
        double error = promised / 2 * (residual < before ? residual / before : 1);
        double gap = error > 4 * target ? error : Math.max(error / 4, dualityGap(to));
        estimate = Optional.of(
                new Estimate(to.value(), Math.abs(to.value()) < NEAR_ZERO * Math.abs(firstValue) ? 0 : caution * gap));
    }

    /** The squared norm of the gradient, less what l1 and the domain hold back. */
    private double residual(Visit at) {
        double[] point = at.point();
        double[] gradient = at.gradient();
        if (!instance.hasProx()) {
            return Vectors.dot(gradient, gradient);
        }
        if (!Separable.covers(instance.domain())) {
            double[] moved = Vectors.minus(point, gradient);
            instance.prox(moved, 1);
            return Vectors.squaredNorm(Vectors.minus(point, moved), point.length);
        }
        Separable term = Separable.at(instance, point, gradient);
        double sum = 0;
        for (int j = 0; j < point.length; j++) {
            double descent = term.descent(j, point[j], gradient[j]);
            sum += descent > 0 ? descent * descent : 0;
        }
        return sum;
    }

    /** Nearly the gap of the loss's own slopes, or 0 where the penalty and the domain alone prove nothing. */
    private double dualityGap(Visit at) {
        Regularizer regularizer = Regularizer.of(instance);
        int d = instance.weights();
        double[] v = Arrays.copyOf(at.gradient(), d);
        Kernels.axpy(-regularizer.l2(), at.point(), 0, v, 0, d);
        double penalty = instance.penalty().value(at.point(), d);
        double gap = Vectors.dot(v, at.point()) + penalty - regularizer.least(v);
        double share = regularizer.shareWithinL1(v);
        if (share < 1) {
            Vectors.scale(share, v);
            double lost = (1 - share) * (1 - share) * Math.abs(at.value() - penalty);
            gap = Math.min(gap, Vectors.dot(v, at.point()) + penalty - regularizer.least(v) + lost);
        }
        return Double.isFinite(gap) ? gap : 0;
    }
}
