package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;
import dev.optsh.solve.Status;
import dev.optsh.solve.smooth.Condensed;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;

/** Solves the least-squares problems of a sweep on {@link Condensed} rows, and carries their gaps over to the real ones. */
final class StandIn {
    /** What {@code auto} reaches, as a share of the objective. */
    private static final double TARGET = 1e-6;

    private final Condensed condensed;
    private final Dataset data;

    /** The column whose weight adds most to the error of condensing. */
    private final int widest;

    private StandIn(Condensed condensed, int columns) {
        this.condensed = condensed;
        this.data = Dataset.of("condensed rows", condensed.rows());
        int worst = 0;
        for (int j = 1; j < columns; j++) {
            worst = errorAlong(j, 1) > errorAlong(worst, 1) ? j : worst;
        }
        this.widest = worst;
    }

    /** None unless every plan leaves the solving to {@code auto}, and condensing pays. */
    static Optional<StandIn> of(Sweep sweep, Dataset rows) {
        if (!sweep.plans().stream()
                .allMatch(plan -> plan.method() == null && plan.stopping().equals(Stopping.UNSAID))) {
            return Optional.empty();
        }
        Instance instance = sweep.problem(0).on(rows).instances(null).get(0);
        return Condensed.of(instance, sweep.size()).map(condensed -> new StandIn(condensed, instance.columns()));
    }

    Result solve(Plan plan, Monitor monitor) {
        Problem problem = plan.problem().on(data);
        Instance instance = problem.instances(null).get(0);
        double[] start = Objects.requireNonNullElseGet(plan.start(), () -> new double[instance.size()]);
        return Attempt.of(plan.solving(problem).from(condensed.minimizer(instance, start, monitor::cancelled)), monitor)
                .result();
    }

    /**
     * The outcome on the real rows, if the gap there still meets the target. It grows by the error of condensing at this
     * point and at the real optimum, whose penalty cannot exceed this point's objective.
     */
    Optional<Outcome> proven(Result result) {
        if (result.status() != Status.CONVERGED || result.gap().isEmpty()) {
            return Optional.empty();
        }
        double here = condensed.error(result.startFor(result.problem()));
        double most = result.objective() + here;
        Penalty penalty = result.problem().objective().penalty();
        double norm1 = Math.min(most / penalty.l1(), Math.sqrt(2 * most * data.d() / penalty.l2()));
        // The best intercept, mean y − ⟨w, mean x⟩, at most doubles the size of a residual's terms.
        double there = errorAlong(widest, norm1) * (result.problem().intercept() ? 4 : 1);
        double gap = result.gap().getAsDouble() + here + there;
        return gap <= TARGET * result.objective()
                ? Optional.of(new Outcome(
                        Status.CONVERGED,
                        result.objective(),
                        OptionalDouble.of(gap),
                        result.steps() + 1,
                        result.nonZero(),
                        Optional.empty()))
                : Optional.empty();
    }

    private double errorAlong(int column, double weight) {
        double[] point = new double[column + 1];
        point[column] = weight;
        return condensed.error(point);
    }
}
