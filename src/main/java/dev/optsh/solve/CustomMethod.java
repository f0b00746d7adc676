package dev.optsh.solve;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.plan.Update;
import java.util.function.Function;

/** A method written in Java: for each run, the factory makes the update, with whatever state that needs. */
public record CustomMethod(String name, boolean samplesRows, Function<Run, Update> factory) implements Method {
    @Override
    public Recurrence recurrence() {
        return new Recurrence.Unproven(0.01);
    }

    @Override
    public Iteration start(Run run) {
        return run.iterate(factory.apply(run));
    }
}
