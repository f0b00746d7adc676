package dev.optsh.model;

import dev.optsh.plan.Monitor;
import dev.optsh.plan.Plan;
import java.util.Optional;

/** One run among several, for which a missed target is something to report and no reason to stop the rest. */
record Attempt(Result result, Optional<String> miss) {
    static Attempt of(Plan plan, Monitor monitor) {
        try {
            return new Attempt(Minimizer.run(plan, monitor), Optional.empty());
        } catch (MissedTarget missed) {
            return new Attempt(missed.best(), Optional.of(missed.reason()));
        }
    }
}
