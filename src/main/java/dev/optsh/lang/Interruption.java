package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Span;

/** Ends a script that was asked to stop. A solve that was cut short has left its result in {@code _}. */
public final class Interruption extends OptshException {
    private static final long serialVersionUID = 1;

    Interruption(Span next) {
        super("interrupted", "Nothing from here on was run.", next.place());
    }
}
