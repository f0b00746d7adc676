package dev.optsh.solve.dual;

import dev.optsh.data.MemoryExamples;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.solve.smooth.Requirements;

/** Picks the method for a convex loss with a kink. */
public final class KinkChoice {
    /** So many products take a few milliseconds. */
    private static final double SMALL = 2e7;

    private KinkChoice() {}

    /** Whether the loss is hinge, absolute or quantile, on rows that can be visited one by one. */
    public static boolean suitsDualDescent(Instance instance) {
        return Kinks.describe(instance.term()) && instance.rows() instanceof MemoryExamples;
    }

    public static Method dualDescent() {
        return new Solver("cd", Route.DESCENT);
    }

    public static Method.Choice of(Instance instance) {
        String name = instance.term().name();
        if (!suitsDualDescent(instance)) {
            return new Method.Choice(
                    new Solver("smoothing", Route.SMOOTHING),
                    name + " is convex but not smooth, so its kinks are rounded off, less and less; this needs only"
                            + " passes over the rows");
        }
        if (!Restraints.exist(instance.domain())) {
            return new Method.Choice(dualDescent(), name + " has a kink, and dual coordinate descent takes any domain");
        }
        boolean plain = instance.penalty().l2() > 0 && !instance.hasProx();
        if (!plain && WorkingSets.cost(instance, (double) instance.rows().rows(), instance.columns()) < SMALL) {
            return new Method.Choice(
                    new Solver("interior point", Route.INTERIOR),
                    name + " has a kink, and the problem is small enough for Newton steps on all of it");
        }
        return new Method.Choice(
                new Solver("cd", Route.HANDOVER),
                name + " has a kink, so dual coordinate descent sorts out the rows; if it slows down, an"
                        + " interior-point method finishes on those in doubt");
    }

    private enum Route {
        DESCENT,
        HANDOVER,
        INTERIOR,
        SMOOTHING
    }

    private record Solver(String name, Route route) implements Method {
        @Override
        public Recurrence recurrence() {
            return new Recurrence.SelfTuned();
        }

        @Override
        public void check(Plan plan, Instance instance) {
            Requirements.noWrittenStep(this, plan);
        }

        @Override
        public Iteration start(Run run) {
            return switch (route) {
                case DESCENT -> new DualDescent(run);
                case SMOOTHING -> new Smoothing(run);
                case HANDOVER -> new Handover(run);
                case INTERIOR -> new WorkingSets(run, run.recipe().start(), Integer.MAX_VALUE);
            };
        }
    }
}
