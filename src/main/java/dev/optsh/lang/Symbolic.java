package dev.optsh.lang;

import dev.optsh.formula.Node;
import dev.optsh.formula.Nodes;
import dev.optsh.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A number or a vector inside a formula, whose entries may depend on the formula's variables. */
record Symbolic(List<Node> entries, boolean isVector) {
    static Symbolic number(Node node) {
        return new Symbolic(List.of(node), false);
    }

    static Symbolic vector(List<Node> entries) {
        return new Symbolic(entries, true);
    }

    static Symbolic of(Operand constant) {
        if (constant.value() instanceof Value.Vec || constant.value() instanceof Value.Items) {
            List<Node> entries = new ArrayList<>();
            for (Operand item : constant.items()) {
                entries.add(literal(item));
            }
            return vector(entries);
        }
        if (constant.value() instanceof Value.Mat) {
            throw constant.error(
                    "in a formula, a matrix can only multiply a vector", "Write `" + constant.text() + " @ w`.");
        }
        return number(literal(constant));
    }

    private static Node literal(Operand item) {
        return Nodes.of(item.value() instanceof Value.Bool truth ? (truth.value() ? 1 : 0) : item.number());
    }

    int size() {
        return entries.size();
    }

    /** Entry i of a vector; a number stands for every entry. */
    Node get(int i) {
        return entries.get(isVector ? i : 0);
    }

    /** The number that this is; a vector of one entry will do. */
    Node single(Span where) {
        if (size() != 1) {
            throw where.error(
                    "this must be one number, but it is a vector of " + size(),
                    "Reduce it with sum(…), mean(…), norm(…) or max(…).");
        }
        return entries.get(0);
    }

    /** A value of the same shape, which lets the interpreter answer {@code len}. */
    Value placeholder() {
        return isVector ? Value.of(new double[size()]) : Value.of(0);
    }

    Symbolic map(UnaryOperator<Node> operation) {
        List<Node> results = new ArrayList<>(size());
        for (Node entry : entries) {
            results.add(operation.apply(entry));
        }
        return new Symbolic(results, isVector);
    }

    /** Entry by entry. */
    Symbolic zip(Symbolic other, Span where, BinaryOperator<Node> operation) {
        int size = sizeWith(other, where);
        List<Node> results = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            results.add(operation.apply(get(i), other.get(i)));
        }
        return new Symbolic(results, isVector || other.isVector);
    }

    /** Takes this as truths, and chooses entry by entry. */
    Symbolic choose(Symbolic yes, Symbolic no, Span where) {
        Symbolic shape = zip(yes, where, (a, b) -> a).zip(no, where, (a, b) -> a);
        List<Node> results = new ArrayList<>();
        for (int i = 0; i < shape.size(); i++) {
            results.add(Nodes.where(get(i), yes.get(i), no.get(i)));
        }
        return new Symbolic(results, shape.isVector);
    }

    /** Joins the entries in pairs, and those in pairs, so that a long vector makes a shallow formula. */
    Node reduce(BinaryOperator<Node> operation) {
        if (size() == 1) {
            return get(0);
        }
        return operation.apply(
                vector(entries.subList(0, size() / 2)).reduce(operation),
                vector(entries.subList(size() / 2, size())).reduce(operation));
    }

    int sizeWith(Symbolic other, Span where) {
        if (isVector && other.isVector && size() != other.size()) {
            throw where.error(
                    "these vectors have " + size() + " and " + other.size() + " entries",
                    "Give them one length; that of the weights comes from `from`.");
        }
        return isVector ? size() : other.size();
    }
}
