package dev.optsh.solve.smooth;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Squared;

/**
 * The squared loss sees the rows only through their Gram matrix, so one pass gives the whole problem. If rounding leaves
 * that answer short of its target, Newton's method starts afresh on the rows.
 */
record GramFirst() implements Method {
    /** The most passes that the matrix may cost. */
    private static final double BUDGET = 10;

    static boolean suits(Instance instance) {
        Costs costs = new Costs(instance);
        return instance.term() instanceof Squared
                && instance.size() <= Adaptive.MOST_FREE
                && costs.hessian(instance.size()) + Costs.factorization(instance.size()) <= BUDGET * costs.pass();
    }

    @Override
    public String name() {
        return "gram";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.SelfTuned();
    }

    @Override
    public Iteration start(Run run) {
        return new Succession(run, new OneStep(run), _ -> new Adaptive(true).start(run));
    }

    private static final class OneStep implements Iteration {
        private final Run run;
        private double[] point;
        private boolean taken;

        OneStep(Run run) {
            this.run = run;
            this.point = run.recipe().start();
        }

        @Override
        public long advance(long count) {
            if (taken) {
                return 0;
            }
            taken = true;
            point = Condensed.of(run.instance())
                    .map(moments -> moments.minimizer(run.instance(), point, run::cancelled))
                    .orElse(point);
            return 1;
        }

        @Override
        public double[] point() {
            return point.clone();
        }
    }
}
