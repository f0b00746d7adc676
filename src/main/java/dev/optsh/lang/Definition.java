package dev.optsh.lang;

import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Statement;
import java.util.List;
import java.util.Map;

/**
 * A {@code loss} or {@code function} as it was defined.
 *
 * @param scope the variables as they stood at the definition
 * @param givens each declared fact: a number, or true for a bare word such as {@code classification}
 */
public record Definition(Statement.Define syntax, Scope scope, Map<String, Value> givens) {
    public String name() {
        return syntax.name().name();
    }

    public boolean isLoss() {
        return syntax.isLoss();
    }

    public List<Expr.Name> parameters() {
        return syntax.parameters();
    }

    public Expr body() {
        return syntax.body();
    }
}
