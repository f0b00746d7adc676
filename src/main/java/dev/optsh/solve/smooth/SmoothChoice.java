package dev.optsh.solve.smooth;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Method.Choice;
import dev.optsh.plan.Plan;
import dev.optsh.problem.Instance;
import dev.optsh.problem.L1Ball;

/** What {@code auto} picks for a smooth objective, and why. */
public final class SmoothChoice {
    /** So few weights that Newton's method is quick whatever the rows are. */
    private static final int FEW_WEIGHTS = 320;

    /** About how many steps lbfgs takes on a problem that suits it. */
    private static final double LBFGS_STEPS = 50;

    private SmoothChoice() {}

    public static Choice of(Plan plan, Instance instance) {
        int size = instance.size();
        String weights = Numbers.count(instance.weights()) + (instance.weights() == 1 ? " weight" : " weights");
        if (Qr.suits(instance)) {
            return new Choice(
                    new Qr(),
                    "this is a small least-squares problem, which a QR factorisation solves at once and to the most digits");
        }
        if (GramFirst.suits(instance) && plan.observer() == null) {
            return new Choice(
                    new GramFirst(),
                    "the loss is squared, so one pass gives a Gram matrix that holds the whole problem");
        }
        if (size <= Adaptive.MOST_FREE && !Newton.knowsHessian(instance)) {
            return new Choice(new Lbfgs(), "the objective is smooth, but its second derivatives are not known");
        }
        if (size > FEW_WEIGHTS
                && !instance.term().needsData()
                && !instance.term().convexity().isConvex()) {
            return new Choice(
                    new Lbfgs(),
                    "the function is not convex, so Newton's method could need many steps, each factorising a large matrix");
        }
        Costs costs = new Costs(instance);
        if (size <= FEW_WEIGHTS
                || (size <= Adaptive.MOST_FREE && costs.newtonRun(size) < LBFGS_STEPS * costs.lbfgsStep())) {
            return new Choice(
                    new Adaptive(true),
                    "the objective is smooth, and with " + weights + " its Hessian is cheap"
                            + (instance.term().needsData() ? ", from a sample of the rows if they are many" : ""));
        }
        if (plan.observer() == null && plan.start() == null && SoftmaxAscent.suits(instance)) {
            return new Choice(
                    new SoftmaxAscent(),
                    "softmax has " + weights
                            + " here, and a step on its dual visits only those that one sparse row meets;"
                            + " lbfgs takes over if progress is slow");
        }
        if (Adaptive.narrows(instance)
                && zeroesWeights(instance)
                && (costs.isDense() || instance.rows().rows() <= Adaptive.MOST_FREE)) {
            return new Choice(
                    new Adaptive(true),
                    "the objective is smooth, and many of its " + weights
                            + " should be 0, so the Hessian of the rest is cheap;" + " lbfgs takes over if more than "
                            + Numbers.count(Adaptive.MOST_FREE) + " are not");
        }
        return new Choice(
                new Adaptive(false),
                "the objective is smooth, and with " + weights + " its Hessian costs more than many gradients;"
                        + " newton takes over if progress is slow and its matrix fits");
    }

    private static boolean zeroesWeights(Instance instance) {
        return instance.penalty().l1() > 0 || instance.domain() instanceof L1Ball;
    }
}
