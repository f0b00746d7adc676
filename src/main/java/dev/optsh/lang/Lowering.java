package dev.optsh.lang;

import dev.optsh.plan.Step;
import dev.optsh.problem.Term;
import dev.optsh.syntax.Expr;

/** Turns the expressions of definitions and steps into code. */
@SuppressWarnings("DoNotCallSuggester")
final class Lowering {
    private Lowering() {}

    static Term loss(Definition definition) {
        throw new UnsupportedOperationException(definition.name());
    }

    static Term function(Definition definition) {
        throw new UnsupportedOperationException(definition.name());
    }

    static Step.Formula step(Expr expression, Scope scope) {
        StepBinder binder = new StepBinder(expression, scope);
        return new Step.Formula(expression.span().text(), binder.variables(), binder);
    }
}
