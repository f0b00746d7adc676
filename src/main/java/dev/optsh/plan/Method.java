package dev.optsh.plan;

import dev.optsh.problem.Instance;
import java.util.Optional;

/** An optimisation method's settings. It keeps no state: each run has its own {@link Iteration}. */
public interface Method {
    /** As the language writes it: {@code heavyball(momentum=0.9)}. */
    String name();

    Recurrence recurrence();

    /** Whether it draws one row per step unless told otherwise, and so stops after ten epochs. */
    default boolean samplesRows() {
        return false;
    }

    /** Whether a solver that tunes itself has a use for a written {@code step}. Otherwise one is refused. */
    default boolean takesStep() {
        return false;
    }

    /** Throws if it cannot take this problem with these clauses, saying why and naming a method that can. */
    default void check(Plan plan, Instance instance) {}

    /** For a method that hands the work to another, as {@code auto} does: to which, and why. */
    default Optional<Choice> choose(Plan plan, Instance instance) {
        return Optional.empty();
    }

    record Choice(Method method, String reason) {}

    Iteration start(Run run);
}
