package dev.optsh.solve.smooth;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;

/**
 * What {@code auto} runs: lbfgs until its passes have cost as much as a few Hessians would, and newton with thrifty
 * Hessians from then on, whenever the free weights are few enough. Whichever is the better, little is lost on the other.
 */
record Adaptive(boolean startsWithNewton) implements Method {
    /** The most free weights whose Hessian is formed: with its copies it takes about 150 MB. */
    static final int MOST_FREE = 2000;

    /** About how many Hessians and factorisations a Newton run takes. */
    private static final double NEWTON_STEPS = 5;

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
        return new Descent(run, startsWithNewton ? new HessianCurvature(run, true) : new Switching(run));
    }

    /** What a Newton run on so many entries costs, in passes. */
    static double newtonPasses(Instance instance, int entries) {
        Costs costs = new Costs(instance);
        double share = instance.term().needsData()
                ? Math.min(1, 4.0 * entries / (double) instance.rows().rows())
                : 1;
        return NEWTON_STEPS * (share * costs.hessian(entries) + 2 * Costs.factorization(entries)) / costs.pass();
    }

    private static final class Switching implements Curvature {
        private final Run run;
        private final Instance instance;
        private Curvature current;
        private int steps;

        Switching(Run run) {
            this.run = run;
            this.instance = run.instance();
            this.current = secants();
        }

        private Curvature secants() {
            return new SecantCurvature(run, Lbfgs.usualMemory(instance));
        }

        @Override
        public double[] propose(double[] point, double[] gradient) {
            // The Hessian of a softmax or a function is formed whole, even for a working set.
            boolean narrows = instance.outputs() == 1 && instance.term().needsData() && instance.hasProx();
            int free = narrows ? new WorkingSet(instance, point, gradient).freeCount() : point.length;
            if (current instanceof HessianCurvature) {
                if (free > MOST_FREE) {
                    current = secants();
                    steps = 0;
                }
            } else if (free <= MOST_FREE
                    && steps > 30
                    && steps > newtonPasses(instance, free) / 2
                    && Newton.knowsHessian(instance)) {
                current = new HessianCurvature(run, true);
            }
            return current.propose(point, gradient);
        }

        @Override
        public void learn(double[] step, double[] change, double length) {
            steps++;
            current.learn(step, change, length);
        }

        @Override
        public boolean retry() {
            return current.retry();
        }
    }
}
