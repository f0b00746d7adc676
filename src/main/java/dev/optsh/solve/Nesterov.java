package dev.optsh.solve;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;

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
        Fista fista = new Fista();
        return run.iterate((w, t) -> {
            double m = t > 1 && settled instanceof Recurrence.Momentum.Fixed fixed ? fixed.value() : fista.momentum(t);
            HeavyBall.extrapolate(w, previous, m);
            run.descend(w, t);
        });
    }

    /** θ[1] = 1 and θ[t+1] = (1 + √(1 + 4θ[t]²))/2, which give step t the momentum (θ[t−1] − 1)/θ[t]. */
    private static final class Fista {
        private long at = 1;
        private double earlier = 1;
        private double theta = 1;

        double momentum(long t) {
            for (; at < t; at++) {
                earlier = theta;
                theta = (1 + Math.sqrt(1 + 4 * theta * theta)) / 2;
            }
            return (earlier - 1) / theta;
        }
    }
}
