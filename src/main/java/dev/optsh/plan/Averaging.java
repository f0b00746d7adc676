package dev.optsh.plan;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;

/** Which point a run returns: w[T+1], or a weighted mean of w[1]…w[T]. */
public record Averaging(Kind kind, double share) {
    public static final Averaging LAST = new Averaging(Kind.LAST, 1);
    public static final Averaging UNIFORM = new Averaging(Kind.UNIFORM, 1);
    public static final Averaging WEIGHTED = new Averaging(Kind.WEIGHTED, 1);

    public enum Kind {
        LAST,
        UNIFORM,
        /** w[t] counts t times. */
        WEIGHTED,
        /** The last ⌈share·T⌉ iterates. */
        SUFFIX
    }

    public static Averaging suffix(double share) {
        if (!(share > 0 && share <= 1)) {
            throw new OptshException(
                    "a suffix is a share of the steps, above 0 and at most 1, but this is " + Numbers.exact(share),
                    "Write average suffix(0.5) for the second half.");
        }
        return new Averaging(Kind.SUFFIX, share);
    }

    /** The weight of w[t] in a run of so many steps. */
    public double weight(long t, long steps) {
        return switch (kind) {
            case LAST -> 0;
            case UNIFORM -> 1;
            case WEIGHTED -> (double) t;
            // 0.07·100 is a hair above 7 in floating point, and must not round up to 8.
            case SUFFIX -> steps - t < Math.ceil(share * (double) steps * (1 - 1e-15)) ? 1 : 0;
        };
    }

    /** As the language writes it. */
    public String name() {
        return switch (kind) {
            case LAST -> "last";
            case UNIFORM -> "average";
            case WEIGHTED -> "average weighted";
            case SUFFIX -> "average suffix(" + Numbers.exact(share) + ")";
        };
    }
}
