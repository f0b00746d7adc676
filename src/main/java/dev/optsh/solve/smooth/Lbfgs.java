package dev.optsh.solve.smooth;

import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;

/**
 * Limited-memory BFGS, with l1 and the domain taken in its own norm.
 *
 * @param memory how many steps it remembers, or 0 for as many as suit the number of weights
 */
public record Lbfgs(int memory) implements Method {
    public static final int MOST_MEMORY = 1000;

    public Lbfgs {
        if (memory < 0 || memory > MOST_MEMORY) {
            throw new OptshException(
                    "lbfgs remembers from 1 to " + MOST_MEMORY + " steps, not " + memory, "Write lbfgs(memory=10).");
        }
    }

    public Lbfgs() {
        this(0);
    }

    @Override
    public String name() {
        return memory == 0 ? "lbfgs" : "lbfgs(memory=" + memory + ")";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.SelfTuned();
    }

    @Override
    public boolean takesStep() {
        return true;
    }

    @Override
    public void check(Plan plan, Instance instance) {
        Requirements.smooth(this, instance);
        Requirements.noWrittenStep(this, plan);
    }

    @Override
    public Iteration start(Run run) {
        return new Descent(run, new SecantCurvature(run, memory == 0 ? usualMemory(run.instance()) : memory));
    }

    /** A long memory saves passes, and pays while recalling it costs much less than one. */
    static int usualMemory(Instance instance) {
        double affordable = (new Costs(instance).pass() + 1e6) / 40 / instance.size();
        return (int) Math.max(4, Math.min(instance.hasProx() ? 24 : 40, affordable));
    }
}
