package dev.optsh.model;

import dev.optsh.linalg.Parallel;
import dev.optsh.solve.Fit;
import dev.optsh.solve.Snapshot;
import dev.optsh.theory.Promise;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/** A run at log-spaced steps, from step 0 to its end. */
public record Trace(List<Entry> entries) {
    /** What stopping after so many steps would have returned. The point is laid out as {@link Result#startFor} does. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Entry(long steps, double seconds, double[] point, double objective, OptionalDouble bound) {}

    static Trace of(List<Fit> fits) {
        List<Snapshot> longest =
                Collections.max(fits, Comparator.comparingLong(Fit::steps)).snapshots();
        return new Trace(Parallel.map(longest.size(), k -> entry(fits, longest.get(k))));
    }

    private static Entry entry(List<Fit> fits, Snapshot moment) {
        int size = moment.point().length;
        double[] point = new double[fits.size() * size];
        double objective = 0;
        double bound = 0;
        for (int k = 0; k < fits.size(); k++) {
            Fit fit = fits.get(k);
            Snapshot snapshot = latest(fit, moment.steps());
            int weights = fit.instance().weights();
            System.arraycopy(snapshot.point(), 0, point, k * weights, weights);
            System.arraycopy(
                    snapshot.point(), weights, point, fits.size() * weights + k * (size - weights), size - weights);
            objective += fit.instance().value(snapshot.point());
            bound += Result.leastError(fit.settled().promises(snapshot.steps()))
                    .map(Promise::value)
                    .orElse(Double.NaN);
        }
        return new Entry(
                moment.steps(),
                moment.seconds(),
                point,
                objective,
                Double.isNaN(bound) ? OptionalDouble.empty() : OptionalDouble.of(bound));
    }

    private static Snapshot latest(Fit fit, long steps) {
        Snapshot latest = fit.snapshots().get(0);
        for (Snapshot snapshot : fit.snapshots()) {
            latest = snapshot.steps() <= steps ? snapshot : latest;
        }
        return latest;
    }
}
