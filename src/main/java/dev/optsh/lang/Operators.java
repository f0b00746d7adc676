package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Operator;

/** Which types each binary operator takes, for the checker and the interpreter alike, and what it does to them. */
final class Operators {
    private Operators() {}

    /** The type of the result; throws where the operator cannot take these operands. */
    static Type type(Expr.Binary at, Type left, Type right) {
        Operator operator = at.operator();
        if (operator.isLogical()) {
            requireTruth(at.left(), left, "`" + operator.symbol() + "`");
            requireTruth(at.right(), right, "`" + operator.symbol() + "`");
            return left == Type.BOOLEAN && right == Type.BOOLEAN ? Type.BOOLEAN : Type.ANY;
        }
        if (operator == Operator.MINUS && right == Type.PENALTY) {
            throw at.right()
                    .span()
                    .error(
                            "subtracting " + at.right().span().text()
                                    + " adds a concave term, so the objective is not convex",
                            "Add the penalty with `+`.");
        }
        if (operator == Operator.EQUAL || operator == Operator.NOT_EQUAL) {
            return left == right && left != Type.ANY ? Type.BOOLEAN : Type.ANY;
        }
        if (left == Type.ANY || right == Type.ANY) {
            return Type.ANY;
        }
        if (operator.isComparison()) {
            if (isNumeric(left) && isNumeric(right)) {
                return left == Type.NUMBER && right == Type.NUMBER ? Type.BOOLEAN : Type.LIST;
            }
            if (left == Type.STRING && right == Type.STRING) {
                return Type.BOOLEAN;
            }
            throw mismatch(at, left, right);
        }
        return arithmeticType(at, left, right);
    }

    private static Type arithmeticType(Expr.Binary at, Type left, Type right) {
        Operator operator = at.operator();
        if (operator == Operator.MATMUL) {
            if (isNumeric(left) && isNumeric(right) && left != Type.NUMBER && right != Type.NUMBER) {
                return left != right ? Type.VECTOR : left == Type.VECTOR ? Type.NUMBER : Type.MATRIX;
            }
        } else if (isNumeric(left) && isNumeric(right)) {
            if (left == right || left == Type.NUMBER || right == Type.NUMBER) {
                return left == Type.NUMBER ? right : left;
            }
        } else if (left == Type.PENALTY || right == Type.PENALTY) {
            Type other = left == Type.PENALTY ? right : left;
            if (operator == Operator.PLUS && (other == Type.PENALTY || Type.PROBLEM.accepts(other))) {
                return other == Type.FUNCTION ? Type.OBJECTIVE : other;
            }
            if (operator == Operator.TIMES && other == Type.NUMBER) {
                return Type.PENALTY;
            }
        } else if (operator == Operator.PLUS && left == Type.STRING && right == Type.STRING) {
            return Type.STRING;
        }
        throw mismatch(at, left, right);
    }

    /** A boolean, or a list of them from an elementwise comparison. */
    static void requireTruth(Expr at, Type type, String role) {
        if (type != Type.BOOLEAN && type != Type.LIST && type != Type.ANY) {
            throw Operand.mismatch(at.span(), role, Type.BOOLEAN.phrase(), type);
        }
    }

    static boolean isNumeric(Type type) {
        return type == Type.NUMBER || type == Type.VECTOR || type == Type.MATRIX;
    }

    private static OptshException mismatch(Expr.Binary at, Type left, Type right) {
        String cure;
        if (left == Type.STRING || right == Type.STRING) {
            cure = "Strings join with `+`; turn anything else into one with `str(…)`.";
        } else if (Type.PROBLEM.accepts(left) || Type.PROBLEM.accepts(right) || left == Type.PENALTY) {
            cure = "An objective is one loss or function plus penalties. Define any other with `loss` or `function`.";
        } else if (isNumeric(left) && isNumeric(right)) {
            cure = "`@` is the matrix or dot product; the other operators work entry by entry.";
        } else if (left == Type.RESULT || right == Type.RESULT) {
            cure = "Take a field of the result, such as `.objective` or `.w`.";
        } else {
            cure = "It works on numbers, vectors and matrices.";
        }
        return at.span()
                .error(
                        "`" + at.operator().symbol() + "` cannot take " + left.phrase() + " and " + right.phrase(),
                        cure);
    }

    static Value apply(Expr.Binary at, Value left, Value right) {
        Operator operator = at.operator();
        if (left instanceof Value.Num a
                && right instanceof Value.Num b
                && !operator.isLogical()
                && operator != Operator.MATMUL) {
            return operator.isComparison()
                    ? Value.of(Comparisons.holds(operator, a.value(), b.value()))
                    : Value.of(Arithmetic.apply(operator, a.value(), b.value()));
        }
        refuseAbsent(at, at.left(), left, right);
        refuseAbsent(at, at.right(), right, left);
        Type result = type(at, left.type(), right.type());
        if (operator.isComparison() || operator.isLogical()) {
            return Comparisons.apply(at, left, right);
        }
        if (left instanceof Value.Str a && right instanceof Value.Str b) {
            Arithmetic.requireRoom((double) a.value().length() + b.value().length(), at.span());
            return Value.of(a.value() + b.value());
        }
        if (isNumeric(result)) {
            return Arithmetic.apply(at, left, right);
        }
        return right instanceof Value.PenaltyValue penalty
                ? penalize(new Operand(left, at.left().span(), "`+`"), penalty.penalty())
                : penalize(new Operand(right, at.right().span(), "`+`"), ((Value.PenaltyValue) left).penalty());
    }

    /** Only a test against the word {@code none} may meet an absent number. */
    private static void refuseAbsent(Expr.Binary at, Expr side, Value value, Value other) {
        boolean tests = at.operator() == Operator.EQUAL || at.operator() == Operator.NOT_EQUAL;
        if (value instanceof Value.None && !(tests && (side instanceof Expr.None || !isNumeric(other.type())))) {
            throw new Operand(value, side.span(), "`" + at.operator().symbol() + "`").mismatch(Type.NUMBER.phrase());
        }
    }

    private static Value penalize(Operand other, Penalty penalty) {
        if (other.value() instanceof Value.Num factor) {
            return Value.of(new Penalty(factor.value() * penalty.l2(), factor.value() * penalty.l1()));
        }
        if (other.value() instanceof Value.PenaltyValue first) {
            return Value.of(first.penalty().plus(penalty));
        }
        if (other.value() instanceof Value.ProblemValue stored) {
            Problem problem = stored.problem();
            return Value.of(problem.minimizing(problem.objective().plus(penalty)));
        }
        return Value.of(other.objective().plus(penalty));
    }
}
