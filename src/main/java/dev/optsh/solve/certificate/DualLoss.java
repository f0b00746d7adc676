package dev.optsh.solve.certificate;

import dev.optsh.data.Chunk;
import java.io.Serializable;

/**
 * A convex loss as its dual sees it. Predictions {@code p} and slopes {@code s} are held by output and then by row of a
 * chunk, and every slope is multiplied by its row's weight. Shrinking a row's slopes toward 0 keeps them feasible.
 */
sealed interface DualLoss extends Serializable permits ScalarDual, SoftmaxDual {
    int outputs();

    double[][] predict(Chunk chunk, double[] point);

    /** Σ weight·loss */
    double total(double[][] p, Chunk chunk);

    /** New slopes, those of the loss at the predictions. */
    double[][] slopes(double[][] p, Chunk chunk);

    /** Σ weight·(a lower bound on the loss), which may be −∞. */
    double floor(Chunk chunk);

    /** An upper bound on Σ weight·(the conjugate at the row's slopes). */
    double conjugate(double[][] s, Chunk chunk);

    /** Moves each row's slopes into the conjugate's domain. */
    void clamp(double[][] s, Chunk chunk);

    /**
     * For each row, without its weight, entry (k, l) of a matrix that says how freely the slopes can move. It vanishes
     * at the edge of the conjugate's domain.
     */
    double[] room(double[][] s, Chunk chunk, int k, int l);

    /** Rows fall into groups whose slopes pull the intercepts in different directions. */
    int groups();

    int group(double[][] s, Chunk chunk, int row);

    /** A share between 0 and 1 for each group, with which the groups' sums of slopes cancel. */
    double[] balance(double[][] sums);
}
