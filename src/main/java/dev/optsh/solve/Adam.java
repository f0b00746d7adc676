package dev.optsh.solve;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;
import dev.optsh.problem.Require;

/** Kingma and Ba's method, projected in its own norm. No theorem covers it. */
public record Adam(double beta1, double beta2, double epsilon) implements Method {
    public static final Adam USUAL = new Adam(0.9, 0.999, 1e-8);

    public Adam {
        Require.fraction(beta1, "adam's beta1", "beta1=0.9");
        Require.fraction(beta2, "adam's beta2", "beta2=0.999");
        Require.positive(epsilon, "adam's epsilon", "epsilon=1e-8");
    }

    @Override
    public String name() {
        return equals(USUAL)
                ? "adam"
                : "adam(beta1=" + Numbers.exact(beta1) + ", beta2=" + Numbers.exact(beta2) + ", epsilon="
                        + Numbers.exact(epsilon) + ")";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.Unproven(0.001);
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
        double[] g = run.vector();
        double[] mean = run.vector();
        double[] meanSquare = run.vector();
        double[] direction = run.vector();
        double[] roots = run.vector();
        Metric metric = new Metric.Diagonal(roots);
        return run.iterate((w, t) -> {
            run.gradient(w, g);
            double meanUnbias = 1 / (1 - Math.pow(beta1, (double) t));
            double squareUnbias = 1 / (1 - Math.pow(beta2, (double) t));
            for (int j = 0; j < g.length; j++) {
                mean[j] = beta1 * mean[j] + (1 - beta1) * g[j];
                meanSquare[j] = beta2 * meanSquare[j] + (1 - beta2) * g[j] * g[j];
                direction[j] = mean[j] * meanUnbias;
                roots[j] = Math.sqrt(meanSquare[j] * squareUnbias) + epsilon;
            }
            metric.descend(run.instance(), w, run.step(t), direction);
        });
    }
}
