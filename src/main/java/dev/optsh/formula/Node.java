package dev.optsh.formula;

import java.io.Serializable;
import java.util.List;

/**
 * One number in a formula. Vectors are arrays of nodes, and a truth is 1 or 0. Nodes share their inputs, so they are
 * told apart by identity: {@code equals} would walk every path. Make them through {@link Nodes}.
 */
public sealed interface Node extends Serializable {
    default List<Node> inputs() {
        return List.of();
    }

    /** The same operation on other inputs. */
    default Node on(List<Node> inputs) {
        return this;
    }

    /** Its value, where input i has the value {@code slots[at[i]]}. */
    double value(double[] slots, int[] at);

    record Literal(double number) implements Node {
        @Override
        public double value(double[] slots, int[] at) {
            return number;
        }
    }

    record Variable(int index) implements Node {
        @Override
        public double value(double[] slots, int[] at) {
            return slots[index];
        }
    }

    /** Σ factor·input, added from the left. */
    @SuppressWarnings("ArrayRecordComponent")
    record Sum(double[] factors, List<Node> inputs) implements Node {
        @Override
        public Node on(List<Node> others) {
            return Nodes.dot(factors, others);
        }

        @Override
        public double value(double[] slots, int[] at) {
            double sum = factors[0] * slots[at[0]];
            for (int i = 1; i < at.length; i++) {
                sum += factors[i] * slots[at[i]];
            }
            return sum;
        }
    }

    record Product(Node left, Node right) implements Node {
        @Override
        public List<Node> inputs() {
            return List.of(left, right);
        }

        @Override
        public Node on(List<Node> inputs) {
            return Nodes.times(inputs.get(0), inputs.get(1));
        }

        @Override
        public double value(double[] slots, int[] at) {
            return slots[at[0]] * slots[at[1]];
        }
    }

    /** A product of the chain rule, in which 0 beats NaN: a branch that was not taken cannot spoil a derivative. */
    record Chain(Node left, Node right) implements Node {
        public static double multiply(double a, double b) {
            double product = a * b;
            return Double.isNaN(product) && (a == 0 || b == 0) ? 0 : product;
        }

        @Override
        public List<Node> inputs() {
            return List.of(left, right);
        }

        @Override
        public Node on(List<Node> inputs) {
            return Nodes.chain(inputs.get(0), inputs.get(1));
        }

        @Override
        public double value(double[] slots, int[] at) {
            return multiply(slots[at[0]], slots[at[1]]);
        }
    }

    record Quotient(Node above, Node below) implements Node {
        @Override
        public List<Node> inputs() {
            return List.of(above, below);
        }

        @Override
        public Node on(List<Node> inputs) {
            return Nodes.divide(inputs.get(0), inputs.get(1));
        }

        @Override
        public double value(double[] slots, int[] at) {
            return slots[at[0]] / slots[at[1]];
        }
    }

    record Power(Node base, Node exponent) implements Node {
        public static double raise(double base, double exponent) {
            return exponent == 2 ? base * base : Math.pow(base, exponent);
        }

        @Override
        public List<Node> inputs() {
            return List.of(base, exponent);
        }

        @Override
        public Node on(List<Node> inputs) {
            return Nodes.power(inputs.get(0), inputs.get(1));
        }

        @Override
        public double value(double[] slots, int[] at) {
            return raise(slots[at[0]], slots[at[1]]);
        }
    }

    record Apply(Elementary function, Node argument) implements Node {
        @Override
        public List<Node> inputs() {
            return List.of(argument);
        }

        @Override
        public Node on(List<Node> inputs) {
            return Nodes.apply(function, inputs.get(0));
        }

        @Override
        public double value(double[] slots, int[] at) {
            return function.at(slots[at[0]]);
        }
    }

    /** The Euclidean length of two inputs or more. */
    record Norm(List<Node> inputs) implements Node {
        @Override
        public Node on(List<Node> others) {
            return Nodes.norm(others);
        }

        @Override
        public double value(double[] slots, int[] at) {
            double sum = 0;
            for (int slot : at) {
                sum += slots[slot] * slots[slot];
            }
            return Math.sqrt(sum);
        }
    }

    /** A node that chooses between formulas: the source of kinks and jumps. */
    sealed interface Choice extends Node {
        Branch asBranch();
    }

    record Abs(Node argument) implements Choice {
        @Override
        public Branch asBranch() {
            return new Branch(argument, Nodes.negate(argument), argument, argument);
        }

        @Override
        public List<Node> inputs() {
            return List.of(argument);
        }

        @Override
        public Node on(List<Node> inputs) {
            return Nodes.abs(inputs.get(0));
        }

        @Override
        public double value(double[] slots, int[] at) {
            return Math.abs(slots[at[0]]);
        }
    }

    record Max(Node left, Node right) implements Choice {
        @Override
        public Branch asBranch() {
            return new Branch(Nodes.minus(left, right), right, left, left);
        }

        @Override
        public List<Node> inputs() {
            return List.of(left, right);
        }

        @Override
        public Node on(List<Node> inputs) {
            return Nodes.max(inputs.get(0), inputs.get(1));
        }

        @Override
        public double value(double[] slots, int[] at) {
            return Math.max(slots[at[0]], slots[at[1]]);
        }
    }

    /** One of three, by the sign of a test. */
    record Branch(Node test, Node negative, Node zero, Node positive) implements Choice {
        public static double choose(double test, double negative, double zero, double positive) {
            return test > 0 ? positive : test < 0 ? negative : test == 0 ? zero : Double.NaN;
        }

        @Override
        public Branch asBranch() {
            return this;
        }

        @Override
        public List<Node> inputs() {
            return List.of(test, negative, zero, positive);
        }

        @Override
        public Node on(List<Node> inputs) {
            return Nodes.branch(inputs.get(0), inputs.get(1), inputs.get(2), inputs.get(3));
        }

        @Override
        public double value(double[] slots, int[] at) {
            return choose(slots[at[0]], slots[at[1]], slots[at[2]], slots[at[3]]);
        }
    }
}
