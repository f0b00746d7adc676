package dev.optsh.solve;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import java.util.Optional;

/** w[t+1] = prox(w[t] − η(t)·g(w[t])). {@code gd} and {@code sgd} differ only in their defaults. */
public record GradientDescent(String name, boolean samplesRows) implements Method {
    public static final GradientDescent GD = new GradientDescent("gd", false);
    public static final GradientDescent SGD = new GradientDescent("sgd", true);

    @Override
    public Recurrence recurrence() {
        return new Recurrence.Plain();
    }

    @Override
    public Iteration start(Run run) {
        Optional<Iteration> lazy = LazyWalk.sgd(run);
        return lazy.isPresent() ? lazy.get() : run.iterate(run::descend);
    }
}
