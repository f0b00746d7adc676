package dev.optsh.plan;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Require;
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
        return new Plan(
                other,
                method,
                step,
                averaging,
                stopping,
                batch,
                sampling,
                noise,
                preconditioner,
                start,
                seed,
                observer);
    }

    public Plan with(Method other) {
        return new Plan(
                problem,
                other,
                step,
                averaging,
                stopping,
                batch,
                sampling,
                noise,
                preconditioner,
                start,
                seed,
                observer);
    }

    public Plan with(Step other) {
        return new Plan(
                problem,
                method,
                other,
                averaging,
                stopping,
                batch,
                sampling,
                noise,
                preconditioner,
                start,
                seed,
                observer);
    }

    public Plan with(Averaging other) {
        return new Plan(
                problem, method, step, other, stopping, batch, sampling, noise, preconditioner, start, seed, observer);
    }

    public Plan with(Stopping other) {
        return new Plan(
                problem, method, step, averaging, other, batch, sampling, noise, preconditioner, start, seed, observer);
    }

    public Plan with(Batch other) {
        return new Plan(
                problem,
                method,
                step,
                averaging,
                stopping,
                other,
                sampling,
                noise,
                preconditioner,
                start,
                seed,
                observer);
    }

    public Plan with(Sampling other) {
        return new Plan(
                problem, method, step, averaging, stopping, batch, other, noise, preconditioner, start, seed, observer);
    }

    public Plan with(Preconditioner other) {
        return new Plan(
                problem, method, step, averaging, stopping, batch, sampling, noise, other, start, seed, observer);
    }

    public Plan withNoise(double deviation) {
        Require.nonNegative(deviation, "noise", "noise 0.1");
        return new Plan(
                problem,
                method,
                step,
                averaging,
                stopping,
                batch,
                sampling,
                deviation,
                preconditioner,
                start,
                seed,
                observer);
    }

    /** Starts at the weights of each class in turn, followed by their intercepts or else with those at 0. */
    public Plan from(double[] point) {
        if (!Vectors.isFinite(point)) {
            throw new OptshException(
                    "the start has an entry that is not a finite number", "Start from finite numbers.");
        }
        return new Plan(
                problem,
                method,
                step,
                averaging,
                stopping,
                batch,
                sampling,
                noise,
                preconditioner,
                point.clone(),
                seed,
                observer);
    }

    public Plan withSeed(long other) {
        return new Plan(
                problem,
                method,
                step,
                averaging,
                stopping,
                batch,
                sampling,
                noise,
                preconditioner,
                start,
                other,
                observer);
    }

    public Plan observedBy(Observer other) {
        return new Plan(
                problem, method, step, averaging, stopping, batch, sampling, noise, preconditioner, start, seed, other);
    }
}
