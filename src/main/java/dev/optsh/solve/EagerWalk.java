package dev.optsh.solve;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Observer;
import dev.optsh.plan.Update;
import org.jspecify.annotations.Nullable;

/** Applies an {@link Update} to the whole point. */
final class EagerWalk extends Walk {
    private final Update update;
    private final @Nullable Observer observer;

    EagerWalk(Session session, Update update) {
        super(session);
        this.update = update;
        this.observer = session.recipe().plan().observer();
    }

    @Override
    long walk(long steps) {
        long taken = 0;
        for (; taken < steps && step(path.steps + 1); taken++) {
            path.steps++;
        }
        return taken;
    }

    /** Returns whether the numbers are still finite. */
    private boolean step(long t) {
        double weight = path.weigh();
        if (weight > 0) {
            Vectors.axpy(weight, path.w, path.sum);
        }
        update.apply(path.w, t);
        if (observer != null) {
            observer.observe(t, path.w.clone());
        }
        return Vectors.dot(path.w, path.w) <= Double.MAX_VALUE;
    }
}
