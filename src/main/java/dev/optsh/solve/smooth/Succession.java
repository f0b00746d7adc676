package dev.optsh.solve.smooth;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Run;
import java.util.Optional;
import java.util.function.Function;

/** A quick iteration that usually suffices. If it ends short of the target, a sure one is offered its point. */
final class Succession implements Iteration {
    private final Run run;
    private final Function<double[], Iteration> sure;
    private Iteration current;
    private boolean handedOver;

    Succession(Run run, Iteration quick, Function<double[], Iteration> sure) {
        this.run = run;
        this.current = quick;
        this.sure = sure;
    }

    @Override
    public long advance(long count) {
        long taken = current.advance(count);
        if (taken == count || handedOver || run.cancelled()) {
            return taken;
        }
        handedOver = true;
        current = sure.apply(current.point());
        return taken + current.advance(count - taken);
    }

    @Override
    public double[] point() {
        return current.point();
    }

    @Override
    public boolean diverged() {
        return current.diverged();
    }

    @Override
    public Optional<Estimate> estimate() {
        return current.estimate();
    }
}
