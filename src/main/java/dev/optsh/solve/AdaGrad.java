package dev.optsh.solve;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;

/** Steps of η/√(Σg²) for each coordinate, projected in the same norm. */
public record AdaGrad() implements Method {
    /** Stands for 0 in the norm, for a coordinate that has had no gradient yet. */
    private static final double TINY = 1e-150;

    @Override
    public String name() {
        return "adagrad";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.AdaGrad();
    }

    @Override
    public boolean samplesRows() {
        return true;
    }

    @Override
    public void check(Plan plan, Instance instance) {
        Refusals.lineSearch(this, plan);
        Refusals.preconditioner(this, plan);
    }

    @Override
    public Iteration start(Run run) {
        double[] squares = run.vector();
        return LazyWalk.adagrad(run, squares).orElseGet(() -> eager(run, squares));
    }

    /** A coordinate's entry of the norm. */
    static double root(double squares) {
        return Math.sqrt(squares) + TINY;
    }

    private static Iteration eager(Run run, double[] squares) {
        double[] g = run.vector();
        double[] roots = run.vector();
        Metric metric = new Metric.Diagonal(roots);
        return run.iterate((w, t) -> {
            run.gradient(w, g);
            for (int j = 0; j < g.length; j++) {
                squares[j] += g[j] * g[j];
                roots[j] = root(squares[j]);
            }
            metric.descend(run.instance(), w, run.step(t), g);
        });
    }
}
