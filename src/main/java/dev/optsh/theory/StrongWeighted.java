package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import dev.optsh.problem.Constant;
import java.util.List;

/** Weighing iterate t by t removes the logarithm from {@link StrongAverage}. */
record StrongWeighted() implements StrongTheorem {
    @Override
    public String name() {
        return "strong-weighted";
    }

    @Override
    public Averaging result() {
        return Averaging.WEIGHTED;
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double lambda = run.modulus(Shape.SHIFTED);
        double g = run.gradientBound();
        return run.error(2 * g * g / (lambda * (run.count() + 1)), "2cG²/(λ(T + 1))");
    }

    @Override
    public Tuned step(Premises run) throws Unmet {
        run.constant(Constant.G);
        return new Tuned(Shape.SHIFTED, 2 / run.constant(Constant.LAMBDA), "2/(lambda*(t+1))");
    }
}
