package dev.optsh.plan;

import java.util.Map;

/** A settled {@link Step}. */
public sealed interface StepRule {
    /**
     * Steps known beforehand.
     *
     * @param names what each name in the text stood for
     */
    record Scheduled(Schedule schedule, String text, Map<String, Double> names, Origin origin) implements StepRule {}

    record LineSearch() implements StepRule {}

    /** The method finds its own. */
    record Own() implements StepRule {}

    enum Origin {
        WRITTEN,
        THEOREM,
        HEURISTIC
    }
}
