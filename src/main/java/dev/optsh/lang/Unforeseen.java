package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Span;

/** A Java exception that escaped from a statement, with that statement's place. It is this one's cause. */
public final class Unforeseen extends OptshException {
    private static final long serialVersionUID = 1;

    Unforeseen(Span statement, RuntimeException cause) {
        super(
                "Java code failed with " + cause,
                "Unless that code is yours, this is a bug in optsh. Set OPTSH_DEBUG=1 to see where it happened.",
                statement.place());
        initCause(cause);
    }
}
