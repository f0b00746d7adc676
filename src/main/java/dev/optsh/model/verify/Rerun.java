package dev.optsh.model.verify;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Observer;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;
import dev.optsh.solve.Driver;
import dev.optsh.solve.Fit;
import dev.optsh.solve.Snapshot;
import dev.optsh.solve.Status;
import dev.optsh.theory.Promise;
import dev.optsh.theory.Settled;
import dev.optsh.theory.Verdict;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One run again, with the steps that it took and another seed, measured at log-spaced checkpoints. */
final class Rerun {
    private static final int CHECKPOINTS = 30;

    /** The measure by step, and what the run contradicted. */
    record Outcome(NavigableMap<Long, Double> measures, List<Verdict.Contradiction> contradictions) {}

    private final Fit original;
    private final Instance instance;
    private final Sampling sampling;
    private final Promise.Quantity quantity;
    private final double[] minimiser;

    /** On the original's rows; or on a population, from which independent draws are what one pass is to a sample. */
    Rerun(Fit original, Optional<Instance> population, Promise.Quantity quantity, double[] minimiser) {
        this.original = original;
        this.instance = population.orElse(original.instance());
        this.sampling =
                population.isPresent() ? Sampling.IID : original.recipe().sampling();
        this.quantity = quantity;
        this.minimiser = minimiser;
    }

    /** Errors are measured as objectives, since the optimum may yet be improved on. */
    Outcome run(long steps, int repetition, Monitor monitor) {
        LeastGradient least = quantity == Promise.Quantity.SQUARED_GRADIENT ? new LeastGradient() : null;
        Fit fit = original.recipe().recurrence() instanceof Recurrence.SelfTuned
                ? original
                : Driver.run(settled(steps, repetition, least), monitor, System.nanoTime());
        NavigableMap<Long, Double> measures = new TreeMap<>();
        double ratio = Math.pow((double) steps, 1.0 / CHECKPOINTS);
        for (Snapshot snapshot : fit.snapshots()) {
            long t = snapshot.steps();
            boolean due = measures.isEmpty() ? t > 0 : (double) t >= (double) measures.lastKey() * ratio;
            if (t == steps || (due && (double) t * Math.sqrt(ratio) <= (double) steps)) {
                measures.put(t, least == null ? measure(snapshot.point()) : least.before(t));
            }
        }
        if (fit.status() == Status.DIVERGED) {
            measures.put(steps, Double.POSITIVE_INFINITY);
        }
        return new Outcome(measures, fit.verdict().contradictions());
    }

    private Settled settled(long steps, int repetition, @Nullable Observer observer) {
        Recipe old = original.recipe();
        Plan was = old.plan();
        Plan plan = new Plan(
                was.problem(),
                was.method(),
                was.step(),
                was.averaging(),
                Stopping.UNSAID.afterSteps(steps),
                was.batch(),
                was.sampling(),
                was.noise(),
                was.preconditioner(),
                was.start(),
                was.seed() + repetition,
                observer);
        Recipe recipe = new Recipe(
                plan,
                instance,
                old.method(),
                old.choice(),
                old.recurrence(),
                old.step(),
                old.averaging(),
                OptionalLong.of(steps),
                old.batch(),
                sampling,
                old.metric(),
                old.start());
        return new Settled(recipe, original.settled().analysis(), List.of());
    }

    private double measure(double[] point) {
        if (quantity != Promise.Quantity.DISTANCE && quantity != Promise.Quantity.SQUARED_DISTANCE) {
            return instance.value(point);
        }
        double squared = original.recipe().metric().squaredNorm(Vectors.minus(point, minimiser));
        return quantity == Promise.Quantity.DISTANCE ? Math.sqrt(squared) : squared;
    }

    /** The least ‖∇f‖² so far, kept at the steps that lower it by more than a trifle. */
    private final class LeastGradient implements Observer {
        private final NavigableMap<Long, Double> records = new TreeMap<>();
        private double least = Double.POSITIVE_INFINITY;

        LeastGradient() {
            observe(0, original.recipe().start());
        }

        @Override
        public void observe(long t, double[] point) {
            double[] gradient = new double[point.length];
            instance.gradient(point, gradient);
            // A unit step from 0 is −P⁻¹g, whose length in P's norm is that of g in P⁻¹'s.
            double[] step = new double[point.length];
            Metric metric = original.recipe().metric();
            metric.descend(instance, step, 1, gradient);
            double squared = metric.squaredNorm(step);
            if (squared < least * (1 - 1e-3)) {
                least = squared;
                records.put(t, squared);
            }
        }

        /** Among w[1]…w[T], which the steps before T led to. */
        double before(long steps) {
            Map.Entry<Long, Double> record = records.lowerEntry(steps);
            return record == null ? Double.POSITIVE_INFINITY : record.getValue();
        }
    }
}
