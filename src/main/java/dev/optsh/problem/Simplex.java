package dev.optsh.problem;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import java.util.Arrays;

/** Weights that are not negative and sum to 1. The l1 penalty is constant there. */
public record Simplex() implements Domain {
    @Override
    public String name() {
        return "simplex";
    }

    @Override
    public void requireDimension(int d) {
        if (d == 0) {
            throw new OptshException("the simplex is empty when there are no weights", "Use data with a column.");
        }
    }

    @Override
    public void project(double[] w, int d) {
        Threshold.lower(w, d, 1, null);
    }

    @Override
    public void prox(double[] w, int d, double l1) {
        project(w, d);
    }

    @Override
    public void prox(double[] w, int d, double l1, double[] metric) {
        Threshold.lower(w, d, 1, metric);
    }

    @Override
    public double support(double[] v, int d, double l1) {
        return Arrays.stream(v, 0, d).max().orElseThrow() - l1;
    }

    @Override
    public double farthest(double[] from, int d) {
        double least = Arrays.stream(from, 0, d).min().orElseThrow();
        return Math.sqrt(Math.max(0, Vectors.squaredNorm(from, d) - 2 * least + 1));
    }

    @Override
    public double diameter(int d) {
        return Math.sqrt(2);
    }
}
