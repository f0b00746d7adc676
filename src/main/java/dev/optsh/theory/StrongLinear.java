package dev.optsh.theory;

import dev.optsh.problem.Constant;
import java.util.List;

/** With strong convexity, each step of gradient descent removes a fixed share of the error. */
record StrongLinear() implements DescentTheorem {
    @Override
    public String name() {
        return "strong-linear";
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double decay = DescentTheorem.decay(run.shortStep() * run.constant(Constant.LAMBDA), run.count());
        Promise error = run.promise(Promise.Quantity.ERROR, decay * run.excess(), "(1 − ηλ)^T·(f(w₁) − f*)");
        double r = run.constant(Constant.R);
        return List.of(error, run.promise(Promise.Quantity.SQUARED_DISTANCE, decay * r * r, "(1 − ηλ)^T·R²"));
    }
}
