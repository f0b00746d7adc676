package dev.optsh.lang;

import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Statement;
import dev.optsh.view.Text;
import java.util.LinkedHashSet;
import java.util.Set;

/** Runs one {@code assert}, keeping both sides of each comparison that fails, for the message. */
final class Assertion {
    private static final int LONGEST_VALUE = 300;

    private final Statement.Assert statement;
    private final Evaluator evaluator;
    private final Set<String> values = new LinkedHashSet<>();

    Assertion(Statement.Assert statement, Evaluator evaluator) {
        this.statement = statement;
        this.evaluator = evaluator;
    }

    void verify() {
        Expr condition = statement.condition();
        if (!holds(condition, evaluate(condition))) {
            Expr message = statement.message();
            throw new FailedAssertion(
                    condition.span(),
                    "the assertion failed" + (message == null ? "" : ": " + Display.plain(evaluator.evaluate(message))),
                    String.join("\n", values));
        }
    }

    private Value evaluate(Expr expression) {
        if (!(expression instanceof Expr.Binary binary)) {
            return evaluator.evaluate(expression);
        }
        if (binary.operator().isLogical()) {
            Value left = evaluate(binary.left());
            return Evaluator.decides(binary, left) ? left : Operators.apply(binary, left, evaluate(binary.right()));
        }
        Value left = evaluator.evaluate(binary.left());
        Value right = evaluator.evaluate(binary.right());
        Value outcome = Operators.apply(binary, left, right);
        if (!holds(binary, outcome)) {
            keep(binary.left(), left, "the left side");
            keep(binary.right(), right, "the right side");
        }
        return outcome;
    }

    private static boolean holds(Expr condition, Value outcome) {
        return Comparisons.all(new Operand(outcome, condition.span(), "`assert`"));
    }

    private void keep(Expr side, Value value, String otherwise) {
        String shown = Text.shortened(Display.literal(value), LONGEST_VALUE);
        String text = side.span().text();
        boolean names =
                !text.equals(shown) && !(side instanceof Expr.Num) && text.length() <= 60 && !text.contains("\n");
        values.add("  " + (names ? text : otherwise) + " is " + shown);
    }
}
