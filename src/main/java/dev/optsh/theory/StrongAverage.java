package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import java.util.List;

/** Strong convexity takes the average from 1/√T to (ln T)/T. Alone among its kind, it allows l1. */
record StrongAverage() implements StrongTheorem {
    @Override
    public String name() {
        return "strong-average";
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
        double lambda = run.modulus(Shape.INVERSE);
        double g = run.gradientBound();
        double t = run.count();
        return run.averageError(g * g * (1 + Math.log(t)) / (2 * lambda * t), "cG²(1 + ln T)/(2λT)");
    }
}
