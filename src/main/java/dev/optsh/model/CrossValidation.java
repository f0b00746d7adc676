package dev.optsh.model;

import dev.optsh.data.Split;
import dev.optsh.linalg.Parallel;
import dev.optsh.plan.Monitor;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

/**
 * Each plan of a sweep, trained without each fold in turn and scored on it. Transforms are fitted afresh to each
 * training part.
 *
 * @param trials for each fold, one for each plan
 */
public record CrossValidation(Sweep sweep, Score score, List<List<Trial>> trials, double seconds) {
    /** The score is NaN if the run diverged. */
    public record Trial(Outcome outcome, double score) {}

    /** {@code progress} hears the share that is done, from several threads. */
    public static CrossValidation of(
            Sweep sweep, Score score, int folds, long seed, Monitor monitor, DoubleConsumer progress) {
        long start = System.nanoTime();
        AtomicInteger done = new AtomicInteger();
        List<List<Trial>> trials = Parallel.map(folds, fold -> {
            Split split = Split.fold(sweep.data(), fold, folds, seed);
            Trial[] ofFold = new Trial[sweep.size()];
            Walk.along(sweep, split.train(), monitor, (k, outcome, model) -> {
                double held = model.map(fit -> score.of(
                                fit, split.test(), sweep.problem(k).objective().term()))
                        .orElse(Double.NaN);
                ofFold[k] = new Trial(outcome, held);
                progress.accept((double) done.incrementAndGet() / folds / sweep.size());
            });
            return List.of(ofFold);
        });
        return new CrossValidation(sweep, score, trials, (double) (System.nanoTime() - start) / 1e9);
    }

    public int folds() {
        return trials.size();
    }

    /** Of every plan on every fold. */
    public List<Outcome> outcomes() {
        return trials.stream().flatMap(List::stream).map(Trial::outcome).toList();
    }

    public List<Outcome> outcomes(int plan) {
        return trials.stream().map(fold -> fold.get(plan).outcome()).toList();
    }

    /** The plan's score on each fold. */
    public double[] scores(int plan) {
        return trials.stream().mapToDouble(fold -> fold.get(plan).score()).toArray();
    }

    /** NaN if a fold diverged. */
    public double mean(int plan) {
        return Arrays.stream(scores(plan)).sum() / folds();
    }

    /** The standard error of the mean, taking the folds as independent. */
    public double standardError(int plan) {
        double mean = mean(plan);
        return Math.sqrt(
                Arrays.stream(scores(plan)).map(s -> (s - mean) * (s - mean)).sum() / (folds() - 1) / folds());
    }

    /** The plan with the best mean score, and of equals the one with the strongest penalty; none if each diverged. */
    public OptionalInt best() {
        return sweep.order().stream()
                .mapToInt(Integer::intValue)
                .filter(k -> !Double.isNaN(mean(k)))
                .reduce((best, k) -> score.beats(mean(k), mean(best)) ? k : best);
    }
}
