package dev.optsh.view.plot;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.model.Optima;
import dev.optsh.model.Optimum;
import dev.optsh.model.Result;
import dev.optsh.model.Score;
import dev.optsh.model.Trace;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.solve.Status;
import dev.optsh.theory.Promise;
import dev.optsh.view.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How runs went, with what theory promised them in dashes.
 *
 * @param data the rows that a score is taken on; null for each run's own
 */
public record RunPlot(
        Clock clock, Measure measure, @Nullable Dataset data, boolean bounds) {
    /** A diverged curve leaves a log axis at this many times its start, unless another goes higher. */
    private static final double HEADROOM = 1e4;

    /** A curve ends this far below its start, where nothing but rounding is left to see. */
    private static final double DEPTH = 1e-18;

    public enum Clock {
        STEPS,
        SECONDS,
        EPOCHS
    }

    public enum Measure {
        ERROR,
        OBJECTIVE,
        DISTANCE,
        GRADIENT,
        RISK,
        ACCURACY,
        AUC,
        RMSE;

        /** Whether it goes to 0, and so belongs on a log axis. */
        boolean vanishes() {
            return this == ERROR || this == DISTANCE || this == GRADIENT;
        }

        public boolean isScore() {
            return !vanishes() && this != OBJECTIVE;
        }

        /** A promise as a bound on this measure; NaN if it is about another. */
        double of(Promise promise) {
            return switch (promise.quantity()) {
                case ERROR -> this == ERROR ? promise.value() : Double.NaN;
                case DISTANCE -> this == DISTANCE ? promise.value() : Double.NaN;
                case SQUARED_DISTANCE -> this == DISTANCE ? Math.sqrt(promise.value()) : Double.NaN;
                case SQUARED_GRADIENT -> this == GRADIENT ? Math.sqrt(promise.value()) : Double.NaN;
                default -> Double.NaN;
            };
        }
    }

    public Figure figure(List<Result> results, List<String> names, Monitor monitor) {
        boolean relative = measure == Measure.ERROR || measure == Measure.DISTANCE;
        List<Optimum> optima = relative ? Optima.of(results, monitor) : List.of();
        List<Series> series = new ArrayList<>();
        double top = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < results.size(); k++) {
            for (Series curve : curves(results.get(k), names.get(k), relative ? optima.get(k) : null, k)) {
                series.add(curve);
                double start = curve.y()[0];
                top = Math.max(
                        top,
                        results.get(k).status() == Status.DIVERGED
                                ? start + Math.abs(start) * (measure.vanishes() ? HEADROOM : 3)
                                : Arrays.stream(curve.y())
                                        .filter(Double::isFinite)
                                        .max()
                                        .orElse(top));
            }
        }
        boolean capped =
                Double.isFinite(top) && results.stream().anyMatch(result -> result.status() == Status.DIVERGED);
        boolean oneProblem = results.stream().allMatch(result -> Optima.shareProblem(result, results.get(0)));
        return new Figure(
                oneProblem ? Wording.problem(results.get(0).problem()) : "",
                Axis.log(clock.name().toLowerCase(Locale.ROOT)),
                new Axis(
                        label(optima.stream().allMatch(Optimum::isCertified)),
                        measure.vanishes(),
                        Double.NaN,
                        capped ? top : Double.NaN),
                series);
    }

    private String label(boolean certified) {
        return switch (measure) {
            case ERROR -> certified ? "objective − optimum" : "objective − least found";
            case OBJECTIVE -> "objective";
            case DISTANCE -> certified ? "distance to the optimum" : "distance to the best point found";
            case GRADIENT -> "norm of the gradient";
            default ->
                Score.valueOf(measure.name()).word() + " on " + (data == null ? "the training rows" : data.name());
        };
    }

    private List<Series> curves(Result result, String name, @Nullable Optimum optimum, int colour) {
        Trace trace = result.trace();
        double[] x = trace.column(entry -> time(result, entry));
        double[] y = values(result, trace, optimum);
        double floor = measure.vanishes() ? DEPTH * y[0] : Double.NEGATIVE_INFINITY;
        if (measure == Measure.ERROR && optimum != null) {
            floor = Math.max(floor, optimum.isCertified() ? optimum.width() : 1e-14 * Math.abs(optimum.upper()));
        }
        boolean diverged = result.status() == Status.DIVERGED;
        Series run = Series.line(name + (diverged ? " (diverged)" : ""), x, floored(y, floor), colour);
        Optional<Promise> last = bounds && !diverged ? least(result, result.steps()) : Optional.empty();
        if (last.isEmpty()) {
            return List.of(run);
        }
        double[] promised = trace.column(entry -> measure == Measure.ERROR
                ? entry.bound().orElse(Double.NaN)
                : least(result, entry.steps()).map(measure::of).orElse(Double.NaN));
        return List.of(run, Series.dashed("bound: " + last.get().theorem(), x, floored(promised, floor), colour));
    }

    private Optional<Promise> least(Result result, long steps) {
        if (result.fits().size() > 1 && measure != Measure.ERROR) {
            return Optional.empty();
        }
        return result.fits().get(0).settled().promises(steps).stream()
                .filter(promise -> !Double.isNaN(measure.of(promise)))
                .min(Comparator.comparingDouble(measure::of));
    }

    private double[] values(Result result, Trace trace, @Nullable Optimum optimum) {
        if (optimum != null) {
            return trace.column(entry -> measure == Measure.ERROR
                    ? entry.objective() - optimum.upper()
                    : Vectors.norm(Vectors.minus(entry.point(), optimum.point())));
        }
        return switch (measure) {
            case OBJECTIVE -> trace.column(Trace.Entry::objective);
            case GRADIENT -> trace.gradientNorms();
            default -> trace.scores(Score.valueOf(measure.name()), data == null ? result.trainingData() : data);
        };
    }

    private double time(Result result, Trace.Entry entry) {
        if (clock != Clock.EPOCHS) {
            return clock == Clock.STEPS ? (double) entry.steps() : entry.seconds();
        }
        Recipe recipe = result.fits().get(0).recipe();
        if (recipe.recurrence() instanceof Recurrence.SelfTuned) {
            throw new OptshException(
                    recipe.method().name() + " does not count the rows that it reads",
                    "Plot against x=\"steps\" or x=\"seconds\".");
        }
        return (double) entry.steps()
                * (recipe.batch() instanceof Batch.Of batch
                        ? batch.rows() / (double) result.trainingData().n()
                        : 1);
    }

    /** A curve comes down to the floor, under which nothing can be measured, and is not drawn while it stays there. */
    private static double[] floored(double[] y, double floor) {
        double[] shown = y.clone();
        for (int i = 0; i < y.length; i++) {
            if (y[i] < floor) {
                boolean edge = (i > 0 && y[i - 1] >= floor) || (i + 1 < y.length && y[i + 1] >= floor);
                shown[i] = edge ? floor : Double.NaN;
            }
        }
        return shown;
    }
}
