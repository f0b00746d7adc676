package dev.optsh.solve.smooth;

import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.QuadraticModel;
import dev.optsh.problem.Separable;

/**
 * Coordinate descent on the weights of a smooth loss. Each step fixes the rows' curvatures and sweeps over a working set
 * of columns; conjugate gradients help once the sweeps have settled which weights are 0.
 */
public record PrimalCd() implements Method {
    private static final double ACCURACY = 0.01;
    private static final int LEAST_NEWCOMERS = 100;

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
        Requirements.smooth(this, instance);
        Requirements.noWrittenStep(this, plan);
        if (!(instance.term() instanceof Loss && instance.rows() instanceof MemoryExamples)) {
            throw new OptshException(
                    "cd works column by column, on a loss of one prediction for each row of data in memory",
                    "Use lbfgs, or auto.");
        }
        if (!Separable.covers(instance.domain())) {
            throw new OptshException(
                    "cd moves one weight at a time, which " + instance.domain().name() + " may not allow",
                    "Use lbfgs, or auto.");
        }
    }

    @Override
    public Iteration start(Run run) {
        Instance instance = run.instance();
        Damping damping = new Damping();
        return new Descent(run, new Curvature() {
            @Override
            public double[] propose(double[] point, double[] gradient) {
                WorkingSet set = new WorkingSet(instance, point, gradient);
                int[] entries = set.withRoomFor(Math.max(LEAST_NEWCOMERS, set.freeCount()));
                ColumnForm form = new ColumnForm(instance, entries, point, damping);
                return new QuadraticModel(instance, form, entries, ACCURACY, run::cancelled)
                        .minimize(point, gradient, instance.penalty().l1());
            }

            @Override
            public void learn(double[] step, double[] change, double length) {
                damping.learn(length);
            }

            @Override
            public boolean retry() {
                return damping.raise();
            }
        });
    }
}
