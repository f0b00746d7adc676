package dev.optsh.model;

import dev.optsh.linalg.OptshException;

/** A run that had only a target did not reach it. The best point is kept. */
public final class MissedTarget extends OptshException {
    private static final long serialVersionUID = 1;

    private final transient Result best;

    MissedTarget(OptshException miss, Result best) {
        super(miss.reason(), miss.cure());
        this.best = best;
    }

    public Result best() {
        return best;
    }
}
