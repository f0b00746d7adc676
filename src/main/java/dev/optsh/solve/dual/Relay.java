package dev.optsh.solve.dual;

import dev.optsh.plan.Run;
import java.util.Optional;

/**
 * Dual coordinate descent, which is fastest on well-scaled problems, until it has done as much work as the
 * interior-point method would on the rows that are still in doubt. That method then takes over.
 */
final class Relay extends Stepwise {
    private Stepwise runner;

    Relay(Run run) {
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
        int rows = Math.min(n, Math.max(4 * width + 500, Math.min(2 * descent.active(), n / 8)));
        if (width > WorkingSets.WIDEST || (moving && descent.work() < 1 * WorkingSets.cost(instance, rows, width))) {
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
