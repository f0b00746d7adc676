package dev.optsh.solve;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import java.util.Optional;

/** Picks the method. */
public record Auto() implements Method {
    @Override
    public String name() {
        return "auto";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.SelfTuned();
    }

    @Override
    public Optional<Choice> choose(Plan plan, Instance instance) {
        return Optional.of(new Choice(GradientDescent.GD, "it takes every problem"));
    }

    @Override
    public Iteration start(Run run) {
        throw new IllegalStateException("auto runs as the method that it chooses");
    }
}
