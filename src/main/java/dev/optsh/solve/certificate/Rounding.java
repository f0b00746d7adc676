package dev.optsh.solve.certificate;

/** What a certificate allows for floating-point error. */
final class Rounding {
    static final double EPSILON = Math.ulp(1.0);

    /** A sum over the rows counts as 0 when it is below this share of the sizes of its terms. */
    static final double NEGLIGIBLE = 256 * EPSILON;

    private Rounding() {}

    /** The allowance for a computation whose terms add up to this size. */
    static double of(double size) {
        return 16 * EPSILON * size;
    }

    /** The same for a mean over so many rows, whose errors grow like a random walk. */
    static double ofMean(double size, long rows) {
        return (16 + Math.sqrt((double) rows)) * EPSILON * size;
    }
}
