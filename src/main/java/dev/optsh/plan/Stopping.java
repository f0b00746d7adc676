package dev.optsh.plan;

import dev.optsh.problem.Require;
import org.jspecify.annotations.Nullable;

/** The budgets and targets of a run, each null unless written. The first that is met ends it. */
public record Stopping(
        @Nullable Long steps,
        @Nullable Double epochs,
        @Nullable Double seconds,
        @Nullable Double gap,
        @Nullable Double gradient,
        @Nullable Double bound) {
    public static final Stopping UNSAID = new Stopping(null, null, null, null, null, null);

    public Stopping afterSteps(long count) {
        Require.nonNegative((double) count, "T", "T=1000");
        return new Stopping(count, epochs, seconds, gap, gradient, bound);
    }

    public Stopping afterEpochs(double count) {
        return new Stopping(steps, Require.positive(count, "epochs", "epochs 10"), seconds, gap, gradient, bound);
    }

    public Stopping afterSeconds(double limit) {
        return new Stopping(
                steps, epochs, Require.positive(limit, "a time limit", "until seconds > 5"), gap, gradient, bound);
    }

    public Stopping atGap(double target) {
        return new Stopping(
                steps,
                epochs,
                seconds,
                Require.positive(target, "a gap to reach", "until gap < 1e-6"),
                gradient,
                bound);
    }

    public Stopping atGradient(double target) {
        return new Stopping(
                steps,
                epochs,
                seconds,
                gap,
                Require.positive(target, "a gradient to reach", "until grad < 1e-6"),
                bound);
    }

    public Stopping atBound(double target) {
        return new Stopping(
                steps,
                epochs,
                seconds,
                gap,
                gradient,
                Require.positive(target, "a bound to reach", "until bound < 0.01"));
    }

    /** Whether a result comes back even if every target is missed. */
    public boolean hasBudget() {
        return steps != null || epochs != null || seconds != null || bound != null;
    }

    /** Whether the run watches its own point to decide when to stop. */
    public boolean hasTarget() {
        return gap != null || gradient != null;
    }
}
