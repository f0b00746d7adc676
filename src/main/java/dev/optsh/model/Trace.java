package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Parallel;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Term;
import dev.optsh.solve.Fit;
import dev.optsh.solve.Snapshot;
import dev.optsh.theory.Promise;
import dev.optsh.theory.Verdict;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** A run at log-spaced steps, from step 0 to its end. */
public final class Trace {
    /**
     * What stopping after so many steps would have returned.
     *
     * @param point laid out as {@link Result#startFor} does
     * @param objective NaN for a stream
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Entry(long steps, double seconds, double[] point, double objective, OptionalDouble bound) {}

    /** Beyond this size a diverging point cannot be scored without overflow. */
    private static final double HUGE = 1e150;

    private final Result result;
    private final List<Entry> entries;

    Trace(Result result) {
        List<Snapshot> longest = Collections.max(result.fits(), Comparator.comparingLong(Fit::steps))
                .snapshots();
        this.result = result;
        this.entries = Parallel.map(longest.size(), k -> entry(result, longest.get(k)));
    }

    public List<Entry> entries() {
        return entries;
    }

    /** One number of each entry. */
    public double[] column(ToDoubleFunction<Entry> number) {
        return entries.stream().mapToDouble(number).toArray();
    }

    /** The score of each entry's point on the rows; NaN where the run had overflowed. */
    public double[] scores(Score score, Dataset data) {
        Term loss = result.problem().objective().term();
        Dataset prepared = result.trainingData().preparation().apply(data);
        return column(entry ->
                Vectors.norm(entry.point) < HUGE ? score.of(result.model(entry.point), prepared, loss) : Double.NaN);
    }

    /** The norm of the gradient at each entry's point. */
    public double[] gradientNorms() {
        if (result.fits().get(0).instance().hasProx()) {
            throw new OptshException(
                    "with l1 or a domain the gradient need not vanish at the optimum",
                    "Look at the error or the distance instead.");
        }
        return column(entry -> {
            double squares = 0;
            for (Fit fit : result.fits()) {
                double[] gradient = new double[fit.instance().size()];
                fit.instance().gradient(latest(fit, entry.steps).point(), gradient);
                squares += Vectors.squaredNorm(gradient, gradient.length);
            }
            return Math.sqrt(squares);
        });
    }

    private static Entry entry(Result result, Snapshot moment) {
        List<Fit> fits = result.fits();
        boolean stream =
                result.problem().data() != null && result.problem().data().isStream();
        int size = moment.point().length;
        double[] point = new double[fits.size() * size];
        double objective = 0;
        double bound = 0;
        for (int k = 0; k < fits.size(); k++) {
            Fit fit = fits.get(k);
            Instance instance = fit.instance();
            Snapshot snapshot = latest(fit, moment.steps());
            int intercepts = instance.size() - instance.weights();
            int weights = size - intercepts;
            System.arraycopy(snapshot.point(), 0, point, k * weights, weights);
            System.arraycopy(snapshot.point(), weights, point, fits.size() * weights + k * intercepts, intercepts);
            objective += stream ? Double.NaN : instance.value(snapshot.point());
            List<Promise> promises =
                    result.verdict(k).withdrawn() ? List.of() : fit.settled().promises(snapshot.steps());
            bound += Verdict.least(promises, Promise.Quantity.ERROR)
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
