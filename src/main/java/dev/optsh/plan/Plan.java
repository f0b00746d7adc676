package dev.optsh.plan;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Require;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One {@code minimize} as written, by text or by the builder. What is null was left to the defaults. */
@SuppressWarnings("ArrayRecordComponent")
public record Plan(
        Problem problem,
        @Nullable Method method,
        @Nullable Step step,
        @Nullable Averaging averaging,
        Stopping stopping,
        @Nullable Batch batch,
        @Nullable Sampling sampling,
        double noise,
        @Nullable Preconditioner preconditioner,
        double @Nullable [] start,
        long seed,
        @Nullable Observer observer) {
    public static Plan of(Problem problem) {
        return new Plan(problem, null, null, null, Stopping.UNSAID, null, null, 0, null, null, 0, null);
    }

    public Plan solving(Problem other) {
        return changed(draft -> draft.problem = other);
    }

    public Plan with(Method other) {
        return changed(draft -> draft.method = other);
    }

    public Plan with(Step other) {
        return changed(draft -> draft.step = other);
    }

    public Plan with(Averaging other) {
        return changed(draft -> draft.averaging = other);
    }

    public Plan with(Stopping other) {
        return changed(draft -> draft.stopping = other);
    }

    public Plan with(Batch other) {
        return changed(draft -> draft.batch = other);
    }

    public Plan with(Sampling other) {
        return changed(draft -> draft.sampling = other);
    }

    public Plan with(Preconditioner other) {
        return changed(draft -> draft.preconditioner = other);
    }

    public Plan withNoise(double deviation) {
        Require.nonNegative(deviation, "noise", "noise 0.1");
        return changed(draft -> draft.noise = deviation);
    }

    /** Starts at the weights of each class in turn, followed by their intercepts or else with those at 0. */
    public Plan from(double[] point) {
        if (!Vectors.isFinite(point)) {
            throw new OptshException(
                    "the start has an entry that is not a finite number", "Start from finite numbers.");
        }
        return changed(draft -> draft.start = point.clone());
    }

    public Plan withSeed(long other) {
        return changed(draft -> draft.seed = other);
    }

    public Plan observedBy(Observer other) {
        return changed(draft -> draft.observer = other);
    }

    private Plan changed(Consumer<Draft> change) {
        Draft d = new Draft();
        change.accept(d);
        return new Plan(
                d.problem,
                d.method,
                d.step,
                d.averaging,
                d.stopping,
                d.batch,
                d.sampling,
                d.noise,
                d.preconditioner,
                d.start,
                d.seed,
                d.observer);
    }

    private final class Draft {
        Problem problem = problem();

        @Nullable
        Method method = method();

        @Nullable
        Step step = step();

        @Nullable
        Averaging averaging = averaging();

        Stopping stopping = stopping();

        @Nullable
        Batch batch = batch();

        @Nullable
        Sampling sampling = sampling();

        double noise = noise();

        @Nullable
        Preconditioner preconditioner = preconditioner();

        double @Nullable [] start = start();
        long seed = seed();

        @Nullable
        Observer observer = observer();
    }
}
