package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import dev.optsh.problem.Constant;
import java.util.List;

/** The last iterate at steps c/√t loses a logarithm against the average (Shamir and Zhang, 2013). */
record LipschitzLast() implements Theorem {
    @Override
    public String name() {
        return "lipschitz-last";
    }

    @Override
    public Averaging result() {
        return Averaging.LAST;
    }

    @Override
    public void admit(Premises run) throws Unmet {
        run.unbiased();
        run.convex();
        run.noL1();
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double c = run.factor(Shape.ROOT);
        double t = run.count();
        run.require(t > 1, "it needs more than one step");
        double d = run.constant(Constant.D);
        double g = run.gradientBound();
        return run.error((d * d / c + c * g * g) * (2 + Math.log(t)) / Math.sqrt(t), "(D²/c + cG²)(2 + ln T)/√T");
    }

    @Override
    public Tuned step(Premises run) throws Unmet {
        return new Tuned(Shape.ROOT, run.constant(Constant.D) / run.constant(Constant.G), "D/(G*sqrt(t))");
    }
}
