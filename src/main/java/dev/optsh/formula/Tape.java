package dev.optsh.formula;

import dev.optsh.formula.Node.Branch;
import dev.optsh.formula.Node.Norm;
import dev.optsh.formula.Node.Sum;
import dev.optsh.formula.Node.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Formulas laid out for evaluation: a slot for each variable, then one for each other node, inputs first. */
final class Tape {
    final int variables;
    final Node[] nodes;

    /** The slots of each slot's inputs. */
    final int[][] inputs;

    final int[] outputs;

    Tape(int variables, List<Node> roots) {
        List<Node> laidOut = new ArrayList<>(Nodes.variables(variables));
        IdentityHashMap<Node, Integer> slots = new IdentityHashMap<>();
        for (Node node : Graph.ordered(roots)) {
            if (node instanceof Variable variable) {
                slots.put(node, variable.index());
            } else {
                slots.put(node, laidOut.size());
                laidOut.add(node);
            }
        }
        this.variables = variables;
        this.nodes = laidOut.toArray(new Node[0]);
        this.inputs = new int[nodes.length][];
        for (int slot = 0; slot < nodes.length; slot++) {
            inputs[slot] = slotsOf(nodes[slot].inputs(), slots);
        }
        this.outputs = slotsOf(roots, slots);
    }

    private static int[] slotsOf(List<Node> nodes, IdentityHashMap<Node, Integer> slots) {
        int[] found = new int[nodes.size()];
        for (int i = 0; i < found.length; i++) {
            found[i] = Objects.requireNonNull(slots.get(nodes.get(i)));
        }
        return found;
    }

    /** A measure of the work in one run. */
    long operands() {
        return Arrays.stream(inputs).mapToLong(at -> at.length + 1).sum();
    }

    /** The value of every slot, in a new array, so that threads can share the tape. */
    double[] run(double... point) {
        double[] slots = new double[nodes.length];
        System.arraycopy(point, 0, slots, 0, variables);
        for (int slot = variables; slot < nodes.length; slot++) {
            slots[slot] = nodes[slot].value(slots, inputs[slot]);
        }
        return slots;
    }

    /** The value of the first root. */
    double value(double... point) {
        return run(point)[outputs[0]];
    }

    /** The value of each root. */
    double[] values(double... point) {
        double[] slots = run(point);
        double[] values = new double[outputs.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = slots[outputs[i]];
        }
        return values;
    }

    /** About the most that rounding, of the point and of each operation, can have moved the first root's value. */
    double noise(double... point) {
        double[] slots = run(point);
        double[] errors = new double[slots.length];
        for (int slot = 0; slot < slots.length; slot++) {
            int[] at = inputs[slot];
            double error = 2 * Math.ulp(slots[slot]);
            for (int i = nodes[slot] instanceof Branch ? 1 : 0; i < at.length; i++) {
                error += inherited(slot, i, errors[at[i]], slots);
            }
            errors[slot] = Double.isFinite(error) ? error : 0;
        }
        return errors[outputs[0]];
    }

    private double inherited(int slot, int i, double error, double[] slots) {
        if (nodes[slot] instanceof Sum sum) {
            return Math.abs(sum.factors()[i]) * error;
        }
        int input = inputs[slot][i];
        return nodes[slot] instanceof Norm
                ? error
                : Math.max(shift(slot, input, error, slots), shift(slot, input, -error, slots));
    }

    /** How far a slot's value moves when one of its inputs does. */
    private double shift(int slot, int input, double by, double[] slots) {
        double exact = slots[input];
        slots[input] += by;
        double moved = Math.abs(nodes[slot].value(slots, inputs[slot]) - slots[slot]);
        slots[input] = exact;
        return Double.isNaN(moved) ? 0 : moved;
    }
}
