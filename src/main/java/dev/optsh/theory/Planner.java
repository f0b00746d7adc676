package dev.optsh.theory;

import dev.optsh.data.StreamExamples;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.StepRule;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** Settles what a plan leaves open: the method, the batch, T, the preconditioner, the step and the momentum. */
public final class Planner {
    private static final int DEFAULT_EPOCHS = 10;

    private Planner() {}

    /** The method is the plan's, or {@code auto}; the start has the instance's size and may lie outside its domain. */
    public static Settled settle(Plan plan, Instance instance, Method written, double[] from) {
        written.check(plan, instance);
        Clauses.checkMethod(plan, written);
        Optional<Method.Choice> choice = written.choose(plan, instance);
        Method method = choice.map(Method.Choice::method).orElse(written);
        boolean streams = instance.examples() instanceof StreamExamples;
        Batch batch = Objects.requireNonNullElse(plan.batch(), usualBatch(method, instance));
        Sampling sampling = Objects.requireNonNullElse(plan.sampling(), streams ? Sampling.ONCE : Sampling.IID);
        Clauses.checkRows(plan, instance, method, batch, sampling);

        double[] start = from.clone();
        instance.prox(start, 0);
        Metric metric = Preconditioning.of(plan.preconditioner(), Analysis.atHand(instance), start);
        Analysis analysis = new Analysis(instance, start, metric, plan.noise());
        Recipe draft = new Recipe(
                plan,
                instance,
                method,
                choice.map(Method.Choice::reason),
                method.recurrence(),
                new StepRule.Own(),
                Objects.requireNonNullElse(plan.averaging(), Averaging.LAST),
                steps(plan.stopping(), instance, method, batch, sampling),
                batch,
                sampling,
                metric,
                start);
        if (method.recurrence() instanceof Recurrence.SelfTuned) {
            return new Settled(new Tuner(draft, analysis).asWritten(), analysis, List.of());
        }
        Recipe recipe = new Tuner(draft, analysis).settle();
        Clauses.checkSuffix(recipe);
        Clauses.checkRounds(recipe);
        return Settled.noted(recipe, analysis);
    }

    static Batch usualBatch(Method method, Instance instance) {
        return method.samplesRows() && instance.term().needsData() ? new Batch.Of(1) : Batch.ALL;
    }

    private static OptionalLong steps(
            Stopping stopping, Instance instance, Method method, Batch batch, Sampling sampling) {
        double steps = stopping.steps() == null ? Double.POSITIVE_INFINITY : (double) stopping.steps();
        if (!(instance.examples() instanceof StreamExamples)) {
            double rows = batch instanceof Batch.Of ? (double) instance.rows().rows() : 1;
            double size = batch instanceof Batch.Of of ? of.rows() : 1;
            Double epochs = stopping.epochs();
            if (epochs != null || (isNoisyToTheEnd(method) && stopping.equals(Stopping.UNSAID))) {
                // 0.07 epochs of 100 rows are a hair above 7 in floating point, and must not round up to 8.
                double wanted = (epochs == null ? DEFAULT_EPOCHS : epochs) * rows / size;
                steps = Math.min(steps, Math.ceil(wanted * (1 - 1e-15)));
            }
            steps = sampling == Sampling.ONCE ? Math.min(steps, Math.floor(rows / size)) : steps;
        }
        return Double.isInfinite(steps) ? OptionalLong.empty() : OptionalLong.of((long) steps);
    }

    private static boolean isNoisyToTheEnd(Method method) {
        return method.samplesRows() && !(method.recurrence() instanceof Recurrence.VarianceReduced);
    }
}
