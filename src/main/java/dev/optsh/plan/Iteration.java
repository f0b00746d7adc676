package dev.optsh.plan;

import dev.optsh.problem.Loss;
import java.util.Optional;

/** A method at work. Its bits must not depend on how the steps are grouped into calls, or on looks at its point. */
public interface Iteration {
    /** A solver's own opinion of its point. It decides when a certificate is computed, and is never reported. */
    record Estimate(double objective, double gap) {}

    /**
     * Takes at most so many steps and returns how many it took. Fewer means that it can go no further: it has stalled,
     * or {@link #diverged}, or the run is cancelled.
     */
    long advance(long steps);

    /** A new array with the point that stopping now would return, inside the domain. */
    double[] point();

    /** Whether the numbers overflowed in the step after the last one taken. */
    default boolean diverged() {
        return false;
    }

    /**
     * Estimates of each row's slope at the optimum, without its weight, for a tight gap. Any values are safe. The array
     * is only read.
     */
    default Optional<double[]> multipliers() {
        return Optional.empty();
    }

    /** A smooth loss whose slopes at the point serve as multipliers, for rows that are not in memory. */
    default Optional<Loss> surrogate() {
        return Optional.empty();
    }

    /** Where a method has one, the driver asks after every step, and certifies only when it says that this will do. */
    default Optional<Estimate> estimate() {
        return Optional.empty();
    }
}
