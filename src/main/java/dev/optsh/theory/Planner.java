package dev.optsh.theory;

import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.Schedule;
import dev.optsh.plan.Step;
import dev.optsh.plan.StepRule;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** Settles what a plan leaves open. */
public final class Planner {
    private static final int DEFAULT_EPOCHS = 10;

    private Planner() {}

    /** The method is the plan's, or {@code auto}; the start has the instance's size and may lie outside its domain. */
    public static Settled settle(Plan plan, Instance instance, Method written, double[] from) {
        written.check(plan, instance);
        Optional<Method.Choice> choice = written.choose(plan, instance);
        Method method = choice.map(Method.Choice::method).orElse(written);
        Batch batch = Objects.requireNonNullElse(
                plan.batch(), method.samplesRows() && instance.term().needsData() ? new Batch.Of(1) : Batch.ALL);
        Sampling sampling = Objects.requireNonNullElse(plan.sampling(), Sampling.IID);
        double[] start = from.clone();
        instance.prox(start, 0);
        Analysis analysis = new Analysis(instance);
        OptionalLong steps = steps(plan, instance, method, batch, sampling);
        Recipe recipe = new Recipe(
                plan,
                instance,
                method,
                choice.map(Method.Choice::reason),
                method.recurrence(),
                step(plan, method, steps, analysis),
                Objects.requireNonNullElse(plan.averaging(), Averaging.LAST),
                steps,
                batch,
                sampling,
                Metric.EUCLIDEAN,
                start);
        return new Settled(recipe, analysis, List.of());
    }

    private static OptionalLong steps(Plan plan, Instance instance, Method method, Batch batch, Sampling sampling) {
        Stopping stopping = plan.stopping();
        double perEpoch =
                batch instanceof Batch.Of of ? (double) instance.rows().rows() / of.rows() : 1;
        double steps = stopping.steps() == null ? Double.POSITIVE_INFINITY : (double) stopping.steps();
        if (stopping.epochs() != null) {
            steps = Math.min(steps, Math.ceil(stopping.epochs() * perEpoch));
        } else if (method.samplesRows() && stopping.equals(Stopping.UNSAID)) {
            steps = Math.ceil(DEFAULT_EPOCHS * perEpoch);
        }
        if (sampling == Sampling.ONCE) {
            steps = Math.min(steps, Math.floor(perEpoch));
        }
        return Double.isInfinite(steps) ? OptionalLong.empty() : OptionalLong.of((long) steps);
    }

    private static StepRule step(Plan plan, Method method, OptionalLong steps, Analysis analysis) {
        if (plan.step() instanceof Step.LineSearch) {
            return new StepRule.LineSearch();
        }
        if (plan.step() instanceof Step.Formula formula) {
            Schedule schedule = formula.binder().bind(new Step.Scope() {
                @Override
                public long steps() {
                    return steps.orElseThrow(() -> new OptshException("this run has no T", "Add T=1000."));
                }

                @Override
                public double constant(Constant constant) {
                    return analysis.constant(constant)
                            .orElseThrow(() -> new OptshException(
                                    "this problem has no " + constant.symbol(), "Write a number in its place."))
                            .value();
                }
            });
            return new StepRule.Scheduled(schedule, formula.text(), formula.variables(), StepRule.Origin.WRITTEN);
        }
        return method.recurrence() instanceof Recurrence.SelfTuned
                ? new StepRule.Own()
                : new StepRule.Scheduled(t -> 0.1 / Math.sqrt(t), "0.1/sqrt(t)", Map.of(), StepRule.Origin.HEURISTIC);
    }
}
