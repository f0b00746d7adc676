package dev.optsh.solve.certificate;

import dev.optsh.problem.Term;
import java.util.Optional;

/** One way to a lower bound on an instance's optimum. */
interface Prover {
    Certificate prove(double[] point, Hints hints);

    /** Why points near the optimum get no small gap, if they do not. */
    Optional<String> hindrance();

    static Optional<String> unlessConvex(Term term) {
        return switch (term.convexity().verdict()) {
            case NOT_CONVEX -> Optional.of(term.name() + " is not convex");
            case UNKNOWN -> Optional.of(term.name() + " is not known to be convex");
            default -> Optional.empty();
        };
    }
}
