package dev.optsh.solve.dual;

import dev.optsh.plan.Iteration;
import dev.optsh.plan.Observer;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;

/** An iteration that goes one step at a time, minding the run's observer and its cancellation. */
abstract class Stepwise implements Iteration {
    final Run run;
    final Instance instance;
    private long steps;

    Stepwise(Run run) {
        this.run = run;
        this.instance = run.instance();
    }

    /** Takes a step, or finds that it can go no further. */
    abstract boolean step();

    @Override
    public final long advance(long count) {
        Observer observer = run.recipe().plan().observer();
        for (long taken = 0; taken < count; taken++) {
            if (run.cancelled() || !step()) {
                return taken;
            }
            steps++;
            if (observer != null) {
                observer.observe(steps, point());
            }
        }
        return count;
    }
}
