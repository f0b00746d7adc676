package dev.optsh.solve;

import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Step;

/** Clauses that a method cannot honour are refused, never ignored. */
final class Refusals {
    private Refusals() {}

    static void lineSearch(Method method, Plan plan) {
        if (plan.step() instanceof Step.LineSearch) {
            throw new OptshException(
                    method.name() + " does not always step downhill, so it cannot search along a line",
                    "Use gd or nesterov with `step linesearch`, or give " + method.name() + " a step.");
        }
    }

    static void preconditioner(Method method, Plan plan) {
        if (plan.preconditioner() != null) {
            throw new OptshException(
                    method.name() + " is a preconditioner of its own", "Leave out `precondition`, or use gd or sgd.");
        }
    }
}
