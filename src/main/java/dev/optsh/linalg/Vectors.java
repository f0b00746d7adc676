package dev.optsh.linalg;

/** Arithmetic on whole arrays. Methods that return nothing write into their last array. */
public final class Vectors {
    private Vectors() {}

    /** Σ x·y over the length of x; y may be longer. */
    public static double dot(double[] x, double[] y) {
        return Kernels.dot(x, 0, y, 0, x.length);
    }

    /** y += a·x over the length of x; y may be longer. */
    public static void axpy(double a, double[] x, double[] y) {
        Kernels.axpy(a, x, 0, y, 0, x.length);
    }

    public static void scale(double a, double[] x) {
        scale(a, x, x.length);
    }

    /** Scales the first {@code length} entries. */
    public static void scale(double a, double[] x, int length) {
        for (int j = 0; j < length; j++) {
            x[j] *= a;
        }
    }

    public static double sum(double[] x) {
        double even = 0;
        double odd = 0;
        for (int j = 1; j < x.length; j += 2) {
            even += x[j - 1];
            odd += x[j];
        }
        return x.length % 2 == 0 ? even + odd : even + odd + x[x.length - 1];
    }

    /** ‖x‖∞ over the first {@code length} entries. */
    public static double largest(double[] x, int length) {
        double largest = 0;
        for (int j = 0; j < length; j++) {
            largest = Math.max(largest, Math.abs(x[j]));
        }
        return largest;
    }

    /** Whether the first {@code length} entries are all 0. */
    public static boolean isZero(double[] x, int length) {
        for (int j = 0; j < length; j++) {
            if (x[j] != 0) {
                return false;
            }
        }
        return true;
    }

    /** 0, 1, …, count − 1 */
    public static int[] indices(int count) {
        int[] indices = new int[count];
        for (int j = 0; j < count; j++) {
            indices[j] = j;
        }
        return indices;
    }

    /** A new array of the given entries of x. */
    public static double[] gather(double[] x, int[] entries) {
        double[] gathered = new double[entries.length];
        for (int k = 0; k < entries.length; k++) {
            gathered[k] = x[entries[k]];
        }
        return gathered;
    }

    public static void copy(double[] from, double[] to) {
        System.arraycopy(from, 0, to, 0, from.length);
    }

    /** A new array, x − y. */
    public static double[] minus(double[] x, double[] y) {
        double[] difference = x.clone();
        axpy(-1, y, difference);
        return difference;
    }

    public static double norm(double[] x) {
        return norm(x, x.length);
    }

    /** ‖x‖ over the first {@code length} entries, even where its square would overflow. */
    public static double norm(double[] x, int length) {
        double squared = squaredNorm(x, length);
        if (squared != Double.POSITIVE_INFINITY) {
            return Math.sqrt(squared);
        }
        double[] smaller = x.clone();
        scale(0x1p-600, smaller);
        return Math.sqrt(squaredNorm(smaller, length)) * 0x1p600;
    }

    /** ‖x‖² over the first {@code length} entries. */
    public static double squaredNorm(double[] x, int length) {
        return Kernels.dot(x, 0, x, 0, length);
    }

    /** ‖x‖₁ over the first {@code length} entries. */
    public static double norm1(double[] x, int length) {
        double sum = 0;
        for (int j = 0; j < length; j++) {
            sum += Math.abs(x[j]);
        }
        return sum;
    }

    public static boolean isFinite(double[] x) {
        for (double entry : x) {
            if (!Double.isFinite(entry)) {
                return false;
            }
        }
        return true;
    }

    /** x moved toward 0 by {@code amount}, and no further: the prox of amount·|x|. */
    public static double shrink(double x, double amount) {
        // Without a branch, so that loops over it become vector instructions.
        return x - Math.max(-amount, Math.min(amount, x));
    }

    /** Moves the first {@code length} entries into [low, high]. */
    public static void clamp(double[] x, int length, double low, double high) {
        for (int j = 0; j < length; j++) {
            x[j] = Math.max(low, Math.min(high, x[j]));
        }
    }
}
