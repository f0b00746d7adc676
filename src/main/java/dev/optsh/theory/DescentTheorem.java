package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import dev.optsh.problem.Constant;

/** A theorem about the last point of exact steps of at most 1/β. */
interface DescentTheorem extends Theorem {
    @Override
    default Averaging result() {
        return Averaging.LAST;
    }

    @Override
    default void admit(Premises run) throws Unmet {
        run.exact();
        run.convex();
    }

    @Override
    default Tuned step(Premises run) throws Unmet {
        return new Tuned(Shape.CONSTANT, 1 / run.constant(Constant.BETA), "1/beta");
    }

    @Override
    default boolean isExact() {
        return true;
    }

    /** (1 − share)^T, accurate for a tiny share. */
    static double decay(double share, double count) {
        return Math.exp(count * Math.log1p(-Math.min(1, share)));
    }
}
