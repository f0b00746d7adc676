package dev.optsh.solve;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;

/** w[t+1] = prox(w[t] − η·g(w[t]) + m·(w[t] − w[t−1])) */
public record HeavyBall(Recurrence.Momentum momentum) implements Method {
    /** The momentum where neither the user nor a theorem gives one. */
    public static final double USUAL_MOMENTUM = 0.9;

    public HeavyBall() {
        this(new Recurrence.Momentum.Auto());
    }

    @Override
    public String name() {
        return momentum instanceof Recurrence.Momentum.Fixed fixed
                ? "heavyball(momentum=" + Numbers.exact(fixed.value()) + ")"
                : "heavyball";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.HeavyBall(momentum);
    }

    @Override
    public void check(Plan plan, Instance instance) {
        Refusals.lineSearch(this, plan);
    }

    @Override
    public Iteration start(Run run) {
        Recurrence.Momentum settled = ((Recurrence.HeavyBall) run.recipe().recurrence()).momentum();
        double m = settled instanceof Recurrence.Momentum.Fixed fixed ? fixed.value() : USUAL_MOMENTUM;
        double[] g = run.vector();
        double[] previous = run.vector();
        return run.iterate((w, t) -> {
            run.gradient(w, g);
            extrapolate(w, previous, t == 1 ? 0 : m);
            run.descend(w, run.step(t), g);
        });
    }

    /** (w, previous) = (w + m·(w − previous), w) */
    static void extrapolate(double[] w, double[] previous, double m) {
        for (int j = 0; j < w.length; j++) {
            double current = w[j];
            w[j] = current + m * (current - previous[j]);
            previous[j] = current;
        }
    }
}
