package dev.optsh.linalg;

/** The one seam in front of the Vector API: every long inner loop goes through here. */
public final class Kernels {
    /** Below this length vectors gain little, and a small script never pays for loading them. */
    private static final int SHORT = 32;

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
