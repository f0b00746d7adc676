package dev.optsh.theory;

import dev.optsh.problem.Constant;

/** A theorem about steps c/(λt) with unbiased gradients, on a strongly convex objective without l1. */
interface StrongTheorem extends Theorem {
    @Override
    default void admit(Premises run) throws Unmet {
        run.unbiased();
        run.convex();
        run.noL1();
    }

    @Override
    default Tuned step(Premises run) throws Unmet {
        run.constant(Constant.G);
        return new Tuned(Shape.INVERSE, 1 / run.constant(Constant.LAMBDA), "1/(lambda*t)");
    }
}
