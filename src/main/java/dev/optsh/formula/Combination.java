package dev.optsh.formula;

import dev.optsh.formula.Node.Literal;
import dev.optsh.formula.Node.Quotient;
import dev.optsh.formula.Node.Sum;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A formula with its sums and constant factors multiplied out: offset + Σ factor·atom. */
record Combination(double offset, List<Part> parts) {
    record Part(double factor, Node atom) {}

    /** Whether the node is a sum of multiples of its inputs. */
    static boolean isLinear(Node node) {
        return node instanceof Sum || (node instanceof Quotient quotient && quotient.below() instanceof Literal);
    }

    static Combination of(Node formula) {
        List<Node> order = Graph.ordered(List.of(formula), Combination::isLinear);
        IdentityHashMap<Node, Double> factors = new IdentityHashMap<>();
        factors.put(formula, 1.0);
        double offset = 0;
        List<Part> parts = new ArrayList<>();
        for (int k = order.size() - 1; k >= 0; k--) {
            Node node = order.get(k);
            double factor = factors.getOrDefault(node, 0.0);
            switch (node) {
                case Literal literal -> offset += factor * literal.number();
                case Sum sum -> {
                    for (int i = 0; i < sum.factors().length; i++) {
                        factors.merge(sum.inputs().get(i), factor * sum.factors()[i], Double::sum);
                    }
                }
                case Quotient quotient
                when quotient.below() instanceof Literal divisor ->
                    factors.merge(quotient.above(), factor / divisor.number(), Double::sum);
                default -> parts.add(new Part(factor, node));
            }
        }
        return new Combination(offset, parts);
    }
}
