package dev.optsh.model;

import dev.optsh.data.StreamExamples;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Parallel;
import dev.optsh.plan.Method;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Instance;
import dev.optsh.problem.ZeroOne;
import dev.optsh.solve.Auto;
import dev.optsh.solve.Driver;
import dev.optsh.solve.Fit;
import dev.optsh.solve.OnePass;
import dev.optsh.solve.Status;
import dev.optsh.theory.Planner;
import dev.optsh.theory.Settled;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Carries out a plan: the one way from text or builder to a result. */
public final class Minimizer {
    private Minimizer() {}

    public static Result run(Plan plan) {
        return run(plan, Monitor.silent());
    }

    /** Throws {@link MissedTarget} if the plan has only a target, and the run misses it. */
    public static Result run(Plan plan, Monitor monitor) {
        long start = System.nanoTime();
        List<Settled> parts = settle(plan);
        parts.stream().flatMap(part -> part.notes().stream()).distinct().forEach(monitor::note);
        // An observer sees one class after another.
        List<Fit> fits = plan.observer() != null
                ? parts.stream().map(part -> fit(part, monitor, start)).toList()
                : Parallel.map(parts.size(), k -> fit(parts.get(k), monitor, start));
        Result result = new Result(plan, fits, start);
        for (Fit fit : fits) {
            if (fit.miss().isPresent() && result.status() != Status.INTERRUPTED) {
                throw new MissedTarget(fit.miss().get(), result);
            }
        }
        return result;
    }

    private static Fit fit(Settled part, Monitor monitor, long start) {
        return part.recipe().instance().examples() instanceof StreamExamples
                ? OnePass.run(part, monitor, start)
                : Driver.run(part, monitor, start);
    }

    /** What would run: one recipe, or one per class where a two-class loss meets more classes. */
    public static List<Settled> settle(Plan plan) {
        if (plan.problem().objective().term() instanceof ZeroOne) {
            throw new OptshException(
                    "zero_one is for measuring: it is not convex, and its slope is 0 almost everywhere",
                    "Minimise hinge or logistic, which bound it, and then ask for risk(r, data, zero_one).");
        }
        List<Instance> instances = plan.problem().instances(plan.start());
        Method method = Objects.requireNonNullElseGet(plan.method(), Auto::new);
        Plan share = shareOf(plan, instances.size());
        List<Settled> parts = new ArrayList<>();
        for (int k = 0; k < instances.size(); k++) {
            parts.add(Planner.settle(share, instances.get(k), method, startOf(plan, instances, k)));
        }
        return parts;
    }

    /** The classes' gaps and bounds add up, so each must reach its share of a written target. */
    private static Plan shareOf(Plan plan, int parts) {
        Stopping stopping = plan.stopping();
        stopping = stopping.gap() == null ? stopping : stopping.atGap(stopping.gap() / parts);
        stopping = stopping.bound() == null ? stopping : stopping.atBound(stopping.bound() / parts);
        return plan.with(stopping);
    }

    /** Instance k's part of the plan's start. */
    public static double[] startOf(Plan plan, List<Instance> instances, int k) {
        Instance instance = instances.get(k);
        double[] start = new double[instance.size()];
        double[] given = plan.start();
        if (given == null) {
            return start;
        }
        int weights = instances.size() * instance.weights();
        int size = instances.size() * instance.size();
        if (given.length != weights && given.length != size) {
            throw new OptshException(
                    "the start has " + given.length + " entries, but the problem has " + weights + " weights"
                            + (size > weights ? " and an intercept" : ""),
                    "Give a start of that length, such as `from zeros(" + weights + ")`.");
        }
        System.arraycopy(given, k * instance.weights(), start, 0, instance.weights());
        if (given.length > weights) {
            System.arraycopy(given, weights + k * instance.outputs(), start, instance.weights(), instance.outputs());
        }
        return start;
    }
}
