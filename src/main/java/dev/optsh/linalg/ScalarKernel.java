package dev.optsh.linalg;

/** The kernels in plain Java. */
final class ScalarKernel implements Kernel {
    @Override
    public String name() {
        return "scalar";
    }

    @Override
    public double dot(double[] x, int xAt, double[] y, int yAt, int length) {
        double even = 0;
        double odd = 0;
        int j = 0;
        for (; j + 1 < length; j += 2) {
            even += x[xAt + j] * y[yAt + j];
            odd += x[xAt + j + 1] * y[yAt + j + 1];
        }
        return j < length ? even + odd + x[xAt + j] * y[yAt + j] : even + odd;
    }

    @Override
    public void axpy(double a, double[] x, int xAt, double[] y, int yAt, int length) {
        for (int j = 0; j < length; j++) {
            y[yAt + j] += a * x[xAt + j];
        }
    }
}
