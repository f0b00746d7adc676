package dev.optsh.linalg;

import java.io.Serializable;

/**
 * Consecutive rows of a matrix, never changed once built. A vector that meets a row starts at offset {@code at} of its
 * array, which may go on past it: a point holds several weight vectors and then its intercepts.
 */
public sealed interface Block extends Serializable permits DenseBlock, SparseBlock, CenteredBlock {
    /** Receives the entries of a row. */
    @FunctionalInterface
    interface EntryConsumer {
        void accept(int column, double value);
    }

    int rows();

    int columns();

    /** How many numbers are stored: the cost of a pass. */
    int entries();

    /** ⟨row, w⟩ */
    double dot(int row, double[] w, int at);

    /** w += a·row */
    void addTo(int row, double a, double[] w, int at);

    /** w += a·row and u += b·row */
    default void addToBoth(int row, double a, double[] w, double b, double[] u, int at) {
        addTo(row, a, w, at);
        addTo(row, b, u, at);
    }

    double squaredNorm(int row);

    /** Visits, by rising column, every entry of the row that may not be 0. Not for hot loops. */
    void forEach(int row, EntryConsumer consumer);

    /** Pulls the row into the cache. Keep the result, or the compiler drops the reads. */
    long touch(int row);

    /** out[i] = ⟨row i, w⟩ */
    default void multiply(double[] w, int at, double[] out) {
        for (int i = 0; i < rows(); i++) {
            out[i] = dot(i, w, at);
        }
    }

    /** w += Σ factors[i]·row i */
    default void addRows(double[] factors, double[] w, int at) {
        for (int i = 0; i < rows(); i++) {
            if (factors[i] != 0) {
                addTo(i, factors[i], w, at);
            }
        }
    }

    /** sum += Σ factors[i]·(row i with every entry squared) */
    void addSquares(double[] factors, double[] sum, int at);

    /** A dense copy of the row. */
    default double[] row(int row) {
        double[] dense = new double[columns()];
        addTo(row, 1, dense, 0);
        return dense;
    }
}
