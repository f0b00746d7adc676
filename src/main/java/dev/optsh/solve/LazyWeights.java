package dev.optsh.solve;

import dev.optsh.linalg.Block;

/**
 * A trajectory's weights, kept so that a step costs only the entries of its rows. A step takes the {@link #dot} of each
 * of its rows, then does {@link #decay}, {@link #descend}s along those rows, and does {@link #prox}.
 */
sealed interface LazyWeights extends Trajectory.Deferred permits ScaledWeights, ShrunkWeights, AdaptiveWeights {
    /** As a scale falls the stored weights grow, and the lazy sum cancels: by five digits of sixteen at most. */
    double MIN_SCALE = 1e-5;

    /** ⟨row, w⟩ for one output's weights. */
    double dot(Block x, int row, int output);

    /** sum += weight·w, and then w *= 1 − η·l2. */
    void decay(double weight, double eta);

    /** w −= η·slope·row. For the only row of a step, {@code dot} may be what {@link #dot} returned; otherwise NaN. */
    void descend(Block x, int row, int output, double slope, double dot);

    /** The prox of l1 and the domain, after a step on these rows of the window. */
    void prox(Window window, int from, int to);

    /** The direction in which an output's intercept descends, given its gradient. */
    default double interceptDirection(int output, double gradient) {
        return gradient;
    }
}
