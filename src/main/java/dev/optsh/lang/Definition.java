package dev.optsh.lang;

import dev.optsh.problem.Term;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Statement;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@code loss} or {@code function} as it was defined. */
public final class Definition {
    private final Statement.Define syntax;
    private final Scope scope;
    private final Map<String, Value> givens;
    private @Nullable Term term;

    public Definition(Statement.Define syntax, Scope scope, Map<String, Value> givens) {
        this.syntax = syntax;
        this.scope = scope;
        this.givens = givens;
        // A bad declaration is an error here, even if the definition is never minimised.
        Lowering.givens(this);
    }

    public Statement.Define syntax() {
        return syntax;
    }

    /** The variables as they stood at the definition. */
    public Scope scope() {
        return scope;
    }

    /** Each declared fact: a number, or true for a bare word such as {@code classification}. */
    public Map<String, Value> givens() {
        return givens;
    }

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

    /** The definition as something to minimise. It is compiled on first use, since many are only ever called. */
    public synchronized Term term() {
        if (term == null) {
            term = isLoss() ? Lowering.loss(this) : Lowering.function(this);
        }
        return term;
    }
}
