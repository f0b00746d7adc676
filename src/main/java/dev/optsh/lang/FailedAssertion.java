package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Span;

/** An {@code assert} that did not hold. In place of a cure it has the values that were compared. */
public final class FailedAssertion extends OptshException {
    private static final long serialVersionUID = 1;

    FailedAssertion(Span condition, String reason, String values) {
        super(reason, values, condition.place());
    }
}
