package dev.optsh.solve.smooth;

import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Step;
import dev.optsh.problem.Absolute;
import dev.optsh.problem.Hinge;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Term;

/** What the methods for smooth objectives refuse alike. */
public final class Requirements {
    private Requirements() {}

    public static void smooth(Method method, Instance instance) {
        Term term = instance.term();
        if (!term.isSmooth()) {
            String twin = term instanceof Hinge ? "squared_hinge" : term instanceof Absolute ? "huber(1)" : "";
            throw new OptshException(
                    term.name() + " is not smooth, and " + method.name() + " needs a gradient that never jumps",
                    "Use " + (twin.isEmpty() ? "" : twin + ", which is smooth, or ") + "`with auto`, or gd or sgd.");
        }
    }

    public static void noWrittenStep(Method method, Plan plan) {
        if (plan.step() instanceof Step.Formula) {
            throw new OptshException(
                    method.name() + " finds its own steps", "Leave out `step`, or use gd, nesterov or newton.");
        }
    }
}
