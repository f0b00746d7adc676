package dev.optsh.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression, with its place in the script. Brackets leave no node. */
public sealed interface Expr {
    Span span();

    /** The expressions directly inside this one, in the order written. */
    default List<Expr> children() {
        return List.of();
    }

    /** Whether the name occurs anywhere in this expression. */
    default boolean mentions(String name) {
        for (Expr child : children()) {
            if (child.mentions(name)) {
                return true;
            }
        }
        return false;
    }

    record Num(double value, Span span) implements Expr {}

    record Str(String value, Span span) implements Expr {}

    record Bool(boolean value, Span span) implements Expr {}

    record None(Span span) implements Expr {}

    record Name(String name, Span span) implements Expr {
        @Override
        public boolean mentions(String other) {
            return name.equals(other);
        }
    }

    /** {@code [a, b]} */
    record Items(List<Expr> children, Span span) implements Expr {}

    /** {@code from..to}, both included. As an index, it takes a slice. */
    record Range(Expr from, Expr to, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(from, to);
        }
    }

    /** {@code [item for variable in list if filter]} */
    record Comprehension(
            Expr item, Name variable, Expr list, @Nullable Expr filter, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return filter == null ? List.of(item, list) : List.of(item, list, filter);
        }
    }

    record Negate(Expr operand, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(operand);
        }
    }

    record Not(Expr operand, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(operand);
        }
    }

    record Binary(Operator operator, Expr left, Expr right, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(left, right);
        }
    }

    /** An argument of a call; a positional one has no name. */
    record Argument(@Nullable Name name, Expr value) {}

    record Call(Name function, List<Argument> arguments, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            List<Expr> children = new ArrayList<>(List.of(function));
            for (Argument argument : arguments) {
                children.add(argument.value());
            }
            return children;
        }
    }

    /** {@code target[index]}; {@code A[i, j]} is read as {@code A[i][j]}. */
    record Index(Expr target, Expr index, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(target, index);
        }
    }

    /** {@code target.field} */
    record Field(Expr target, Name field, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(target);
        }
    }

    /** {@code objective on data over domain intercept}, with at least one of the three. */
    record Problem(Expr objective, List<Clause> clauses, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return withOperands(objective, clauses);
        }
    }

    record Minimize(Expr objective, List<Clause> clauses, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return withOperands(objective, clauses);
        }
    }

    record Explain(Expr subject, Span span) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(subject);
        }
    }

    /** A {@code java} block; {@code code} spans what stands between its braces. */
    record Java(Span code, Span span) implements Expr {}

    private static List<Expr> withOperands(Expr objective, List<Clause> clauses) {
        List<Expr> children = new ArrayList<>(List.of(objective));
        for (Clause clause : clauses) {
            if (clause.operand() != null) {
                children.add(clause.operand());
            }
        }
        return children;
    }
}
