package dev.optsh.problem;

/** A mean loss or a function, plus penalties. */
public record Objective(Term term, Penalty penalty) {
    public static Objective of(Term term) {
        return new Objective(term, Penalty.NONE);
    }

    public Objective plus(Penalty more) {
        return new Objective(term, penalty.plus(more));
    }

    /** As the language writes it. */
    public String name() {
        return penalty.isNone() ? term.name() : term.name() + " + " + penalty.name();
    }
}
