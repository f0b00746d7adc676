package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import java.util.List;

/** The last iterate has the average's rate, with a larger factor (Shamir and Zhang, 2013). */
record StrongLast() implements StrongTheorem {
    @Override
    public String name() {
        return "strong-last";
    }

    @Override
    public Averaging result() {
        return Averaging.LAST;
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double lambda = run.modulus(Shape.INVERSE);
        double g = run.gradientBound();
        double t = run.count();
        run.require(t > 1, "it needs more than one step");
        return run.error(17 * g * g * (1 + Math.log(t)) / (lambda * t), "17cG²(1 + ln T)/(λT)");
    }
}
