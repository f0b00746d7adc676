package dev.optsh.lang;

import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Operator;
import java.util.ArrayList;
import java.util.List;

/** Comparisons and logic. They go entry by entry, except that {@code ==} between two lists compares them as wholes. */
final class Comparisons {
    private Comparisons() {}

    static boolean holds(Operator operator, double a, double b) {
        return switch (operator) {
            case LESS -> a < b;
            case LESS_OR_EQUAL -> a <= b;
            case GREATER -> a > b;
            case GREATER_OR_EQUAL -> a >= b;
            case EQUAL -> a == b;
            case NOT_EQUAL -> a != b;
            default -> throw new IllegalArgumentException(operator.symbol());
        };
    }

    static Value apply(Expr.Binary at, Value left, Value right) {
        Operator operator = at.operator();
        boolean listed = left instanceof Value.Sequence || right instanceof Value.Sequence;
        if (operator == Operator.EQUAL || operator == Operator.NOT_EQUAL) {
            return listed && (isScalar(left) || isScalar(right))
                    ? entryByEntry(at, left, right)
                    : Value.of(equal(left, right) == (operator == Operator.EQUAL));
        }
        if (listed) {
            return entryByEntry(at, left, right);
        }
        if (left instanceof Value.Bool a && right instanceof Value.Bool b) {
            return Value.of(operator == Operator.AND ? a.value() && b.value() : a.value() || b.value());
        }
        return Value.of(holds(operator, ((Value.Str) left).value().compareTo(((Value.Str) right).value()), 0));
    }

    private static boolean isScalar(Value value) {
        return value instanceof Value.Num || value instanceof Value.Str || value instanceof Value.Bool;
    }

    private static Value entryByEntry(Expr.Binary at, Value left, Value right) {
        if (left instanceof Value.Sequence a && right instanceof Value.Sequence b && a.size() != b.size()) {
            throw Arithmetic.misfit(at, left, right, "Entry by entry, both sides need the same size.");
        }
        int size = ((Value.Sequence) (left instanceof Value.Sequence ? left : right)).size();
        List<Value> results = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            results.add(Operators.apply(at, entry(left, i), entry(right, i)));
        }
        return new Value.Items(results);
    }

    private static Value entry(Value value, int index) {
        return value instanceof Value.Sequence sequence ? sequence.get(index) : value;
    }

    private static boolean equal(Value left, Value right) {
        if (left instanceof Value.Sequence a && right instanceof Value.Sequence b) {
            boolean same = a.size() == b.size();
            for (int i = 0; same && i < a.size(); i++) {
                same = equal(a.get(i), b.get(i));
            }
            return same;
        }
        if (left instanceof Value.Num a && right instanceof Value.Num b) {
            return a.value() == b.value();
        }
        return left instanceof Value.None ? right instanceof Value.None : left.equals(right);
    }

    static Value not(Operand operand) {
        if (!(operand.value() instanceof Value.Items)) {
            return Value.of(!operand.bool());
        }
        List<Value> results = new ArrayList<>();
        for (Operand item : operand.items()) {
            results.add(not(item));
        }
        return new Value.Items(results);
    }

    /** Whether a boolean, or every one in a list of them, is true. */
    static boolean all(Operand operand) {
        if (!(operand.value() instanceof Value.Items)) {
            return operand.bool();
        }
        boolean all = true;
        for (Operand item : operand.items()) {
            all &= all(item);
        }
        return all;
    }
}
