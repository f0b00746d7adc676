package dev.optsh.theory;

import dev.optsh.plan.Recurrence;
import dev.optsh.problem.Constant;
import java.util.List;

/** FISTA's momentum reaches 1/T². A step below 1/β is the exact one for a larger β, which holds as well. */
record NesterovConvex() implements DescentTheorem {
    @Override
    public String name() {
        return "nesterov";
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        run.require(run.momentum() instanceof Recurrence.Momentum.Fista, "the momentum is not FISTA's");
        double beta = 1 / run.shortStep();
        run.everywhere(Constant.BETA);
        double r = run.constant(Constant.R);
        double t = run.count();
        return run.error(2 * beta * r * r / ((t + 1) * (t + 1)), "2R²/(η(T + 1)²)");
    }

    @Override
    public boolean isAbout(Recurrence recurrence) {
        return recurrence instanceof Recurrence.Nesterov;
    }

    @Override
    public Recurrence withMomentum(Premises run, double step) {
        return new Recurrence.Nesterov(new Recurrence.Momentum.Fista());
    }
}
