package dev.optsh.lang;

import dev.optsh.syntax.Expr;
import java.util.Optional;

/** The user's variables as an expression sees them, and the means to work out its parts. */
public interface Scope {
    /** A variable of the user's. The catalogue is not searched. */
    Optional<Value> variable(String name);

    Value evaluate(Expr expression);

    /** This scope with one variable more. */
    Scope with(String name, Value value);
}
