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
    public void scaleInto(double a, double[] x, int xAt, double[] y, int yAt, int length) {
        for (int j = 0; j < length; j++) {
            y[yAt + j] = a * x[xAt + j];
        }
    }

    @Override
    public void axpy(double a, double[] x, int xAt, double[] y, int yAt, int length) {
        for (int j = 0; j < length; j++) {
            y[yAt + j] += a * x[xAt + j];
        }
    }

    @Override
    public int tileRows() {
        return 4;
    }

    @Override
    public void addTile(
            double[] panel, int aAt, int bAt, int depth, int from, double sign, double[] c, int cAt, int cStride) {
        for (int i = 0; i < tileRows(); i++) {
            for (int j = from - from % 4; j < Gram.STRIP; j += 4) {
                double s0 = 0;
                double s1 = 0;
                double s2 = 0;
                double s3 = 0;
                for (int r = 0; r < depth * Gram.STRIP; r += Gram.STRIP) {
                    double a = panel[aAt + r + i];
                    s0 += a * panel[bAt + r + j];
                    s1 += a * panel[bAt + r + j + 1];
                    s2 += a * panel[bAt + r + j + 2];
                    s3 += a * panel[bAt + r + j + 3];
                }
                int at = cAt + i * cStride + j;
                c[at] += sign * s0;
                c[at + 1] += sign * s1;
                c[at + 2] += sign * s2;
                c[at + 3] += sign * s3;
            }
        }
    }

    @Override
    public void exp(double[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] = Math.exp(x[i]);
        }
    }

    @Override
    public void log1p(double[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] = Kernels.log1p(x[i]);
        }
    }
}
