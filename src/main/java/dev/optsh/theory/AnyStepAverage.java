package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import dev.optsh.problem.Constant;
import java.util.List;

/** Any steps that never grow, over a bounded domain. */
record AnyStepAverage() implements Theorem {
    @Override
    public String name() {
        return "any-step-average";
    }

    @Override
    public Averaging result() {
        return Averaging.UNIFORM;
    }

    @Override
    public void admit(Premises run) throws Unmet {
        run.unbiased();
        run.convex();
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        run.constant(Constant.D);
        StepScan.Summary steps = run.steps();
        run.require(steps.nonIncreasing(), "a step is longer than one before it");
        double g = run.gradientBound();
        double d = run.constant(Constant.D);
        return run.averageError(
                (d * d / (2 * steps.last()) + g * g / 2 * steps.sum()) / run.count(), "(D²/(2η_T) + (G²/2)·Ση)/T");
    }

    @Override
    public Tuned step(Premises run) throws Unmet {
        double d = run.constant(Constant.D);
        return new Tuned(Shape.ROOT, d / (run.constant(Constant.G) * Math.sqrt(2)), "D/(G*sqrt(2*t))");
    }
}
