package dev.optsh.solve.dual;

import dev.optsh.plan.Run;
import java.util.Optional;

/**
 * Dual coordinate descent, which is fastest on well-scaled problems, until it has done as much work as the
 * interior-point method would on the rows that are still in doubt. That method then takes over.
 */
final class Handover extends Stepwise {
    /** A guess is rough while more than this share of the rows is active, unless it has had so many passes. */
    private static final double ROUGH = 0.125;

    private static final double ROUGH_PASSES = 30;

    /** The first sweeps may retire most rows by luck. */
    private static final double LEAST_PASSES = 4;

    /** The interior-point method may take a few rounds, which sweeps can beat where l2 gives them a linear rate. */
    private static final double ROUNDS_WITH_L2 = 3;

    private static final double ROUNDS_WITHOUT = 0.5;

    private Stepwise runner;

    Handover(Run run) {
        super(run);
        this.runner = new DualDescent(run);
    }

    @Override
    boolean step() {
        boolean moved = runner.step();
        return (runner instanceof DualDescent descent && handOver(descent, moved)) || moved;
    }

    private boolean handOver(DualDescent descent, boolean moving) {
        Estimate estimate = descent.estimate().orElseThrow();
        if (run.cancelled() || (moving && estimate.gap() <= run.targetGap(estimate.objective()))) {
            return false;
        }
        int n = (int) instance.rows().rows();
        double[] point = descent.point();
        int width = WorkingSets.width(instance, point);
        int rows = Math.min(n, Math.max(4 * width + 500, Math.min(2 * descent.active(), (int) (ROUGH * n))));
        boolean rough = descent.active() > ROUGH * n && descent.visits() < ROUGH_PASSES * n;
        double rounds = instance.penalty().l2() > 0 ? ROUNDS_WITH_L2 : ROUNDS_WITHOUT;
        double cost = rough
                ? WorkingSets.cost(instance, n, instance.columns())
                : rounds * WorkingSets.cost(instance, rows, width);
        if (width > WorkingSets.WIDEST || (moving && (descent.work() < cost || descent.visits() < LEAST_PASSES * n))) {
            return false;
        }
        runner = new WorkingSets(run, point, rows);
        return true;
    }

    @Override
    public double[] point() {
        return runner.point();
    }

    @Override
    public Optional<double[]> multipliers() {
        return runner.multipliers();
    }

    @Override
    public Optional<Estimate> estimate() {
        return runner.estimate();
    }
}
