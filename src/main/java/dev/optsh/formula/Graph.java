package dev.optsh.formula;

import dev.optsh.formula.Node.Variable;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Walks over nodes, visiting each once however often it is shared. */
public final class Graph {
    /** The most operations in a formula, with its vectors and calls written out. */
    public static final int MAX_NODES = 4_000_000;

    private Graph() {}

    public static OptshException tooLarge() {
        return new OptshException(
                "written out, this formula has more than " + Numbers.count(MAX_NODES) + " operations",
                "Use a loss on a data set, quadratic(A, b), or a function written in Java.");
    }

    /** Every node under the roots, inputs first. */
    static List<Node> ordered(List<Node> roots) {
        List<Node> order = new ArrayList<>();
        Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Node> path = new ArrayDeque<>();
        Deque<Iterator<Node>> rest = new ArrayDeque<>(List.of(roots.iterator()));
        while (!rest.isEmpty()) {
            if (rest.element().hasNext()) {
                Node next = rest.element().next();
                if (seen.add(next)) {
                    path.push(next);
                    rest.push(next.inputs().iterator());
                }
            } else {
                rest.pop();
                if (!path.isEmpty()) {
                    order.add(path.pop());
                }
            }
        }
        return order;
    }

    /** The formula rebuilt from the bottom up, with each node changed after its inputs. */
    static Node rewrite(Node root, UnaryOperator<Node> change) {
        IdentityHashMap<Node, Node> changed = new IdentityHashMap<>();
        for (Node node : ordered(List.of(root))) {
            changed.put(node, change.apply(node.on(lookUp(node.inputs(), changed))));
        }
        return Objects.requireNonNull(changed.get(root));
    }

    /** The formula with variable j replaced by the j-th of the given nodes. */
    static Node substitute(Node root, List<Node> replacements) {
        return rewrite(root, node -> node instanceof Variable variable ? replacements.get(variable.index()) : node);
    }

    /** What a map that is filled inputs first holds for each of the nodes. */
    static <T> List<T> lookUp(List<Node> nodes, IdentityHashMap<Node, T> known) {
        List<T> found = new ArrayList<>(nodes.size());
        for (Node node : nodes) {
            found.add(Objects.requireNonNull(known.get(node)));
        }
        return found;
    }
}
