package dev.optsh.linalg;

/** The inner loops over slices of arrays. Each has one defined result, so cold and compiled code give the same bits. */
interface Kernel {
    String name();

    /** Σ x·y */
    double dot(double[] x, int xAt, double[] y, int yAt, int length);

    /** y = a·x */
    void scaleInto(double a, double[] x, int xAt, double[] y, int yAt, int length);

    /** y += a·x */
    void axpy(double a, double[] x, int xAt, double[] y, int yAt, int length);

    /** out[i] = ⟨row i, w⟩, for rows that lie {@code stride} apart in x. */
    default void multiply(double[] x, int xAt, int stride, int rows, double[] w, int wAt, int length, double[] out) {
        for (int i = 0; i < rows; i++) {
            out[i] = dot(x, xAt + i * stride, w, wAt, length);
        }
    }

    /** y += Σ factors[i]·row i, for rows that lie {@code stride} apart in x. */
    default void addRows(double[] x, int xAt, int stride, int rows, double[] factors, double[] y, int yAt, int length) {
        for (int i = 0; i < rows; i++) {
            if (factors[i] != 0) {
                axpy(factors[i], x, xAt + i * stride, y, yAt, length);
            }
        }
    }

    /** y += Σ factor(i, ⟨row i, w⟩)·row i, for rows that lie end to end in x. */
    default void multiplyAndAdd(double[] x, int rows, int length, double[] w, RowFactor factor, double[] y) {
        for (int i = 0; i < rows; i++) {
            axpy(factor.of(i, dot(x, i * length, w, 0, length)), x, i * length, y, 0, length);
        }
    }

    /** A divisor of {@link Gram#STRIP}. */
    int tileRows();

    /**
     * Adds sign·AᵀB to a tile of c. A has {@link #tileRows} columns and B has {@link Gram#STRIP}; both are {@code depth}
     * rows of the panel, a strip apart. Columns of the tile before {@code from} may be left out.
     */
    void addTile(double[] panel, int aAt, int bAt, int depth, int from, double sign, double[] c, int cAt, int cStride);

    /** Replaces each entry by its exponential. */
    void exp(double[] x);

    /** Replaces each entry, which is from 0 to 1, by log(1 + entry). */
    void log1p(double[] x);
}
