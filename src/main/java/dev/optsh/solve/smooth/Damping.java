package dev.optsh.solve.smooth;

import dev.optsh.data.Chunk;
import dev.optsh.problem.Instance;
import dev.optsh.problem.ScalarRowLoss;

/**
 * The least curvature that a row is credited with. Far from the optimum huber and logistic are all but straight, and a
 * model that believed them would step without end; near it, the floor must fade so that the model is the true one.
 */
final class Damping {
    private static final double FIRST = 1e-10;
    private static final double FADE = 0.1;

    private double floor = FIRST;

    double floor() {
        return floor;
    }

    /** For a loss, the root of each row's share of the curvature. */
    double[] roots(Instance instance, Chunk chunk, double[] point) {
        double[] roots = ((ScalarRowLoss) instance.rowLoss()).curvatures(chunk, point);
        for (int i = 0; i < roots.length; i++) {
            double share = chunk.weight(i) / instance.rows().totalWeight();
            roots[i] = share == 0 ? 0 : Math.sqrt(share * Math.max(floor, roots[i]));
        }
        return roots;
    }

    /** The line search took this share of a step. */
    void learn(double length) {
        floor = length >= 1
                ? Math.max(Double.MIN_NORMAL, FADE * floor)
                : Math.min(1, Math.max(FIRST * 1e-6, floor) / length);
    }

    /** No share of a step would do. Returns whether the floor could be raised. */
    boolean raise() {
        boolean low = floor < 1e-3;
        floor = low ? Math.max(1e-4, 100 * floor) : floor;
        return low;
    }
}
