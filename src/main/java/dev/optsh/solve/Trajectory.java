package dev.optsh.solve;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Recipe;

/** The current iterate, and the weighted sum of those before it. */
final class Trajectory {
    final double[] w;
    final double[] sum;
    double totalWeight;

    /** Steps taken so far. */
    long steps;

    private final Recipe recipe;
    private final long plannedSteps;

    Trajectory(Recipe recipe) {
        this.recipe = recipe;
        this.w = recipe.start().clone();
        this.sum = new double[averages() ? w.length : 0];
        this.plannedSteps = recipe.steps().orElse(Long.MAX_VALUE);
    }

    boolean averages() {
        return recipe.averaging().kind() != Averaging.Kind.LAST;
    }

    /** Counts the current iterate into the total, and returns the weight with which the sum is owed it. */
    double weigh() {
        double weight = recipe.averaging().weight(steps + 1, plannedSteps);
        totalWeight += weight;
        return weight;
    }

    /** The point to return, given up-to-date copies of the iterate and the sum, one of which it becomes. */
    double[] result(double[] iterate, double[] weightedSum) {
        double[] point = totalWeight > 0 ? weightedSum : iterate;
        for (int j = 0; totalWeight > 0 && j < point.length; j++) {
            point[j] /= totalWeight;
        }
        // An average of points in the domain can leave it by rounding.
        if (Vectors.isFinite(point)) {
            recipe.instance().domain().project(point, recipe.instance().weights());
        }
        return point;
    }
}
