package dev.optsh.plan;

import dev.optsh.problem.Require;
import java.util.Optional;

/** What a method does with its gradients: all that a theorem needs to know of it. */
public sealed interface Recurrence {
    /** The momentum, for a method that has one. */
    default Optional<Momentum> inertia() {
        if (this instanceof Nesterov nesterov) {
            return Optional.of(nesterov.momentum());
        }
        return this instanceof HeavyBall heavy ? Optional.of(heavy.momentum()) : Optional.empty();
    }

    /** w[t+1] = prox(w[t] − η·g(w[t])) */
    record Plain() implements Recurrence {}

    /** The same from a point extrapolated by the momentum. */
    record Nesterov(Momentum momentum) implements Recurrence {}

    /** w[t+1] = prox(w[t] − η·g(w[t]) + m·(w[t] − w[t−1])) */
    record HeavyBall(Momentum momentum) implements Recurrence {}

    /** η/√(Σg²) for each coordinate, with the prox in that norm. */
    record AdaGrad() implements Recurrence {}

    /** Sampled gradients, corrected by remembered ones so that a constant step converges. */
    record VarianceReduced() implements Recurrence {}

    /** No theorem covers it, and {@code step auto} is the given size. */
    record Unproven(double usualStep) implements Recurrence {}

    /** A solver that finds its own steps, and takes no clause about steps, batches or averages. */
    record SelfTuned() implements Recurrence {}

    sealed interface Momentum {
        /** Left to the planner, which replaces it by one of the others. */
        record Auto() implements Momentum {}

        record Fista() implements Momentum {}

        record Fixed(double value) implements Momentum {
            public Fixed {
                Require.fraction(value, "momentum", "momentum=0.9");
            }
        }
    }
}
