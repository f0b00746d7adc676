package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Averaging;
import dev.optsh.problem.Constant;
import java.util.List;

/** A constant step on a convex, Lipschitz objective: the average is within RG/√T at best. */
record LipschitzAverage() implements Theorem {
    @Override
    public String name() {
        return "lipschitz-average";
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
        double eta = run.factor(Shape.CONSTANT);
        double g = run.gradientBound();
        double r = run.constant(Constant.R);
        return run.averageError(r * r / (2 * eta * run.count()) + eta * g * g / 2, "R²/(2ηT) + ηG²/2");
    }

    @Override
    public Tuned step(Premises run) throws Unmet {
        double root = Math.sqrt(run.count());
        double g = run.constant(Constant.G);
        double r = run.constant(Constant.R);
        // A step in proportion to so loose an R does worse than the heuristic's, and would buy no promise for it.
        Unmet.unless(
                !run.instance().intercept()
                        || r * g / root < Lazy.attempt(run::excess).orElse(Double.POSITIVE_INFINITY),
                "beside an intercept, R = " + Numbers.brief(r) + " is too loose to promise anything in so few steps");
        return new Tuned(Shape.CONSTANT, r / (g * root), "R/(G*sqrt(T))");
    }
}
