package dev.optsh.solve;

import java.util.Locale;

/** How a run ended, from best to worst. */
public enum Status {
    CONVERGED,
    BUDGET,
    INTERRUPTED,
    DIVERGED;

    /** As the language writes it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
