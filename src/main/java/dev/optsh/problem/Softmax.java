package dev.optsh.problem;

import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;

/** log Σ exp(p[k]) − p[y], for one prediction per class and a label y = 0, 1, … */
public record Softmax() implements Term {
    @Override
    public String name() {
        return "softmax";
    }

    @Override
    public String formula() {
        return "log Σ exp(p[k]) − p[y]";
    }

    @Override
    public Convexity convexity() {
        return Convexity.convex("softmax is a log-sum-exp less a linear function");
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public boolean classifies() {
        return true;
    }

    /** Returns the loss, and replaces the predictions by the classes' probabilities. */
    public static double toProbabilities(double[] p, int y) {
        int top = 0;
        for (int k = 1; k < p.length; k++) {
            top = p[k] > p[top] ? k : top;
        }
        double largest = p[top];
        double shortfall = largest - p[y];
        double others = 0;
        for (int k = 0; k < p.length; k++) {
            p[k] = Math.exp(p[k] - largest);
            others += k == top ? 0 : p[k];
        }
        Vectors.scale(1 / (1 + others), p);
        return shortfall + Kernels.log1p(others);
    }

    /** Returns the loss, and replaces the predictions by its gradient. */
    public static double toSlopes(double[] p, int y) {
        double value = toProbabilities(p, y);
        p[y] -= 1;
        return value;
    }
}
