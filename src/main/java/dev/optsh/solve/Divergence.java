package dev.optsh.solve;

import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.problem.Instance;
import java.util.List;
import java.util.OptionalLong;

/** Finds where a run blew up, even if it ended before its numbers overflowed. */
final class Divergence {
    /** Exact steps on a smooth objective have no reason to climb this many times the starting objective. */
    private static final double SMOOTH_CLIMB = 1e3;

    /** Subgradient and random steps may start far out, and come back. */
    private static final double ROUGH_CLIMB = 1e15;

    private Divergence() {}

    /** The first snapshot's step after which the objective stayed out of all proportion, if it ended there. */
    static OptionalLong in(Recipe recipe, List<Snapshot> snapshots, double objective) {
        Instance instance = recipe.instance();
        int last = snapshots.size() - 1;
        if (Double.isFinite(objective) && (last == 0 || recipe.recurrence() instanceof Recurrence.SelfTuned)) {
            return OptionalLong.empty();
        }
        double first = instance.value(recipe.start());
        boolean smooth = recipe.isExact() && instance.term().isSmooth();
        double limit =
                first + (smooth ? SMOOTH_CLIMB : ROUGH_CLIMB) * Math.max(Math.abs(first), smooth && first != 0 ? 0 : 1);
        boolean bounded =
                instance.domain().radius(instance.weights()) < Double.POSITIVE_INFINITY && !instance.intercept();
        if (Double.isFinite(objective)
                && (objective <= limit
                        || bounded
                        || (smooth
                                && objective
                                        <= instance.value(
                                                snapshots.get(last - 1).point())))) {
            return OptionalLong.empty();
        }
        int low = 0;
        int high = last;
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (instance.value(snapshots.get(middle).point()) <= limit) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return OptionalLong.of(snapshots.get(high).steps());
    }
}
