package dev.optsh.solve;

import dev.optsh.linalg.Block;

/**
 * A trajectory's weights, kept so that a step costs only the entries of its rows. Intercepts are left alone. A step
 * takes the {@link #dot} of each of its rows, then does {@link #decay}, {@link #add}s those rows, and does {@link #prox}.
 */
sealed interface LazyWeights extends Trajectory.Deferred permits ScaledWeights, ShrunkWeights {
    /** As a scale falls the stored weights grow, and the lazy sum cancels: by five digits of sixteen at most. */
    double MIN_SCALE = 1e-5;

    /** ⟨row, w⟩ */
    double dot(Block x, int row);

    /** sum += weight·w, and then w *= 1 − η·l2. */
    void decay(double weight, double eta);

    /** w += amount·row. For the only row of a step, {@code dot} is what {@link #dot} returned, and otherwise NaN. */
    void add(Block x, int row, double amount, double dot);

    /** The prox of l1 and the domain, after a step on these rows of the window. */
    void prox(Window window, int from, int to);
}
