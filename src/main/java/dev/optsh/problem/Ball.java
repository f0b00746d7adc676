package dev.optsh.problem;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import java.util.Arrays;

/** ‖w‖ ≤ radius */
public record Ball(double radius) implements Domain {
    public Ball {
        Require.nonNegative(radius, "a ball's radius", "ball(10)");
    }

    @Override
    public String name() {
        return "ball(" + Numbers.exact(radius) + ")";
    }

    @Override
    public void project(double[] w, int d) {
        double norm = Vectors.norm(w, d);
        if (norm > radius) {
            Vectors.scale(radius / norm, w, d);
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
        // The answer is w·m/(m + ν) for the ν that puts it on the sphere. 1/norm is concave in ν, so Newton's method
        // climbs to that ν from below.
        double nu = 0;
        for (int round = 0; round < 100 && radius > 0; round++) {
            double squaredNorm = 0;
            double decline = 0;
            for (int j = 0; j < d; j++) {
                double x = w[j] * metric[j] / (metric[j] + nu);
                squaredNorm += x * x;
                decline += x * x / (metric[j] + nu);
            }
            double excess = Math.sqrt(squaredNorm) / radius - 1;
            if (!(excess > 1e-15)) {
                break;
            }
            nu += excess * squaredNorm / decline;
        }
        for (int j = 0; j < d && nu > 0; j++) {
            w[j] *= metric[j] / (metric[j] + nu);
        }
        project(w, d);
    }

    @Override
    public double support(double[] v, int d, double l1) {
        double[] excess = Arrays.copyOf(v, d);
        Box.EVERYWHERE.prox(excess, d, l1);
        return radius * Vectors.norm(excess, d);
    }

    @Override
    public double farthest(double[] from, int d) {
        return radius + Vectors.norm(from, d);
    }

    @Override
    public double radius(int d) {
        return radius;
    }

    @Override
    public double depth(double[] w, int d) {
        return radius - Vectors.norm(w, d);
    }
}
