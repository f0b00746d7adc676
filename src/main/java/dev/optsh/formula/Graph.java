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
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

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
        return ordered(roots, null);
    }

    /** The same, but going below only those nodes that pass the test, if there is one. */
    static List<Node> ordered(List<Node> roots, @Nullable Predicate<Node> goesBelow) {
        List<Node> order = new ArrayList<>();
        Set<Node> seen = newSet();
        Deque<Node> path = new ArrayDeque<>();
        Deque<Iterator<Node>> rest = new ArrayDeque<>(List.of(roots.iterator()));
        while (!rest.isEmpty()) {
            if (rest.element().hasNext()) {
                Node next = rest.element().next();
                if (seen.add(next)) {
                    path.push(next);
                    rest.push(
                            goesBelow == null || goesBelow.test(next)
                                    ? next.inputs().iterator()
                                    : Collections.emptyIterator());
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

    static Set<Node> newSet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    /** The nodes of the formula that depend on one of the first {@code count} variables, inputs first. */
    static List<Node> moving(Node root, int count) {
        Set<Node> found = newSet();
        List<Node> moving = new ArrayList<>();
        for (Node node : ordered(List.of(root))) {
            if (node instanceof Variable variable
                    ? variable.index() < count
                    : node.inputs().stream().anyMatch(found::contains)) {
                found.add(node);
                moving.add(node);
            }
        }
        return moving;
    }

    /** The formula rebuilt from the bottom up, with each node changed after its inputs. */
    static Node rewrite(Node root, UnaryOperator<Node> change) {
        IdentityHashMap<Node, Node> changed = new IdentityHashMap<>();
        for (Node node : ordered(List.of(root))) {
            changed.put(node, change.apply(node.on(lookUp(node.inputs(), changed))));
        }
        return lookUp(root, changed);
    }

    /** The formula with variable j replaced by the j-th of the given nodes. */
    static Node substitute(Node root, List<Node> replacements) {
        return rewrite(root, node -> node instanceof Variable variable ? replacements.get(variable.index()) : node);
    }

    /** What a map that is filled inputs first holds for the node. */
    static <T> T lookUp(Node node, IdentityHashMap<Node, T> known) {
        return Objects.requireNonNull(known.get(node));
    }

    static <T> List<T> lookUp(List<Node> nodes, IdentityHashMap<Node, T> known) {
        List<T> found = new ArrayList<>(nodes.size());
        for (Node node : nodes) {
            found.add(lookUp(node, known));
        }
        return found;
    }
}
