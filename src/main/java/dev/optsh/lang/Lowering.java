package dev.optsh.lang;

import dev.optsh.formula.Node;
import dev.optsh.formula.UserLoss;
import dev.optsh.formula.Written;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Step;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Givens;
import dev.optsh.problem.Givens.Word;
import dev.optsh.problem.Term;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Span;
import dev.optsh.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Turns definitions and steps into formulas. */
final class Lowering {
    private Lowering() {}

    static Term loss(Definition definition) {
        List<Expr.Name> parameters = definition.parameters();
        if (parameters.size() != 2) {
            throw definition
                    .syntax()
                    .name()
                    .span()
                    .error(
                            "a loss has two parameters, the prediction and the label",
                            "Write `loss " + definition.name() + "(p, y) = …`.");
        }
        Node formula = new Tracer(definition.scope())
                .with(parameters.get(0).name(), Symbolic.number(new Node.Variable(0)))
                .with(parameters.get(1).name(), Symbolic.number(new Node.Variable(1)))
                .number(definition.body());
        if (!UserLoss.usesPrediction(formula)) {
            throw definition
                    .body()
                    .span()
                    .error(
                            "this loss does not depend on the prediction, so there is nothing to learn",
                            "Use its first parameter, " + parameters.get(0).name() + ".");
        }
        return new UserLoss(written(definition, formula));
    }

    static Term function(Definition definition) {
        if (definition.parameters().size() != 1) {
            throw new OptshException(
                    definition.name() + " has " + definition.parameters().size()
                            + " parameters, but only a function of one vector can be minimised",
                    "Write `function " + definition.name() + "(w) = …` with w[0], w[1] and so on.");
        }
        return new DefinedFunction(definition);
    }

    static Step.Formula step(Expr expression, Scope scope) {
        StepBinder binder = new StepBinder(expression, scope);
        return new Step.Formula(expression.span().text(), binder.variables(), binder);
    }

    static Written written(Definition definition, Node formula) {
        return new Written(
                definition.name(),
                definition.parameters().get(0).name(),
                text(definition),
                formula,
                givens(definition));
    }

    /** The body on one line. */
    static String text(Definition definition) {
        return String.join(
                " ", definition.body().span().text().lines().map(String::strip).toList());
    }

    /** What may follow {@code given}. */
    static List<String> givenNames(boolean isLoss) {
        List<String> names = new ArrayList<>(Givens.symbols());
        if (isLoss) {
            names.retainAll(List.of("rho", "beta", "lambda"));
        } else {
            names.remove(Constant.BETA_ROW.symbol());
        }
        names.addAll(isLoss ? List.of("convex", "smooth", "classification") : List.of("convex", "smooth"));
        return names;
    }

    static Givens givens(Definition definition) {
        Givens givens = Givens.NONE;
        List<String> allowed = givenNames(definition.isLoss());
        for (Statement.Given given : definition.syntax().givens()) {
            String name = given.name().name();
            if (!allowed.contains(name)) {
                throw given.name()
                        .span()
                        .error(
                                name + " cannot be declared of a " + (definition.isLoss() ? "loss" : "function"),
                                "Declare any of " + String.join(", ", allowed) + ".");
            }
            Span span =
                    given.value() == null ? given.name().span() : given.value().span();
            Operand value = new Operand(definition.givens().getOrDefault(name, Value.none()), span, "`" + name + "`");
            try {
                givens = declare(givens, name, value);
            } catch (OptshException refusal) {
                throw span.error(refusal.reason(), refusal.cure());
            }
        }
        return givens;
    }

    private static Givens declare(Givens givens, String name, Operand value) {
        Optional<Constant> constant = Constant.named(name);
        if (constant.isPresent()) {
            return givens.with(constant.get(), value.number());
        }
        return value.bool() ? givens.with(Word.valueOf(name.toUpperCase(Locale.ROOT))) : givens;
    }
}
