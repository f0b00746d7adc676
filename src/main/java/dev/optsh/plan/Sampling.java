package dev.optsh.plan;

import java.util.Locale;

/** How rows are drawn. */
public enum Sampling {
    /** With replacement, in proportion to weight. */
    IID,
    /** In a new order each epoch. */
    SHUFFLE,
    /** In file order. */
    CYCLIC,
    /** One pass in random order, or in a stream's own, which also ends the run. */
    ONCE;

    /** As the language writes it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
