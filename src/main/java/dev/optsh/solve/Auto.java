package dev.optsh.solve;

import dev.optsh.data.StreamExamples;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Term;
import dev.optsh.solve.dual.KinkChoice;
import dev.optsh.solve.smooth.SmoothChoice;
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
        if (instance.examples() instanceof StreamExamples) {
            return Optional.of(new Choice(GradientDescent.SGD, "a stream is read once, a row at a time"));
        }
        Term term = instance.term();
        boolean kinked = !term.isSmooth() && term.convexity().isConvex() && term instanceof Loss;
        return Optional.of(kinked ? KinkChoice.of(instance) : SmoothChoice.of(plan, instance));
    }

    @Override
    public Iteration start(Run run) {
        throw new IllegalStateException("auto runs as the method that it chooses");
    }
}
