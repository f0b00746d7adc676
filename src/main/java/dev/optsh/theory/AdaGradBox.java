package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Recurrence;
import dev.optsh.problem.Box;
import dev.optsh.problem.Fact;
import java.util.List;

/** AdaGrad over a box, where each coordinate has its own diameter. */
record AdaGradBox() implements Theorem {
    @Override
    public String name() {
        return "adagrad";
    }

    @Override
    public Averaging result() {
        return Averaging.UNIFORM;
    }

    @Override
    public void admit(Premises run) throws Unmet {
        run.unbiased();
        run.convex();
        run.require(
                run.instance().domain() instanceof Box box && Double.isFinite(box.longestSide()),
                "it needs a bounded box for a domain");
        run.require(!run.instance().intercept(), "the intercept lies outside the box");
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double eta = run.factor(Shape.CONSTANT);
        double w = run.use("W", Fact.derived(longestSide(run), "the box's longest side"));
        double g = run.gradientBound();
        return run.averageError(
                (w * w / (2 * eta) + eta) * g * Math.sqrt(run.instance().size() / run.count()),
                "(W²/(2η) + η)·G·√(d/T)");
    }

    @Override
    public Tuned step(Premises run) throws Unmet {
        double w = longestSide(run);
        return new Tuned(Shape.CONSTANT, w / Math.sqrt(2), Numbers.exact(w) + "/sqrt(2)");
    }

    @Override
    public boolean isAbout(Recurrence recurrence) {
        return recurrence instanceof Recurrence.AdaGrad;
    }

    private static double longestSide(Premises run) {
        return ((Box) run.instance().domain()).longestSide();
    }
}
