package dev.optsh.solve;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.solve.dual.KinkChoice;
import dev.optsh.solve.smooth.PrimalCd;

/** Coordinate descent: on the rows' multipliers for a loss with a kink, and on the weights for a smooth one. */
public record Cd() implements Method {
    @Override
    public String name() {
        return "cd";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.SelfTuned();
    }

    @Override
    public void check(Plan plan, Instance instance) {
        form(instance).check(plan, instance);
    }

    @Override
    public Iteration start(Run run) {
        return form(run.instance()).start(run);
    }

    private static Method form(Instance instance) {
        return KinkChoice.suitsDualDescent(instance) ? KinkChoice.dualDescent() : new PrimalCd();
    }
}
