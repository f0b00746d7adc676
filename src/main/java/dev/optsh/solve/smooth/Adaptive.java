package dev.optsh.solve.smooth;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;

/**
 * What {@code auto} runs: newton with thrifty Hessians while the free weights are few, and else lbfgs, until that has cost
 * about as much as newton would. Whichever is the better, little is lost on the other.
 */
record Adaptive(boolean startsWithNewton) implements Method {
    /** The most free weights whose Hessian is formed: with its copies it takes about 150 MB. */
    static final int MOST_FREE = 2000;

    /** Fewer steps than this say nothing against lbfgs. */
    private static final int LEAST_STEPS = 20;

    /** Or than this, where they only have to find which few weights are free. */
    private static final int LEAST_STEPS_TO_NARROW = 4;

    @Override
    public String name() {
        return startsWithNewton ? "newton" : "lbfgs";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.SelfTuned();
    }

    @Override
    public Iteration start(Run run) {
        return from(run, run.recipe().start());
    }

    Iteration from(Run run, double[] point) {
        return new Descent(run, new Switching(run, startsWithNewton), point, true);
    }

    /** Whether a Hessian can be had on a working set alone: that of a softmax or a function is formed whole. */
    static boolean narrows(Instance instance) {
        return instance.outputs() == 1 && Newton.isLinearModel(instance) && instance.hasProx();
    }

    private static final class Switching implements Curvature {
        private final Run run;
        private final Instance instance;
        private Curvature current;
        private int free;
        private int steps;

        Switching(Run run, boolean startsWithNewton) {
            this.run = run;
            this.instance = run.instance();
            this.current = startsWithNewton ? new HessianCurvature(run, true) : secants();
        }

        private Curvature secants() {
            steps = 0;
            return new SecantCurvature(run, Lbfgs.usualMemory(instance));
        }

        @Override
        public double[] propose(double[] point, double[] gradient) {
            free = narrows(instance) ? new WorkingSet(instance, point, gradient).freeCount() : point.length;
            if (current instanceof HessianCurvature && free > MOST_FREE) {
                current = secants();
            } else if (steps >= (narrows(instance) ? LEAST_STEPS_TO_NARROW : LEAST_STEPS)) {
                turnToNewton(2.0 * steps * new Costs(instance).lbfgsStep());
            }
            return current.propose(point, gradient);
        }

        /** Returns whether there was a Newton's method to turn to for that price. */
        private boolean turnToNewton(double price) {
            Costs costs = new Costs(instance);
            if (!(current instanceof SecantCurvature)) {
                return false;
            }
            if (KernelCurvature.suits(instance) && costs.kernelRun() <= price) {
                current = new KernelCurvature(run);
            } else if (free <= MOST_FREE && costs.newtonRun(free) <= price && Newton.knowsHessian(instance)) {
                current = new HessianCurvature(run, true);
            }
            return !(current instanceof SecantCurvature);
        }

        @Override
        public void learn(double[] step, double[] change, double length) {
            steps++;
            current.learn(step, change, length);
        }

        @Override
        public boolean retry() {
            return turnToNewton(Double.POSITIVE_INFINITY) || current.retry();
        }
    }
}
