package dev.optsh.plan;

import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A plan for one instance, with every default and {@code auto} settled.
 *
 * @param choice why {@code auto} chose the method, if it did
 * @param recurrence the method's, with its momentum settled
 * @param steps T, from {@code T=}, {@code epochs}, {@code sample once} or {@code until bound}, if it is known
 * @param start w[1], inside the domain; never written
 */
@SuppressWarnings("ArrayRecordComponent")
public record Recipe(
        Plan plan,
        Instance instance,
        Method method,
        Optional<String> choice,
        Recurrence recurrence,
        StepRule step,
        Averaging averaging,
        OptionalLong steps,
        Batch batch,
        Sampling sampling,
        Metric metric,
        double[] start) {
    /** The same run on another instance, from a start in that one's layout. */
    public Recipe on(Instance other, double[] otherStart) {
        return new Recipe(
                plan, other, method, choice, recurrence, step, averaging, steps, batch, sampling, metric, otherStart);
    }

    /** Whether another seed would give another result. */
    public boolean isRandom() {
        return plan.noise() > 0 || (batch instanceof Batch.Of && sampling != Sampling.CYCLIC);
    }

    /** Whether every gradient is the true one. */
    public boolean isExact() {
        return plan.noise() == 0 && batch instanceof Batch.All;
    }

    /** The same run with what theory settles put in. */
    public Recipe tuned(Recurrence settled, StepRule rule, Averaging result, OptionalLong count) {
        return new Recipe(plan, instance, method, choice, settled, rule, result, count, batch, sampling, metric, start);
    }

    public Recipe replanned(Plan other) {
        return new Recipe(
                other, instance, method, choice, recurrence, step, averaging, steps, batch, sampling, metric, start);
    }
}
