package dev.optsh.formula;

import dev.optsh.formula.Node.Abs;
import dev.optsh.formula.Node.Apply;
import dev.optsh.formula.Node.Branch;
import dev.optsh.formula.Node.Chain;
import dev.optsh.formula.Node.Literal;
import dev.optsh.formula.Node.Max;
import dev.optsh.formula.Node.Norm;
import dev.optsh.formula.Node.Power;
import dev.optsh.formula.Node.Product;
import dev.optsh.formula.Node.Quotient;
import dev.optsh.formula.Node.Sum;
import dev.optsh.formula.Node.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes nodes. It works out what is constant and knows a few idioms, such as log(1 + exp(x)), but never regroups
 * arithmetic: a formula rounds as it was written.
 */
public final class Nodes {
    public static final Node ZERO = new Literal(0);
    public static final Node ONE = new Literal(1);

    private Nodes() {}

    public static Node of(double number) {
        return new Literal(number);
    }

    /** The variables 0 … count − 1. */
    public static List<Node> variables(int count) {
        List<Node> variables = new ArrayList<>(count);
        for (int j = 0; j < count; j++) {
            variables.add(new Variable(j));
        }
        return List.copyOf(variables);
    }

    public static Node plus(Node a, Node b) {
        return dot(new double[] {1, 1}, List.of(a, b));
    }

    public static Node minus(Node a, Node b) {
        return dot(new double[] {1, -1}, List.of(a, b));
    }

    public static Node negate(Node x) {
        return scale(-1, x);
    }

    public static Node scale(double factor, Node x) {
        return dot(new double[] {factor}, List.of(x));
    }

    public static Node sum(List<Node> terms) {
        double[] ones = new double[terms.size()];
        Arrays.fill(ones, 1);
        return dot(ones, terms);
    }

    /** Σ factor·term, without the terms that are 0. */
    public static Node dot(double[] factors, List<Node> terms) {
        double[] kept = new double[factors.length];
        List<Node> inputs = new ArrayList<>(factors.length);
        for (int i = 0; i < factors.length; i++) {
            double factor = factors[i];
            Node term = terms.get(i);
            // A factor ±1 merges with another without rounding.
            if (term instanceof Sum inner
                    && inner.factors().length == 1
                    && (Math.abs(factor) == 1 || Math.abs(inner.factors()[0]) == 1)) {
                factor *= inner.factors()[0];
                term = inner.inputs().get(0);
            }
            if (factor != 0 && !is(term, 0)) {
                kept[inputs.size()] = factor;
                inputs.add(term);
            }
        }
        if (inputs.isEmpty()) {
            return ZERO;
        }
        return inputs.size() == 1 && kept[0] == 1
                ? inputs.get(0)
                : folded(new Sum(Arrays.copyOf(kept, inputs.size()), List.copyOf(inputs)));
    }

    public static Node times(Node a, Node b) {
        if (a instanceof Literal factor) {
            return scale(factor.number(), b);
        }
        if (b instanceof Literal factor) {
            return scale(factor.number(), a);
        }
        return same(a, b) ? power(a, of(2)) : new Product(a, b);
    }

    static Node chain(Node a, Node b) {
        if (b instanceof Branch choice && choosesLiterals(choice)) {
            return branch(
                    choice.test(), times(a, choice.negative()), times(a, choice.zero()), times(a, choice.positive()));
        }
        if (a instanceof Literal || b instanceof Literal) {
            return times(a, b);
        }
        return new Chain(a, b);
    }

    private static boolean choosesLiterals(Branch choice) {
        return choice.negative() instanceof Literal
                && choice.zero() instanceof Literal
                && choice.positive() instanceof Literal;
    }

    public static Node divide(Node above, Node below) {
        Node exponent = above instanceof Literal ? exponentOfOnePlusExp(below) : null;
        return exponent != null
                ? times(above, apply(Elementary.SIGMOID, negate(exponent)))
                : folded(new Quotient(above, below));
    }

    public static Node power(Node base, Node exponent) {
        if (is(exponent, 0) || is(exponent, 1)) {
            return is(exponent, 0) ? ONE : base;
        }
        if (is(exponent, 2) && base instanceof Norm norm) {
            List<Node> squares = new ArrayList<>();
            for (Node input : norm.inputs()) {
                squares.add(power(input, exponent));
            }
            return sum(squares);
        }
        return folded(new Power(base, exponent));
    }

    public static Node apply(Elementary function, Node x) {
        Node exponent = function == Elementary.LOG ? exponentOfOnePlusExp(x) : null;
        if (exponent != null) {
            return new Apply(Elementary.SOFTPLUS, exponent);
        }
        List<Node> roots = new ArrayList<>();
        if (function == Elementary.SQRT && !(x instanceof Literal) && addRoots(1, x, roots)) {
            return norm(roots);
        }
        return folded(new Apply(function, x));
    }

    public static Node norm(List<Node> entries) {
        return entries.size() == 1 ? abs(entries.get(0)) : folded(new Norm(List.copyOf(entries)));
    }

    public static Node abs(Node x) {
        return folded(new Abs(x));
    }

    public static Node max(Node a, Node b) {
        return folded(new Max(a, b));
    }

    public static Node min(Node a, Node b) {
        return negate(max(negate(a), negate(b)));
    }

    public static Node branch(Node test, Node negative, Node zero, Node positive) {
        if (test instanceof Literal literal && !Double.isNaN(literal.number())) {
            return literal.number() > 0 ? positive : literal.number() < 0 ? negative : zero;
        }
        return same(negative, zero) && same(zero, positive) ? zero : new Branch(test, negative, zero, positive);
    }

    /** {@code yes} where the truth holds, else {@code no}. */
    public static Node where(Node truth, Node yes, Node no) {
        if (truth instanceof Branch choice && choosesLiterals(choice)) {
            return branch(
                    choice.test(),
                    where(choice.negative(), yes, no),
                    where(choice.zero(), yes, no),
                    where(choice.positive(), yes, no));
        }
        return branch(truth, yes, no, yes);
    }

    static boolean is(Node node, double number) {
        return node instanceof Literal literal && literal.number() == number;
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean same(Node a, Node b) {
        return a == b || (a instanceof Literal literal && is(b, literal.number()));
    }

    /** The x of 1 + exp(x), if the node has that form. */
    private static @Nullable Node exponentOfOnePlusExp(Node node) {
        if (node instanceof Sum sum && Arrays.equals(sum.factors(), new double[] {1, 1})) {
            for (int i = 0; i < 2; i++) {
                if (is(sum.inputs().get(1 - i), 1)
                        && sum.inputs().get(i) instanceof Apply exp
                        && exp.function() == Elementary.EXP) {
                    return exp.argument();
                }
            }
        }
        return null;
    }

    /** Whether factor·node is a sum of squares; if so, what was squared is added to the roots. */
    private static boolean addRoots(double factor, Node node, List<Node> roots) {
        if (node instanceof Sum sum && roots.size() < Graph.MAX_NODES) {
            for (int i = 0; i < sum.factors().length; i++) {
                if (!addRoots(factor * sum.factors()[i], sum.inputs().get(i), roots)) {
                    return false;
                }
            }
            return true;
        }
        if (node instanceof Literal literal && factor * literal.number() >= 0) {
            return roots.add(of(Math.sqrt(factor * literal.number())));
        }
        return factor > 0
                && node instanceof Power square
                && is(square.exponent(), 2)
                && roots.add(scale(Math.sqrt(factor), square.base()));
    }

    private static Node folded(Node node) {
        List<Node> inputs = node.inputs();
        for (Node input : inputs) {
            if (!(input instanceof Literal)) {
                return node;
            }
        }
        double[] slots = new double[inputs.size()];
        int[] at = new int[slots.length];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = ((Literal) inputs.get(i)).number();
            at[i] = i;
        }
        return of(node.value(slots, at));
    }
}
