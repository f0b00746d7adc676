package dev.optsh.syntax;

import dev.optsh.linalg.OptshException;

/** A mistake of syntax, names or types, found before anything ran. */
public final class ScriptException extends OptshException {
    private static final long serialVersionUID = 1;

    public ScriptException(Span span, String reason, String cure) {
        super(reason, cure, span.place());
    }

    public ScriptException(OptshException mistake) {
        super(mistake.reason(), mistake.cure(), mistake.place().orElse(null));
    }
}
