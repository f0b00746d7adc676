package dev.optsh.formula;

import dev.optsh.formula.Node.Literal;
import dev.optsh.formula.Node.Variable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A formula that sees its variables through one linear combination only: profile(⟨direction, w⟩). */
record Ridge(Affine direction, Node profile) {
    private static final Node ARGUMENT = new Variable(0);

    static Optional<Ridge> of(Node formula) {
        Set<Node> affine = Graph.newSet();
        for (Node node : Graph.ordered(List.of(formula))) {
            if (node.inputs().isEmpty() || (Combination.isLinear(node) && affine.containsAll(node.inputs()))) {
                affine.add(node);
            }
        }
        List<Affine> directions = new ArrayList<>();
        IdentityHashMap<Node, Node> profiles = new IdentityHashMap<>();
        for (Node node : Graph.ordered(List.of(formula), node -> !affine.contains(node))) {
            if (!affine.contains(node) || node instanceof Literal) {
                profiles.put(node, node.on(Graph.lookUp(node.inputs(), profiles)));
                continue;
            }
            Affine line = Affine.of(node).orElse(null);
            if (line == null) {
                return Optional.empty();
            }
            if (!line.isConstant()) {
                directions.add(line.direction());
                if (!directions.getLast().equals(directions.get(0))) {
                    return Optional.empty();
                }
            }
            double factor = line.isConstant() ? 0 : line.factors()[0];
            profiles.put(node, Nodes.dot(new double[] {factor, line.offset()}, List.of(ARGUMENT, Nodes.ONE)));
        }
        return directions.stream().findFirst().map(direction -> new Ridge(direction, Graph.lookUp(formula, profiles)));
    }
}
