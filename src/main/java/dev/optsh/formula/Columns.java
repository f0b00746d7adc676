package dev.optsh.formula;

import dev.optsh.formula.Node.Abs;
import dev.optsh.formula.Node.Apply;
import dev.optsh.formula.Node.Branch;
import dev.optsh.formula.Node.Chain;
import dev.optsh.formula.Node.Literal;
import dev.optsh.formula.Node.Max;
import dev.optsh.formula.Node.Power;
import dev.optsh.formula.Node.Product;
import dev.optsh.formula.Node.Quotient;
import dev.optsh.formula.Node.Sum;
import dev.optsh.linalg.Kernels;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/**
 * Runs a tape on a block of points, one operation at a time, in loops that the JVM vectorises. That is as fast as
 * compiled code, and has no compiler to load. Each thread needs its own.
 */
final class Columns {
    private final Tape tape;
    private final boolean tapeBits;
    private final double[][] columns;

    /** @param tapeBits whether to forgo the vector kernel's exponential, which rounds in its own way */
    Columns(Tape tape, int length, boolean tapeBits) {
        this.tape = tape;
        this.tapeBits = tapeBits;
        this.columns = new double[tape.nodes.length][];
        for (int slot = 0; slot < columns.length; slot++) {
            columns[slot] = new double[length];
            if (tape.nodes[slot] instanceof Literal literal) {
                Arrays.fill(columns[slot], literal.number());
            }
        }
    }

    /** Whether the tape has an exponential, which the vector kernel takes far faster than compiled code can. */
    static boolean hasExponential(Tape tape) {
        Set<Elementary> exponentials = EnumSet.of(Elementary.EXP, Elementary.SIGMOID, Elementary.SOFTPLUS);
        return Arrays.stream(tape.nodes)
                .anyMatch(node -> node instanceof Apply apply && exponentials.contains(apply.function()));
    }

    double[] variable(int j) {
        return columns[j];
    }

    double[] output(int i) {
        return columns[tape.outputs[i]];
    }

    void run() {
        for (int slot = tape.variables; slot < columns.length; slot++) {
            if (!(tape.nodes[slot] instanceof Literal)) {
                evaluate(tape.nodes[slot], tape.inputs[slot], columns[slot]);
            }
        }
    }

    private void evaluate(Node node, int[] at, double[] out) {
        double[] x = columns[at[0]];
        double[] last = columns[at[at.length - 1]];
        if (node instanceof Sum sum) {
            scale(sum.factors()[0], x, out);
            for (int i = 1; i < at.length; i++) {
                add(sum.factors()[i], columns[at[i]], out);
            }
        } else if (node instanceof Product) {
            multiply(x, last, out);
        } else if (node instanceof Power power && Nodes.is(power.exponent(), 2)) {
            multiply(x, x, out);
        } else if (node instanceof Quotient) {
            divide(x, last, out);
        } else if (node instanceof Chain) {
            chain(x, last, out);
        } else if (node instanceof Abs) {
            abs(x, out);
        } else if (node instanceof Max) {
            max(x, last, out);
        } else if (node instanceof Branch) {
            choose(x, columns[at[1]], columns[at[2]], last, out);
        } else if (!(node instanceof Apply apply && applied(apply.function(), x, out))) {
            oneByOne(node, at, out);
        }
    }

    /** False if there is no loop for this function. */
    private boolean applied(Elementary function, double[] x, double[] out) {
        if (function == Elementary.SQRT) {
            sqrt(x, out);
        } else if (tapeBits) {
            return false;
        } else if (function == Elementary.EXP) {
            scale(1, x, out);
            Kernels.exp(out);
        } else if (function == Elementary.SIGMOID) {
            sigmoid(x, out);
        } else if (function == Elementary.SOFTPLUS) {
            softplus(x, out);
        } else {
            return false;
        }
        return true;
    }

    private void oneByOne(Node node, int[] at, double[] out) {
        double[] slots = new double[columns.length];
        for (int k = 0; k < out.length; k++) {
            for (int slot : at) {
                slots[slot] = columns[slot][k];
            }
            out[k] = node.value(slots, at);
        }
    }

    private static void scale(double factor, double[] x, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = factor * x[k];
        }
    }

    /** Unlike the kernels' axpy, this never fuses the two roundings, so it agrees with the tape. */
    private static void add(double factor, double[] x, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] += factor * x[k];
        }
    }

    private static void multiply(double[] x, double[] y, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = x[k] * y[k];
        }
    }

    private static void divide(double[] x, double[] y, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = x[k] / y[k];
        }
    }

    private static void sqrt(double[] x, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = Math.sqrt(x[k]);
        }
    }

    private static void chain(double[] x, double[] y, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = Chain.multiply(x[k], y[k]);
        }
    }

    private static void abs(double[] x, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = Math.abs(x[k]);
        }
    }

    private static void max(double[] x, double[] y, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = Math.max(x[k], y[k]);
        }
    }

    private static void choose(double[] test, double[] negative, double[] zero, double[] positive, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = Branch.choose(test[k], negative[k], zero[k], positive[k]);
        }
    }

    private static void sigmoid(double[] x, double[] out) {
        scale(-1, x, out);
        Kernels.exp(out);
        for (int k = 0; k < out.length; k++) {
            out[k] = 1 / (1 + out[k]);
        }
    }

    private static void softplus(double[] x, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = -Math.abs(x[k]);
        }
        Kernels.exp(out);
        Kernels.log1p(out);
        for (int k = 0; k < out.length; k++) {
            out[k] += Math.max(0, x[k]);
        }
    }
}
