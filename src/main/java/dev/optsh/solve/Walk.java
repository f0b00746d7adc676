package dev.optsh.solve;

import dev.optsh.plan.Iteration;
import java.util.Optional;

/** An iteration that moves a {@link Trajectory} step by step, on the run's gradients. */
abstract class Walk implements Iteration {
    final Trajectory path;
    final Oracle oracle;
    private boolean diverged;

    Walk(Session session) {
        this.path = session.trajectory();
        this.oracle = session.oracle();
    }

    /** Takes so many steps, or fewer if the numbers overflow, and returns how many. */
    abstract long walk(long steps);

    @Override
    public long advance(long steps) {
        long taken = walk(steps);
        diverged = taken < steps;
        return taken;
    }

    @Override
    public double[] point() {
        return path.result();
    }

    @Override
    public boolean diverged() {
        return diverged;
    }

    @Override
    public Optional<double[]> multipliers() {
        return oracle.tally().multipliers();
    }
}
