package dev.optsh.problem;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;

/** log(1 + exp(−yp)) */
public record Logistic() implements ConjugateLoss {
    @Override
    public String name() {
        return "logistic";
    }

    @Override
    public String formula() {
        return "log(1 + exp(−y·p))";
    }

    @Override
    public Convexity convexity() {
        return new Convexity(Convexity.Verdict.STRICTLY_CONVEX, "logistic has a positive second derivative");
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public boolean classifies() {
        return true;
    }

    @Override
    public double value(double p, double y) {
        return Math.max(0, -y * p) + Kernels.log1p(Math.exp(-Math.abs(p)));
    }

    @Override
    public double slope(double p, double y) {
        return -y / (1 + Math.exp(y * p));
    }

    @Override
    public double curvature(double p, double y) {
        double e = Math.exp(-Math.abs(p));
        return e / ((1 + e) * (1 + e));
    }

    @Override
    public Interval slopes(double y) {
        return Interval.between(0, -y);
    }

    @Override
    public double largestCurvature(double reach) {
        return 0.25;
    }

    @Override
    public double conjugate(double s, double y) {
        double q = -s * y;
        return q <= 0 || q >= 1 ? 0 : q * Math.log(q) + (1 - q) * Kernels.log1p(-q);
    }

    @Override
    public double total(double[] p, Chunk chunk) {
        double[] y = chunk.y();
        double[] values = decays(p);
        Kernels.log1p(values);
        for (int i = 0; i < p.length; i++) {
            values[i] += Math.max(0, -y[i] * p[i]);
        }
        return Vectors.sum(Rows.weigh(values, chunk));
    }

    @Override
    public void toSlopes(double[] p, Chunk chunk) {
        double[] y = chunk.y();
        for (int i = 0; i < p.length; i++) {
            p[i] *= y[i];
        }
        Kernels.exp(p);
        for (int i = 0; i < p.length; i++) {
            p[i] = -y[i] / (1 + p[i]);
        }
        Rows.weigh(p, chunk);
    }

    /** exp(−|p|) */
    private static double[] decays(double[] p) {
        double[] e = new double[p.length];
        for (int i = 0; i < p.length; i++) {
            e[i] = -Math.abs(p[i]);
        }
        Kernels.exp(e);
        return e;
    }
}
