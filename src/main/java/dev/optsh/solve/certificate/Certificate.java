package dev.optsh.solve.certificate;

import java.util.OptionalDouble;

/**
 * What is proven of one point.
 *
 * @param gap an upper bound on objective − optimum
 * @param basis what the gap is, such as "duality gap", and whether it rests on a declaration; or else why there is none
 * @param rounding a gap this small cannot be told from 0
 */
public record Certificate(double objective, OptionalDouble gap, String basis, double rounding) {
    public static Certificate without(double objective, String reason) {
        return new Certificate(objective, OptionalDouble.empty(), reason, 0);
    }

    /**
     * From a lower bound on the optimum, and the error that rounding may have left in objective − lower. A bound that
     * lies above the objective by more than that was no bound, and gives no gap.
     */
    static Certificate above(double objective, double lower, double error, String basis) {
        double gap = objective - lower + error;
        if (gap < 0) {
            return without(objective, "the objective lies below its own lower bound (" + basis + ")");
        }
        return Double.isFinite(gap)
                ? new Certificate(objective, OptionalDouble.of(Math.max(gap, error)), basis, 4 * error)
                : without(objective, "no feasible dual point was found for it");
    }

    /** Whether the optimum may be 0, for all that is proven. */
    public boolean allowsZero() {
        return gap.isPresent() && Math.abs(objective) <= gap.getAsDouble();
    }

    /** The one with the smaller gap, or this one. */
    Certificate or(Certificate other) {
        return other.gapOrInfinity() < gapOrInfinity() ? other : this;
    }

    double gapOrInfinity() {
        return gap.orElse(Double.POSITIVE_INFINITY);
    }
}
