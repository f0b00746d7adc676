package dev.optsh.model;

import dev.optsh.solve.Status;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How one run of a sweep ended: a result without its rows and its trace.
 *
 * @param miss why it fell short, if it had only a target
 */
public record Outcome(
        Status status, double objective, OptionalDouble gap, long steps, long nonZero, Optional<String> miss) {
    static Outcome of(Result result, Optional<String> miss) {
        return new Outcome(result.status(), result.objective(), result.gap(), result.steps(), result.nonZero(), miss);
    }
}
