package dev.optsh.linalg;

/** The inner loops over slices of arrays. Each has one defined result, so cold and compiled code give the same bits. */
interface Kernel {
    String name();

    /** Σ x·y */
    double dot(double[] x, int xAt, double[] y, int yAt, int length);

    /** y += a·x */
    void axpy(double a, double[] x, int xAt, double[] y, int yAt, int length);
}
