package dev.optsh.solve.smooth;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Method.Choice;
import dev.optsh.plan.Plan;
import dev.optsh.problem.Instance;

/** What {@code auto} picks for a smooth objective, and why. */
public final class SmoothChoice {
    /** So few weights that Newton's method is quick whatever the rows are. */
    private static final int FEW_WEIGHTS = 320;

    /** About how many passes lbfgs takes on a problem that suits it. */
    private static final double LBFGS_PASSES = 40;

    private SmoothChoice() {}

    public static Choice of(Plan plan, Instance instance) {
        int size = instance.size();
        String weights = Numbers.count(instance.weights()) + (instance.weights() == 1 ? " weight" : " weights");
        if (Qr.suits(instance)) {
            return new Choice(
                    new Qr(),
                    "this is a small least-squares problem, which a QR factorisation solves at once and to the most digits");
        }
        if (size <= Adaptive.MOST_FREE && !Newton.knowsHessian(instance)) {
            return new Choice(new Lbfgs(), "the objective is smooth, but its second derivatives are not known");
        }
        if (size <= FEW_WEIGHTS
                || (size <= Adaptive.MOST_FREE && Adaptive.newtonPasses(instance, size) < LBFGS_PASSES)) {
            return new Choice(
                    new Adaptive(true),
                    "the objective is smooth, and with " + weights + " its Hessian is cheap"
                            + (instance.term().needsData() ? ", from a sample of the rows if they are many" : ""));
        }
        return new Choice(
                new Adaptive(false),
                "the objective is smooth, and with " + weights + " its Hessian costs more than many gradients;"
                        + " newton takes over if progress is slow and at most " + Numbers.count(Adaptive.MOST_FREE)
                        + " weights are free");
    }
}
