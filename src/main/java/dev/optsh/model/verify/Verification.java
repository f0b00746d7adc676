package dev.optsh.model.verify;

import dev.optsh.data.Dataset;
import dev.optsh.model.Optimum;
import dev.optsh.model.Result;
import dev.optsh.plan.Monitor;
import dev.optsh.theory.Promise;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/**
 * A result's run, repeated over seeds and measured against what was promised.
 *
 * @param promise the one that was tested, as it stands at the last step
 * @param whyNoPromise empty if there is a promise
 * @param failures every way in which a guarantee was broken
 */
public record Verification(
        Result result,
        int runs,
        Promise.Quantity quantity,
        Optional<Promise> promise,
        String whyNoPromise,
        Optimum optimum,
        List<Checkpoint> checkpoints,
        Optional<Rate> rate,
        List<String> failures) {

    /** The quantity after so many steps, over the seeds. */
    public record Checkpoint(long steps, double mean, double standardError, OptionalDouble bound) {}

    /**
     * What to try.
     *
     * @param theorem whose promise to test; by default the best one's
     * @param population where to draw fresh rows for a run with {@code sample once}
     */
    public record Options(int repeat, Optional<String> theorem, Optional<Dataset> population) {
        public static final Options USUAL = new Options(20, Optional.empty(), Optional.empty());
    }

    public static Verification of(Result result, Options options, Monitor monitor) {
        return new Experiment(result, options, monitor).run();
    }

    public boolean holds() {
        return failures.isEmpty();
    }

    public double[] column(ToDoubleFunction<Checkpoint> number) {
        return checkpoints.stream().mapToDouble(number).toArray();
    }
}
