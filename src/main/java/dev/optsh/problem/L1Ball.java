package dev.optsh.problem;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import org.jspecify.annotations.Nullable;

/** ‖w‖₁ ≤ radius */
public record L1Ball(double radius) implements Domain {
    public L1Ball {
        Require.nonNegative(radius, "an l1ball's radius", "l1ball(3)");
    }

    @Override
    public String name() {
        return "l1ball(" + Numbers.exact(radius) + ")";
    }

    @Override
    public void project(double[] w, int d) {
        project(w, d, null);
    }

    private void project(double[] w, int d, double @Nullable [] metric) {
        if (Vectors.norm1(w, d) <= radius) {
            return;
        }
        double[] sizes = new double[d];
        for (int j = 0; j < d; j++) {
            sizes[j] = Math.abs(w[j]);
        }
        Threshold.lower(sizes, d, radius, metric);
        for (int j = 0; j < d; j++) {
            w[j] = sizes[j] == 0 ? 0 : Math.copySign(sizes[j], w[j]);
        }
    }

    @Override
    public void prox(double[] w, int d, double l1) {
        Box.EVERYWHERE.prox(w, d, l1);
        project(w, d);
    }

    @Override
    public void prox(double[] w, int d, double l1, double[] metric) {
        Box.EVERYWHERE.prox(w, d, l1, metric);
        project(w, d, metric);
    }

    @Override
    public double support(double[] v, int d, double l1) {
        return radius * Math.max(0, Vectors.largest(v, d) - l1);
    }

    @Override
    public double farthest(double[] from, int d) {
        return Math.sqrt(Vectors.squaredNorm(from, d) + 2 * radius * Vectors.largest(from, d) + radius * radius);
    }

    @Override
    public double radius(int d) {
        return radius;
    }

    @Override
    public double depth(double[] w, int d) {
        return (radius - Vectors.norm1(w, d)) / Math.sqrt(d);
    }
}
