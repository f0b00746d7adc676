package dev.optsh.solve;

import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.plan.Sampling;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Softmax;
import dev.optsh.solve.smooth.Requirements;

/** Stochastic descent that remembers each row's slope, and samples only how the slopes have changed since. */
public final class VarianceReduced implements Method {
    /** Johnson and Zhang's method, which takes all slopes afresh before each epoch. */
    public static final VarianceReduced SVRG = new VarianceReduced("svrg");

    /** Defazio, Bach and Lacoste-Julien's, which keeps each slope that it draws. */
    public static final VarianceReduced SAGA = new VarianceReduced("saga");

    private final String name;

    private VarianceReduced(String name) {
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.VarianceReduced();
    }

    @Override
    public boolean samplesRows() {
        return true;
    }

    @Override
    public void check(Plan plan, Instance instance) {
        Requirements.smooth(this, instance);
        Refusals.lineSearch(this, plan);
        boolean hasSlopes = instance.term() instanceof Loss || instance.term() instanceof Softmax;
        if (!hasSlopes || !(instance.examples() instanceof MemoryExamples)) {
            throw new OptshException(
                    name + " remembers a slope for each row, so it needs a loss on data in memory",
                    "Use sgd, or auto.");
        }
        String clash = plan.batch() instanceof Batch.All
                ? "batch all"
                : plan.sampling() == Sampling.ONCE ? "sample once" : plan.noise() > 0 ? "noise" : "";
        if (!clash.isEmpty()) {
            throw new OptshException(
                    name + " cancels the noise of drawing the same rows again and again, which does not go with `"
                            + clash + "`",
                    "Leave that out, or use sgd.");
        }
    }

    @Override
    public Iteration start(Run run) {
        return new RememberingWalk((Session) run, this == SAGA);
    }
}
