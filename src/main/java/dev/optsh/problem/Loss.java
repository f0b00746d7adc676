package dev.optsh.problem;

import dev.optsh.data.Chunk;
import java.util.List;
import java.util.Optional;

/**
 * The loss of one row, as a function of the prediction p = ⟨w, x⟩ + b and the label y, which is ±1 if it {@link
 * #classifies}. Every bound that it states errs on the safe side, and is infinite where there is none.
 */
public non-sealed interface Loss extends Term {
    /** A point where the loss has no derivative, and its slopes there. */
    record Kink(double at, Interval slopes) {}

    double value(double p, double y);

    /** ∂/∂p; at a kink, the slope nearest 0. */
    double slope(double p, double y);

    /** ∂²/∂p², wherever there is one. */
    double curvature(double p, double y);

    /** The closure of the set of all slopes: the domain of the conjugate. */
    default Interval slopes(double y) {
        return Interval.EVERYTHING;
    }

    /** A bound on |slope| over |p| ≤ reach, which may be infinite. */
    default double largestSlope(double reach, double y) {
        if (Double.isInfinite(reach) || !convexity().isConvex()) {
            return slopes(y).magnitude();
        }
        return Math.max(Math.abs(slope(-reach, y)), Math.abs(slope(reach, y)));
    }

    /** A Lipschitz constant of the slope over |p| ≤ reach, for every label. */
    default double largestCurvature(double reach) {
        return Double.POSITIVE_INFINITY;
    }

    /** A modulus of strong convexity over all p, for every label. */
    default double leastCurvature() {
        return 0;
    }

    /** A lower bound on the loss over all p. */
    default double floor(double y) {
        return 0;
    }

    default List<Kink> kinks(double y) {
        return List.of();
    }

    /** Why the loss cannot take this label, if it cannot. */
    default Optional<String> refusal(double y) {
        return Optional.empty();
    }

    /** Σ weight·value over the rows of a chunk, given their predictions. */
    default double total(double[] p, Chunk chunk) {
        double[] y = chunk.y();
        double sum = 0;
        for (int i = 0; i < p.length; i++) {
            double weight = chunk.weight(i);
            sum += weight == 0 ? 0 : weight * value(p[i], y[i]);
        }
        return sum;
    }

    /** Replaces each prediction by its row's weight·slope. */
    default void toSlopes(double[] p, Chunk chunk) {
        double[] y = chunk.y();
        for (int i = 0; i < p.length; i++) {
            double weight = chunk.weight(i);
            p[i] = weight == 0 ? 0 : weight * slope(p[i], y[i]);
        }
    }
}
