package dev.optsh.formula;

import dev.optsh.formula.Node.Abs;
import dev.optsh.formula.Node.Apply;
import dev.optsh.formula.Node.Branch;
import dev.optsh.formula.Node.Chain;
import dev.optsh.formula.Node.Choice;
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
import java.util.IdentityHashMap;
import java.util.List;

/** Differentiates formulas into formulas. Every rule is in {@link #partial}. */
final class Derivatives {
    private Derivatives() {}

    /** The terms of a sum, as they are found. */
    private static final class Terms {
        private final List<Node> nodes = new ArrayList<>(1);
        private double[] factors = new double[1];

        void add(double factor, Node node) {
            if (nodes.size() == factors.length) {
                factors = Arrays.copyOf(factors, 2 * factors.length);
            }
            factors[nodes.size()] = factor;
            nodes.add(node);
        }

        Node sum() {
            return Nodes.dot(Arrays.copyOf(factors, nodes.size()), nodes);
        }
    }

    /** The derivatives in the first {@code count} variables, by reverse accumulation. At a tie they follow one branch. */
    static List<Node> gradient(Node formula, int count) {
        List<Terms> ofVariables = new ArrayList<>();
        for (int j = 0; j < count; j++) {
            ofVariables.add(new Terms());
        }
        List<Node> order = Graph.ordered(List.of(formula));
        IdentityHashMap<Node, Terms> adjoints = new IdentityHashMap<>();
        for (Node node : order) {
            boolean wanted = node instanceof Variable variable && variable.index() < count;
            adjoints.put(node, wanted ? ofVariables.get(((Variable) node).index()) : new Terms());
        }
        Graph.lookUp(formula, adjoints).add(1, Nodes.ONE);
        for (int k = order.size() - 1; k >= 0; k--) {
            Node node = order.get(k);
            List<Node> inputs = node.inputs();
            Node adjoint =
                    inputs.isEmpty() ? Nodes.ZERO : Graph.lookUp(node, adjoints).sum();
            for (int i = 0; i < inputs.size(); i++) {
                Terms terms = Graph.lookUp(inputs.get(i), adjoints);
                if (node instanceof Sum sum) {
                    terms.add(sum.factors()[i], adjoint);
                } else if (!(inputs.get(i) instanceof Literal)) {
                    terms.add(1, Nodes.chain(adjoint, partial(node, i)));
                }
            }
        }
        return ofVariables.stream().map(Terms::sum).toList();
    }

    /** The derivative in variable 0. */
    static Node slope(Node formula) {
        return gradient(formula, 1).get(0);
    }

    /**
     * The formula with every tie decided as it would be a little way along the direction, which has a node for each
     * variable. Deciding all ties from one side keeps them consistent: the gradient is then a limit of true gradients.
     */
    static Node leaning(Node formula, List<Node> direction) {
        IdentityHashMap<Node, Node> rates = new IdentityHashMap<>();
        return Graph.rewrite(formula, node -> {
            Node decided = node;
            if (node instanceof Choice choice) {
                Branch branch = choice.asBranch();
                Node test = branch.test();
                Node ahead = Nodes.branch(test, test, rate(test, direction, rates), test);
                decided = Nodes.branch(ahead, branch.negative(), branch.zero(), branch.positive());
            }
            // Taken now, while those of its inputs are known, so that the recursion stays shallow.
            rate(decided, direction, rates);
            return decided;
        });
    }

    /** The derivative along the direction. */
    private static Node rate(Node node, List<Node> direction, IdentityHashMap<Node, Node> known) {
        Node rate = node instanceof Variable variable ? direction.get(variable.index()) : known.get(node);
        if (rate == null) {
            Terms terms = new Terms();
            List<Node> inputs = node.inputs();
            for (int i = node instanceof Branch ? 1 : 0; i < inputs.size(); i++) {
                Node inner = rate(inputs.get(i), direction, known);
                if (node instanceof Sum sum) {
                    terms.add(sum.factors()[i], inner);
                } else {
                    terms.add(1, Nodes.chain(inner, partial(node, i)));
                }
            }
            rate = terms.sum();
            known.put(node, rate);
        }
        return rate;
    }

    /** The derivative of a node other than a sum in its i-th input. */
    private static Node partial(Node node, int i) {
        return switch (node) {
            case Product _, Chain _ -> node.inputs().get(1 - i);
            case Quotient quotient -> Nodes.divide(i == 0 ? Nodes.ONE : Nodes.negate(node), quotient.below());
            case Power power -> {
                Node lowered = Nodes.power(power.base(), Nodes.minus(power.exponent(), Nodes.ONE));
                yield i == 0
                        ? Nodes.chain(power.exponent(), lowered)
                        : Nodes.chain(node, Nodes.apply(Elementary.LOG, power.base()));
            }
            case Apply apply -> derivative(apply);
            case Norm norm -> Nodes.chain(norm.inputs().get(i), Nodes.divide(Nodes.ONE, node));
            case Abs abs -> bySign(abs.argument(), -1, 1, 1);
            case Max max -> bySign(max.asBranch().test(), i, 1 - i, 1 - i);
            default -> bySign(((Branch) node).test(), i == 1 ? 1 : 0, i == 2 ? 1 : 0, i == 3 ? 1 : 0);
        };
    }

    private static Node bySign(Node test, double negative, double zero, double positive) {
        return Nodes.branch(test, Nodes.of(negative), Nodes.of(zero), Nodes.of(positive));
    }

    private static Node derivative(Apply node) {
        Node x = node.argument();
        return switch (node.function()) {
            case SQRT -> Nodes.divide(Nodes.of(0.5), node);
            case EXP -> node;
            case LOG -> Nodes.divide(Nodes.ONE, x);
            case SIN -> Nodes.apply(Elementary.COS, x);
            case COS -> Nodes.negate(Nodes.apply(Elementary.SIN, x));
            case SOFTPLUS -> Nodes.apply(Elementary.SIGMOID, x);
            case SIGMOID -> Nodes.apply(Elementary.BELL, x);
            case BELL -> Nodes.times(node, Nodes.minus(Nodes.ONE, Nodes.scale(2, Nodes.apply(Elementary.SIGMOID, x))));
        };
    }
}
