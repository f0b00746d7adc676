package dev.optsh.solve;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Observer;
import dev.optsh.plan.Update;
import java.util.Optional;

/** Applies an {@link Update} to the whole point, step after step. */
final class Stepper implements Iteration {
    private final Session session;
    private final Trajectory path;
    private final Update update;
    private boolean diverged;

    Stepper(Session session, Update update) {
        this.session = session;
        this.path = session.trajectory();
        this.update = update;
    }

    @Override
    public long advance(long steps) {
        Observer observer = session.recipe().plan().observer();
        for (long taken = 0; taken < steps; taken++) {
            double weight = path.weigh();
            if (weight > 0) {
                Vectors.axpy(weight, path.w, path.sum);
            }
            update.apply(path.w, path.steps + 1);
            if (!(Vectors.dot(path.w, path.w) <= Double.MAX_VALUE)) {
                diverged = true;
                return taken;
            }
            path.steps++;
            if (observer != null) {
                observer.observe(path.steps, path.w.clone());
            }
        }
        return steps;
    }

    @Override
    public double[] point() {
        return path.result(path.w.clone(), path.sum.clone());
    }

    @Override
    public boolean diverged() {
        return diverged;
    }

    @Override
    public Optional<double[]> multipliers() {
        return session.oracle().multipliers();
    }
}
