package dev.optsh.linalg;

/** The one seam in front of the Vector API: every long inner loop goes through here. */
public final class Kernels {
    /** Below this length vectors gain little, and a small script never pays for loading them. */
    private static final int SHORT = 32;

    /** The same for a block of short rows, in entries, and for a function of each entry of an array. */
    private static final int SMALL_BLOCK = 1 << 15;

    private static final int FEW_VALUES = 600;

    private static final ScalarKernel SCALAR = new ScalarKernel();

    private Kernels() {}

    /** Which kernels this JVM runs: {@code "scalar"}, or {@code "vector, 512 bits"} and the like. */
    public static String name() {
        return Best.KERNEL.name();
    }

    /** Σ x·y over two slices. */
    public static double dot(double[] x, int xAt, double[] y, int yAt, int length) {
        return length < SHORT ? SCALAR.dot(x, xAt, y, yAt, length) : Best.KERNEL.dot(x, xAt, y, yAt, length);
    }

    /** y += a·x over two slices. */
    public static void axpy(double a, double[] x, int xAt, double[] y, int yAt, int length) {
        if (length < SHORT) {
            SCALAR.axpy(a, x, xAt, y, yAt, length);
        } else {
            Best.KERNEL.axpy(a, x, xAt, y, yAt, length);
        }
    }

    /** {@link #axpy} for a caller with millions of short slices, which repay loading the vectors. */
    public static void frequentAxpy(double a, double[] x, int xAt, double[] y, int yAt, int length) {
        Best.KERNEL.axpy(a, x, xAt, y, yAt, length);
    }

    /** out[i] = ⟨row i, w⟩, for rows of the given length that lie {@code stride} apart in x. */
    public static void multiply(
            double[] x, int xAt, int stride, int rows, double[] w, int wAt, int length, double[] out) {
        forBlock(rows, length).multiply(x, xAt, stride, rows, w, wAt, length, out);
    }

    /** y += Σ factors[i]·row i, for rows of the given length that lie {@code stride} apart in x. */
    public static void addRows(
            double[] x, int xAt, int stride, int rows, double[] factors, double[] y, int yAt, int length) {
        forBlock(rows, length).addRows(x, xAt, stride, rows, factors, y, yAt, length);
    }

    /** y += Σ factor(i, ⟨row i, w⟩)·row i, for rows of the given length that lie end to end in x. */
    static void multiplyAndAdd(double[] x, int rows, int length, double[] w, RowFactor factor, double[] y) {
        forBlock(rows, length).multiplyAndAdd(x, rows, length, w, factor, y);
    }

    private static Kernel forBlock(int rows, int length) {
        return length >= SHORT || (length >= 8 && rows * length >= SMALL_BLOCK) ? Best.KERNEL : SCALAR;
    }

    /** Replaces each entry by its exponential, good to two units in the last place. */
    public static void exp(double[] x) {
        (x.length < FEW_VALUES ? SCALAR : Best.KERNEL).exp(x);
    }

    /** Replaces each entry, which is from 0 to 1, by log(1 + entry). */
    public static void log1p(double[] x) {
        (x.length < FEW_VALUES ? SCALAR : Best.KERNEL).log1p(x);
    }

    /** log(1 + x) for a finite x > −1. {@link Math#log1p} has no intrinsic, and is several times slower. */
    public static double log1p(double x) {
        double rounded = 1 + x;
        return rounded == 1 ? x : Math.log(rounded) * (x / (rounded - 1));
    }

    static final class Best {
        private static final String MODULE = "jdk.incubator.vector";
        static final Kernel KERNEL = load();

        private Best() {}

        private static Kernel load() {
            try {
                if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
                    // Unlike --add-modules, this prints no warning. It needs the jar's Add-Exports, or the same flag.
                    Class.forName("jdk.internal.module.Modules")
                            .getMethod("loadModule", String.class)
                            .invoke(null, MODULE);
                }
                return Class.forName("dev.optsh.linalg.VectorKernel")
                        .asSubclass(Kernel.class)
                        .getDeclaredConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException | LinkageError unavailable) {
                return SCALAR;
            }
        }
    }
}
