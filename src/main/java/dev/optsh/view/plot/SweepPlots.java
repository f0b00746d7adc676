package dev.optsh.view.plot;

import dev.optsh.model.CrossValidation;
import dev.optsh.model.Model;
import dev.optsh.model.StrengthPath;
import dev.optsh.model.Sweep;
import dev.optsh.view.Sweeps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The plots of {@code path} and {@code crossval}. */
public final class SweepPlots {
    /** The largest weights of a path get a colour and a name, and the next so many a grey line. */
    private static final int NAMED = 8;

    private static final int DRAWN = 100;

    private SweepPlots() {}

    /** Each weight against the strength. */
    public static Figure of(StrengthPath path) {
        Sweep sweep = path.sweep();
        int d = sweep.data().d();
        double[] largest = {};
        for (Model model : path.models().stream().flatMap(Optional::stream).toList()) {
            double[] w = model.w();
            double[] soFar = Arrays.copyOf(largest, w.length);
            Arrays.setAll(soFar, j -> Math.max(soFar[j], Math.abs(w[j])));
            largest = soFar;
        }
        double[] sizes = largest;
        List<Integer> drawn = IntStream.range(0, sizes.length)
                .filter(j -> sizes[j] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> -sizes[j]))
                .limit(DRAWN)
                .toList();
        List<double[]> weights = path.models().stream()
                .map(model -> model.map(Model::w).orElse(new double[0]))
                .map(w -> drawn.stream()
                        .mapToDouble(j -> j < w.length ? w[j] : Double.NaN)
                        .toArray())
                .toList();

        List<String> features = sweep.data().columns();
        List<Series> background = new ArrayList<>(
                List.of(new Series("", positions(sweep), new double[sweep.size()], Series.Style.THIN, Series.NEUTRAL)));
        List<Series> named = new ArrayList<>();
        for (int rank = 0; rank < drawn.size(); rank++) {
            int column = rank;
            int j = drawn.get(rank);
            double[] y = along(sweep, k -> weights.get(k)[column]);
            String name = features.get(j % d)
                    + (sizes.length > d ? ", " + sweep.data().labels().classes().get(j / d) : "");
            (rank < NAMED ? named : background)
                    .add(
                            rank < NAMED
                                    ? Series.line(name, positions(sweep), y, rank)
                                    : new Series("", positions(sweep), y, Series.Style.THIN, Series.NEUTRAL));
        }
        background.addAll(named);
        return new Figure(Sweeps.title(sweep), axis(sweep), Axis.linear("weight"), background);
    }

    /** The mean score ± its standard error against the strength, or each fold's score where there is one plan. */
    public static Figure of(CrossValidation validation) {
        Sweep sweep = validation.sweep();
        Axis score = Axis.linear("held-out " + validation.score().word());
        if (sweep.size() == 1) {
            double[] folds =
                    IntStream.range(0, validation.folds()).asDoubleStream().toArray();
            double[] means =
                    Arrays.stream(folds).map(fold -> validation.mean(0)).toArray();
            return new Figure(
                    Sweeps.title(sweep),
                    Axis.linear("fold"),
                    score,
                    List.of(
                            Series.dashed("mean", folds, means, 0),
                            new Series("each fold", folds, validation.scores(0), Series.Style.POINTS, 0)));
        }
        double[] x = positions(sweep);
        double[] means = along(sweep, validation::mean);
        List<Series> series = new ArrayList<>(List.of(
                Series.errorBars(x, means, along(sweep, validation::standardError), 0),
                new Series(
                        "mean ± standard error",
                        x,
                        means,
                        sweep.variesStrength() ? Series.Style.MARKED : Series.Style.POINTS,
                        0)));
        validation
                .best()
                .ifPresent(best -> series.add(new Series(
                        "best",
                        new double[] {sweep.variesStrength() ? sweep.strengths()[best] : best},
                        new double[] {validation.mean(best)},
                        Series.Style.POINTS,
                        1)));
        return new Figure(Sweeps.title(sweep), axis(sweep), score, series);
    }

    private static Axis axis(Sweep sweep) {
        return sweep.variesStrength() ? Axis.log("strength of " + sweep.penalty()) : Axis.linear("problem");
    }

    private static double[] positions(Sweep sweep) {
        double[] strengths = sweep.strengths();
        return along(sweep, sweep.variesStrength() ? k -> strengths[k] : k -> k);
    }

    private static double[] along(Sweep sweep, IntToDoubleFunction ofPlan) {
        return sweep.order().stream().mapToDouble(ofPlan::applyAsDouble).toArray();
    }
}
