package dev.optsh.formula;

import dev.optsh.formula.Node.Literal;
import dev.optsh.plan.Schedule;
import java.util.Arrays;
import java.util.List;

/** Steps from a formula in one variable. */
public final class StepSchedule implements Schedule {
    private static final int BLOCK = 128;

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
        Columns columns = new Columns(tape, Math.min(count, BLOCK), true);
        double[] t = columns.variable(0);
        for (int k = 0; k < t.length; k++) {
            t[k] = (double) (first + k);
        }
        for (int done = 0; done < count; done += BLOCK) {
            columns.run();
            System.arraycopy(columns.output(0), 0, out, done, Math.min(BLOCK, count - done));
            for (int k = 0; k < t.length; k++) {
                t[k] += BLOCK;
            }
        }
    }
}
