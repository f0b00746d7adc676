package dev.optsh.solve;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Recipe;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Instance;

/** The current iterate, and the weighted sum of those before it. */
final class Trajectory {
    /** Work on the two arrays that a lazy method has put off. */
    @FunctionalInterface
    interface Deferred {
        /** Turns the trajectory's arrays, or copies of them, into the true iterate and sum. */
        void writeOut(double[] iterate, double[] weightedSum);
    }

    final double[] w;
    final double[] sum;

    /** Steps taken so far. */
    long steps;

    private final Instance instance;
    private final Averaging averaging;
    private final long plannedSteps;
    private double totalWeight;
    private Deferred deferred = (iterate, weightedSum) -> {};

    Trajectory(Recipe recipe) {
        this.instance = recipe.instance();
        this.averaging = recipe.averaging();
        this.w = recipe.start().clone();
        this.sum = new double[averaging.kind() == Averaging.Kind.LAST ? 0 : w.length];
        this.plannedSteps = recipe.steps().orElse(Long.MAX_VALUE);
    }

    /** Goes on from where a trajectory with fewer columns stands, which is then of no further use. */
    void resume(Trajectory narrower) {
        narrower.deferred.writeOut(narrower.w, narrower.sum);
        Vectors.copy(narrower.instance.resize(narrower.w, instance), w);
        if (sum.length > 0) {
            Vectors.copy(narrower.instance.resize(narrower.sum, instance), sum);
        }
        steps = narrower.steps;
        totalWeight = narrower.totalWeight;
    }

    /** Rewrites the arrays unchanged, which brings them to this core faster than missing them one line at a time. */
    void moveHere() {
        Vectors.axpy(0, w, w);
        Vectors.axpy(0, sum, sum);
    }

    void defer(Deferred work) {
        deferred = work;
    }

    /** Counts the current iterate into the total, and returns the weight with which the sum is owed it. */
    double weigh() {
        double weight = averaging.weight(steps + 1, plannedSteps);
        totalWeight += weight;
        return weight;
    }

    /** A new array with the point that stopping now would return. */
    double[] result() {
        double[] iterate = w.clone();
        double[] weightedSum = sum.clone();
        deferred.writeOut(iterate, weightedSum);
        double[] point = totalWeight > 0 ? weightedSum : iterate;
        for (int j = 0; totalWeight > 0 && j < point.length; j++) {
            point[j] /= totalWeight;
        }
        // An average of points in the domain can leave it by rounding.
        if (totalWeight > 0 || instance.domain() instanceof Ball || instance.domain() instanceof Box) {
            instance.domain().project(point, instance.weights());
        }
        return point;
    }
}
