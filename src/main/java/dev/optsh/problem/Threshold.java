package dev.optsh.problem;

import dev.optsh.linalg.Vectors;
import org.jspecify.annotations.Nullable;

/** The level to which entries are lowered by a projection onto a simplex. */
final class Threshold {
    private Threshold() {}

    /**
     * The ν with Σ max(0, w[j] − ν/metric[j]) = total; a null metric is all 1. Michelot's method: each round solves for
     * the entries still above the level, which only rises.
     */
    private static double of(double[] w, int d, double total, double @Nullable [] metric) {
        double level = Double.NEGATIVE_INFINITY;
        while (true) {
            double sum = 0;
            double give = 0;
            for (int j = 0; j < d; j++) {
                double stiffness = stiffness(metric, j);
                if (w[j] * stiffness > level) {
                    sum += w[j];
                    give += 1 / stiffness;
                }
            }
            double next = (sum - total) / give;
            if (!(next > level) || give == 0) {
                return level;
            }
            level = next;
        }
    }

    /** Lowers w[0…d) onto the simplex with the given total. */
    static void lower(double[] w, int d, double total, double @Nullable [] metric) {
        // Measuring from the top entry keeps the total from drowning in entries far larger than it.
        int top = 0;
        for (int j = 1; j < d; j++) {
            top = w[j] * stiffness(metric, j) > w[top] * stiffness(metric, top) ? j : top;
        }
        double peak = w[top] * stiffness(metric, top);
        for (int j = 0; j < d; j++) {
            w[j] = j == top ? 0 : w[j] - peak / stiffness(metric, j);
        }
        double level = of(w, d, total, metric);
        double sum = 0;
        for (int j = 0; j < d; j++) {
            w[j] = Math.max(0, w[j] - level / stiffness(metric, j));
            sum += w[j];
        }
        if (sum > 0) {
            Vectors.scale(total / sum, w, d);
        }
    }

    private static double stiffness(double @Nullable [] metric, int j) {
        return metric == null ? 1 : metric[j];
    }
}
