package dev.optsh.solve;

import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Recipe;
import dev.optsh.problem.Instance;
import dev.optsh.solve.certificate.Certificate;
import dev.optsh.theory.Settled;
import dev.optsh.theory.Verdict;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;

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
        return snapshots.getLast().point();
    }

    public long steps() {
        return snapshots.getLast().steps();
    }

    /** What theory says of the run as it went, worked out now. */
    public Verdict verdict() {
        NavigableMap<Long, double[]> points = new TreeMap<>();
        for (Snapshot snapshot : snapshots) {
            points.put(snapshot.steps(), snapshot.point());
        }
        Settled.Ending ending = switch (status) {
            case CONVERGED -> Settled.Ending.TARGET;
            case BUDGET -> miss.isPresent() ? Settled.Ending.TARGET : Settled.Ending.BUDGET;
            case INTERRUPTED -> Settled.Ending.INTERRUPTED;
            case DIVERGED -> Settled.Ending.DIVERGED;
        };
        return settled.verdict(ending, points);
    }

    /** Without its gap, if that may rest on a declaration which the run has contradicted. */
    public Fit despite(Verdict verdict) {
        for (Verdict.Contradiction contradiction : verdict.contradictions()) {
            if (contradiction.voidsGap() && certificate.gap().isPresent()) {
                Certificate none = Certificate.without(certificate.objective(), "the run contradicts a declaration");
                return new Fit(settled, status, snapshots, none, divergedAt, runningLoss, notes, miss);
            }
        }
        return this;
    }
}
