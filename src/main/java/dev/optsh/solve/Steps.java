package dev.optsh.solve;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.StepRule;
import java.util.OptionalLong;

/** A schedule's values, worked out a block at a time and checked. */
final class Steps {
    private static final int BLOCK = 256;

    private final StepRule.Scheduled rule;
    private final long last;
    private final double[] values = new double[BLOCK];
    private long first;
    private int count;

    Steps(StepRule.Scheduled rule, OptionalLong steps) {
        this.rule = rule;
        this.last = steps.orElse(Long.MAX_VALUE);
    }

    double at(long t) {
        if (t < first || t >= first + count) {
            first = t;
            count = Math.clamp(last - t + 1, 1, BLOCK);
            rule.schedule().fill(t, values, count);
        }
        double step = values[(int) (t - first)];
        if (!(step >= 0 && step <= Double.MAX_VALUE)) {
            throw invalid(step, t);
        }
        return step;
    }

    private OptshException invalid(double step, long t) {
        return new OptshException(
                "the step " + rule.text() + " is " + Numbers.brief(step) + " at t = " + t,
                "A step must be a finite number, 0 or more, for t = 1, 2, … Or write `step auto`.");
    }
}
