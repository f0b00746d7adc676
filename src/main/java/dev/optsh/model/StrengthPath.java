package dev.optsh.model;

import dev.optsh.plan.Monitor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

/** A solution for each plan of a sweep, in the sweep's order. A run that diverged has no model. */
public record StrengthPath(Sweep sweep, List<Outcome> outcomes, List<Optional<Model>> models, double seconds) {
    /** {@code progress} hears the share that is done. */
    public static StrengthPath of(Sweep sweep, Monitor monitor, DoubleConsumer progress) {
        long start = System.nanoTime();
        Outcome[] outcomes = new Outcome[sweep.size()];
        List<Optional<Model>> models = new ArrayList<>(Collections.nCopies(sweep.size(), Optional.empty()));
        AtomicInteger done = new AtomicInteger();
        Walk.along(sweep, sweep.data(), monitor, (k, outcome, model) -> {
            outcomes[k] = outcome;
            models.set(k, model);
            progress.accept((double) done.incrementAndGet() / sweep.size());
        });
        return new StrengthPath(
                sweep, List.of(outcomes), List.copyOf(models), (double) (System.nanoTime() - start) / 1e9);
    }
}
