package dev.optsh.solve;

import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Recipe;
import dev.optsh.problem.Instance;
import dev.optsh.solve.certificate.Certificate;
import dev.optsh.theory.Settled;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * The outcome of one run on one instance.
 *
 * @param snapshots from step 0 to the returned point
 * @param divergedAt the step at which the run blew up
 * @param runningLoss the mean loss of each row just before it was learned, for {@code sample once}
 * @param miss the error owed to a run that had only a target, and missed it
 */
public record Fit(
        Settled settled,
        Status status,
        List<Snapshot> snapshots,
        Certificate certificate,
        OptionalLong divergedAt,
        OptionalDouble runningLoss,
        List<String> notes,
        Optional<OptshException> miss) {
    public Recipe recipe() {
        return settled.recipe();
    }

    public Instance instance() {
        return recipe().instance();
    }

    /** The returned point. The array is never written. */
    public double[] point() {
        return snapshots.get(snapshots.size() - 1).point();
    }

    public long steps() {
        return snapshots.get(snapshots.size() - 1).steps();
    }
}
