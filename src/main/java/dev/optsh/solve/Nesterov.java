package dev.optsh.solve;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.plan.Update;

/** A gradient step from a point extrapolated by the momentum. */
public record Nesterov(Recurrence.Momentum momentum) implements Method {
    public Nesterov() {
        this(new Recurrence.Momentum.Auto());
    }

    @Override
    public String name() {
        return momentum instanceof Recurrence.Momentum.Fixed fixed
                ? "nesterov(momentum=" + Numbers.exact(fixed.value()) + ")"
                : momentum instanceof Recurrence.Momentum.Fista ? "nesterov(momentum=\"fista\")" : "nesterov";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.Nesterov(momentum);
    }

    @Override
    public Iteration start(Run run) {
        Recurrence.Momentum settled = ((Recurrence.Nesterov) run.recipe().recurrence()).momentum();
        double[] previous = run.vector();
        return run.iterate(new Update() {
            private double theta = 1;

            @Override
            public void apply(double[] w, long t) {
                double m =
                        t == 1 ? 0 : settled instanceof Recurrence.Momentum.Fixed fixed ? fixed.value() : nextFista();
                HeavyBall.extrapolate(w, previous, m);
                run.descend(w, t);
            }

            private double nextFista() {
                double earlier = theta;
                theta = (1 + Math.sqrt(1 + 4 * theta * theta)) / 2;
                return (earlier - 1) / theta;
            }
        });
    }
}
