package dev.optsh.formula;

import dev.optsh.formula.Node.Apply;
import dev.optsh.formula.Node.Literal;
import dev.optsh.formula.Node.Product;
import dev.optsh.formula.Node.Quotient;
import dev.optsh.formula.Node.Sum;
import dev.optsh.plan.Schedule;
import java.util.Arrays;
import java.util.List;

/**
 * Steps from a formula in one variable. It takes each operation over a block of steps at once, in loops that the JVM
 * vectorises, which is as fast as compiled code and has no compiler to load.
 */
public final class StepSchedule implements Schedule {
    /** The numbers in flight for one block: few enough to stay in the first-level cache. */
    private static final int ROOM = 1024;

    private static final int LEAST_BLOCK = 16;

    private final Tape tape;

    public StepSchedule(Node formula) {
        this.tape = new Tape(1, List.of(formula));
    }

    @Override
    public double at(double t) {
        return tape.value(t);
    }

    @Override
    public void fill(long first, double[] out, int count) {
        if (tape.nodes[tape.outputs[0]] instanceof Literal constant) {
            Arrays.fill(out, 0, count, constant.number());
            return;
        }
        int block = Math.min(count, Math.max(LEAST_BLOCK, ROOM / tape.nodes.length));
        double[][] columns = new double[tape.nodes.length][block];
        for (int slot = 1; slot < columns.length; slot++) {
            if (tape.nodes[slot] instanceof Literal literal) {
                Arrays.fill(columns[slot], literal.number());
            }
        }
        double[] t = columns[0];
        for (int k = 0; k < block; k++) {
            t[k] = (double) (first + k);
        }
        for (int done = 0; done < count; done += block) {
            for (int slot = 1; slot < columns.length; slot++) {
                evaluate(tape.nodes[slot], tape.inputs[slot], columns, columns[slot]);
            }
            System.arraycopy(columns[tape.outputs[0]], 0, out, done, Math.min(block, count - done));
            for (int k = 0; k < block; k++) {
                t[k] += block;
            }
        }
    }

    private static void evaluate(Node node, int[] at, double[][] columns, double[] out) {
        if (node instanceof Sum sum) {
            scale(sum.factors()[0], columns[at[0]], out);
            for (int i = 1; i < at.length; i++) {
                add(sum.factors()[i], columns[at[i]], out);
            }
        } else if (node instanceof Product) {
            multiply(columns[at[0]], columns[at[1]], out);
        } else if (node instanceof Quotient) {
            divide(columns[at[0]], columns[at[1]], out);
        } else if (node instanceof Apply apply && apply.function() == Elementary.SQRT) {
            sqrt(columns[at[0]], out);
        } else if (!(node instanceof Literal)) {
            oneByOne(node, at, columns, out);
        }
    }

    private static void scale(double factor, double[] x, double[] out) {
        for (int k = 0; k < out.length; k++) {
            out[k] = factor * x[k];
        }
    }

    /** Unlike the kernels' axpy, this never fuses the two roundings, so it agrees with {@link #at}. */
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

    private static void oneByOne(Node node, int[] at, double[][] columns, double[] out) {
        double[] slots = new double[columns.length];
        for (int k = 0; k < out.length; k++) {
            for (int slot : at) {
                slots[slot] = columns[slot][k];
            }
            out[k] = node.value(slots, at);
        }
    }
}
