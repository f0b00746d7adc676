package dev.optsh.solve;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;
import dev.optsh.problem.Penalty;
import java.util.Arrays;

/** Halves a gradient step until the objective lies under the quadratic model that such a step assumes. */
final class LineSearch {
    private static final int MAX_TRIALS = 200;

    private final Instance instance;
    private final Instance smoothPart;
    private final Metric metric;

    /** Momentum is only safe with steps that never grow. */
    private final boolean mayGrow;

    private double step;

    LineSearch(Recipe recipe) {
        if (!recipe.isExact() || !recipe.instance().term().isSmooth()) {
            throw new OptshException(
                    "a line search needs a smooth objective and its exact gradient, but "
                            + (recipe.isExact()
                                    ? recipe.instance().term().name() + " is not smooth"
                                    : "these gradients are random"),
                    "Write `step auto`, or use gd on a smooth loss, without noise.");
        }
        this.instance = recipe.instance();
        this.smoothPart = instance.with(Penalty.l2(instance.penalty().l2()));
        this.metric = recipe.metric();
        this.mayGrow = recipe.recurrence() instanceof Recurrence.Plain;
    }

    /** Takes the step, with g as scratch, and returns its size. */
    double descend(double[] w, double[] g) {
        double value = smoothPart.valueAndGradient(w, g);
        double[] trial = w.clone();
        if (step == 0) {
            step = 1;
            for (int k = 0; k < MAX_TRIALS && fits(w, value, g, trial) && !Arrays.equals(w, trial); k++) {
                step *= 2;
            }
        } else if (mayGrow) {
            step *= 1.25;
        }
        for (int k = 0; k < 2 * MAX_TRIALS && !fits(w, value, g, trial); k++) {
            step /= 2;
        }
        if (Arrays.equals(w, trial) && mayGrow) {
            step /= 1.25;
        }
        Vectors.copy(trial, w);
        return step;
    }

    private boolean fits(double[] w, double value, double[] g, double[] trial) {
        Vectors.copy(w, trial);
        metric.descend(instance, trial, step, g);
        double[] move = Vectors.minus(trial, w);
        double model = value + Vectors.dot(g, move) + metric.squaredNorm(move) / (2 * step);
        return smoothPart.value(trial) <= model + 4 * Math.ulp(value);
    }
}
