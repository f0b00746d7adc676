package dev.optsh.theory;

import dev.optsh.problem.Constant;
import java.util.List;

/** Gradient descent on a smooth, convex objective. */
record SmoothDescent() implements DescentTheorem {
    @Override
    public String name() {
        return "smooth-descent";
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double eta = run.shortStep();
        double r = run.constant(Constant.R);
        return run.error(r * r / (2 * eta * run.count()), "R²/(2ηT)");
    }
}
