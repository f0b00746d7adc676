package dev.optsh.data;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;

/** The sizes past which data is refused. */
public final class Limits {
    /** One weight vector of this length takes 800 MB. */
    public static final int FEATURES = 100_000_000;

    public static final int ROWS_IN_MEMORY = 2_000_000_000;
    public static final int TABLE_COLUMNS = 1_000_000;
    public static final int CATEGORIES = 1_000_000;
    public static final int CLASSES = 10_000;
    public static final int LINE_BYTES = 64 << 20;

    /** How to give the JVM more memory, as the end of a cure. */
    public static final String MORE_MEMORY = "give Java more memory, as in OPTSH_JAVA_OPTS=-Xmx16g";

    private Limits() {}

    /** Refuses to start on something of so many numbers that it cannot fit. */
    public static void requireMemory(double numbers, String what) {
        double bytes = numbers * Double.BYTES;
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw new OptshException(
                    what + " would take " + megabytes(bytes) + ", and Java has " + heap(),
                    "Use fewer rows or columns, or " + MORE_MEMORY + ".");
        }
    }

    public static String heap() {
        return megabytes((double) Runtime.getRuntime().maxMemory());
    }

    public static String megabytes(double bytes) {
        return Numbers.count(Math.round(bytes / 1e6)) + " MB";
    }
}
