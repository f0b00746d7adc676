package dev.optsh.solve.dual;

import dev.optsh.problem.ConjugateLoss;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Loss;

/** The Moreau envelope of a convex loss, min over q of loss(q) + (p − q)²/(2·width): the loss with its kinks rounded. */
sealed interface Envelope extends Loss {
    static Envelope of(Loss loss, double width) {
        return Kinks.describe(loss) ? new OfKink((ConjugateLoss) loss, width) : new OfAny(loss, width);
    }

    Loss loss();

    double width();

    @Override
    default String name() {
        return loss().name();
    }

    @Override
    default Convexity convexity() {
        return loss().convexity();
    }

    @Override
    default boolean isSmooth() {
        return true;
    }

    @Override
    default boolean classifies() {
        return loss().classifies();
    }

    @Override
    default Interval slopes(double y) {
        return loss().slopes(y);
    }

    @Override
    default double largestCurvature(double reach) {
        return 1 / width();
    }

    @Override
    default double value(double p, double y) {
        double s = slope(p, y);
        return loss().value(p - width() * s, y) + width() * s * s / 2;
    }

    /** The duality gap that a row of the loss itself has, when its multiplier is the envelope's slope. */
    default double bias(double p, double y) {
        double s = slope(p, y);
        return loss().value(p, y) - loss().value(p - width() * s, y) - width() * s * s;
    }

    /** In closed form, for a loss that {@link Kinks#describe}. */
    record OfKink(ConjugateLoss loss, double width) implements Envelope {
        @Override
        public double slope(double p, double y) {
            return loss.slopes(y).clamp((p - y) / width);
        }

        @Override
        public double curvature(double p, double y) {
            return loss.slopes(y).contains((p - y) / width) ? 1 / width : 0;
        }
    }

    /** By bisection: the slope is the s at which s = loss′(p − width·s). */
    record OfAny(Loss loss, double width) implements Envelope {
        private static final int HALVINGS = 52;

        /** The curvature is measured over this share of the width. */
        private static final double NUDGE = 1e-4;

        @Override
        public double slope(double p, double y) {
            double steepest = loss.slope(p, y);
            double opposite = loss.slope(p - width * steepest, y);
            double low = Math.min(steepest, Math.max(opposite, Math.min(0, steepest)));
            double high = Math.max(steepest, Math.min(opposite, Math.max(0, steepest)));
            for (int round = 0; round < HALVINGS && low < high; round++) {
                double middle = (low + high) / 2;
                double implied = loss.slope(p - width * middle, y);
                low = implied >= middle ? middle : Math.max(low, implied);
                high = implied <= middle ? middle : Math.min(high, implied);
            }
            return (low + high) / 2;
        }

        @Override
        public double curvature(double p, double y) {
            double nudge = NUDGE * width;
            return Math.max(0, slope(p + nudge, y) - slope(p - nudge, y)) / (2 * nudge);
        }
    }
}
