package dev.optsh.model.verify;

import dev.optsh.data.Dataset;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Parallel;
import dev.optsh.linalg.Vectors;
import dev.optsh.model.Optimum;
import dev.optsh.model.Result;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Problem;
import dev.optsh.solve.Fit;
import dev.optsh.theory.Analysis;
import dev.optsh.theory.Promise;
import dev.optsh.theory.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Carries out a {@link Verification}. Every doubt counts for the bound, so that a failure is real. */
final class Experiment {
    private static final int POPULATION_ROWS = 100_000;

    /** The optimum is sought to this share of what is to be measured. */
    private static final double RESOLUTION = 1e-3;

    private final Result result;
    private final Verification.Options options;
    private final Monitor monitor;
    private final Fit first;
    private final long steps;
    private final Optional<Dataset> population;
    private final Optional<Promise> promise;
    private final Promise.Quantity quantity;
    private final Set<String> failures = new LinkedHashSet<>();

    Experiment(Result result, Verification.Options options, Monitor monitor) {
        this.result = result;
        this.options = options;
        this.monitor = monitor;
        this.first = result.fits().get(0);
        this.steps = result.steps();
        if (first.settled().analysis().isGuess() || steps == 0) {
            throw new OptshException(
                    steps == 0
                            ? "this run took no step, so there is nothing to verify"
                            : "a stream cannot be run again",
                    steps == 0 ? "Give it some, as in T=1000." : "Load the file without stream=true.");
        }
        this.population = population();
        this.promise = chosenPromise();
        this.quantity = promise.map(Promise::quantity).orElse(Promise.Quantity.ERROR);
    }

    private boolean isOnePass() {
        return first.recipe().sampling() == Sampling.ONCE;
    }

    private Optional<Dataset> population() {
        if (options.population().isPresent() && !isOnePass()) {
            throw new OptshException("only `sample once` has a promise about the population", "Leave out population=.");
        }
        return !isOnePass()
                ? Optional.empty()
                : options.population()
                        .or(() -> result.trainingData()
                                .distribution()
                                .map(known -> result.trainingData().population(POPULATION_ROWS, 0)))
                        .map(result.trainingData().preparation()::apply);
    }

    /** What was promised before the run, even if the run has withdrawn it since. */
    private Optional<Promise> chosenPromise() {
        Verdict verdict = first.settled().forecast(steps);
        List<Promise> testable = verdict.promises().stream()
                .filter(one -> one.quantity() != Promise.Quantity.OBJECTIVE)
                .filter(one -> one.quantity().isError() || result.fits().size() == 1)
                .filter(one -> !isOnePass() || population.isPresent())
                .filter(one -> options.theorem().orElse(one.theorem()).equals(one.theorem()))
                .toList();
        if (testable.isEmpty() && options.theorem().isPresent()) {
            String name = options.theorem().get();
            throw new OptshException(
                    Texts.quoted(name) + " makes no promise that can be measured for this run"
                            + verdict.misses().stream()
                                    .filter(miss -> miss.theorem().equals(name))
                                    .map(miss -> ": " + miss.reason())
                                    .findFirst()
                                    .orElse(""),
                    "Leave out theorem=, or take one that `explain` lists as applying.");
        }
        return Arrays.stream(Promise.Quantity.values())
                .flatMap(kind -> Verdict.least(testable, kind).stream())
                .findFirst();
    }

    private OptionalDouble bound(long count) {
        double sum = promise.isPresent() ? 0 : Double.NaN;
        for (Fit fit : result.fits()) {
            List<Promise> promises = fit.settled().promises(count).stream()
                    .filter(one -> options.theorem().orElse(one.theorem()).equals(one.theorem()))
                    .toList();
            sum += Verdict.least(promises, quantity).map(Promise::value).orElse(Double.NaN);
        }
        return Double.isNaN(sum) ? OptionalDouble.empty() : OptionalDouble.of(sum);
    }

    Verification run() {
        Problem problem = population.map(result.problem()::on).orElse(result.problem());
        double scale = Math.min(bound(steps).orElse(1), result.gap().orElse(1));
        Optimum optimum = Optimum.of(problem, result.plan().start(), isDistance() ? 0 : RESOLUTION * scale, monitor);
        boolean repeats = first.recipe().isRandom() && !(first.recipe().recurrence() instanceof Recurrence.SelfTuned);
        List<NavigableMap<Long, Double>> runs = rerun(problem, optimum, repeats ? options.repeat() : 1);
        if (monitor.cancelled()) {
            throw new OptshException("verify was interrupted", "Fewer runs are quicker, as in repeat=5.");
        }

        double least = optimum.upper();
        for (int k = 0; k < runs.size() && quantity.isError(); k++) {
            least = Math.min(
                    least,
                    runs.get(k).values().stream().filter(Double::isFinite).reduce(least, Math::min));
        }
        double rounding = 1e-13
                * (Math.abs(least)
                        + Math.abs(first.instance().value(first.recipe().start())));
        double doubt = quantity.isError() ? rounding : doubt(optimum, rounding);
        List<Verification.Checkpoint> checkpoints = checkpoints(runs, quantity.isError() ? least : 0);
        checkBounds(checkpoints, runs.size(), doubt);
        if (population.isEmpty()
                && result.objective() - least > result.gap().orElse(Double.POSITIVE_INFINITY) + rounding) {
            failures.add("the result is " + Numbers.brief(result.objective() - least)
                    + " above the optimum, more than its gap");
        }
        double unresolved = quantity.isError() && optimum.isCertified() ? optimum.width() : 0;
        return new Verification(
                result,
                runs.size(),
                quantity,
                promise,
                promise.isPresent() ? "" : whyNoPromise(),
                optimum,
                checkpoints,
                Rate.fit(checkpoints, 10 * (doubt + unresolved)),
                List.copyOf(failures));
    }

    private boolean isDistance() {
        return quantity == Promise.Quantity.DISTANCE || quantity == Promise.Quantity.SQUARED_DISTANCE;
    }

    /** How far rounding, and for a distance the doubt about the minimiser, can raise a measure that should be 0. */
    private double doubt(Optimum optimum, double rounding) {
        Analysis analysis = first.settled().analysis();
        if (!isDistance()) {
            return rounding * analysis.constant(Constant.BETA).map(Fact::value).orElse(0.0);
        }
        double lambda = analysis.constant(Constant.LAMBDA).orElseThrow().value();
        double squared = 2 * (optimum.width() + rounding) / lambda;
        return quantity == Promise.Quantity.DISTANCE ? Math.sqrt(squared) : squared;
    }

    private String whyNoPromise() {
        return isOnePass()
                        && population.isEmpty()
                        && !result.verdict(0).promises().isEmpty()
                ? "the promise is about the population: give it, as in verify(r, population=test)"
                : result.whyNoBound();
    }

    /** For each seed, the measures by step, added up over the classes. */
    private List<NavigableMap<Long, Double>> rerun(Problem problem, Optimum optimum, int count) {
        List<Fit> fits = result.fits();
        List<Instance> instances =
                population.isPresent() ? problem.instances(result.plan().start()) : List.of();
        List<Rerun.Outcome> outcomes = Parallel.map(count * fits.size(), task -> {
            int k = task % fits.size();
            return new Rerun(fits.get(k), population.map(rows -> instances.get(k)), quantity, optimum.point())
                    .run(steps, task / fits.size(), monitor.quiet());
        });
        List<NavigableMap<Long, Double>> runs = new ArrayList<>();
        for (int task = 0; task < outcomes.size(); task++) {
            NavigableMap<Long, Double> measures = outcomes.get(task).measures();
            if (task % fits.size() == 0) {
                runs.add(measures);
            } else {
                runs.getLast().replaceAll((t, sum) -> sum + latest(measures, t));
            }
        }
        outcomes.stream()
                .map(Rerun.Outcome::contradictions)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .ifPresent(found -> found.forEach(contradiction -> failures.add(contradiction.text())));
        return runs;
    }

    private static double latest(NavigableMap<Long, Double> measures, long t) {
        Map.Entry<Long, Double> entry = measures.floorEntry(t);
        return entry == null ? Double.NaN : entry.getValue();
    }

    private List<Verification.Checkpoint> checkpoints(List<NavigableMap<Long, Double>> runs, double zero) {
        List<Verification.Checkpoint> checkpoints = new ArrayList<>();
        for (long t : runs.get(0).keySet()) {
            double[] values =
                    runs.stream().mapToDouble(run -> latest(run, t) - zero).toArray();
            double mean = Vectors.sum(values) / values.length;
            double squares = Arrays.stream(values)
                    .map(value -> (value - mean) * (value - mean))
                    .sum();
            double standardError = values.length == 1 ? 0 : Math.sqrt(squares / (values.length - 1) / values.length);
            checkpoints.add(new Verification.Checkpoint(t, mean, standardError, bound(t)));
        }
        return checkpoints;
    }

    private void checkBounds(List<Verification.Checkpoint> checkpoints, int runs, double doubt) {
        // Three standard errors, and more where few runs leave the standard error itself uncertain.
        double allowance = runs == 1 ? 0 : 3 + 12.0 / (runs - 1);
        for (Verification.Checkpoint point : checkpoints) {
            double bound = point.bound().orElse(Double.POSITIVE_INFINITY);
            // A squared distance is in doubt by its root, and so by the cross term as well.
            double cross = quantity == Promise.Quantity.SQUARED_DISTANCE ? 2 * Math.sqrt(bound * doubt) : 0;
            if (point.bound().isPresent()
                    && !(point.mean() - allowance * point.standardError() <= bound + doubt + cross)) {
                failures.add("the promise is broken at T = " + Numbers.count(point.steps()) + ": " + quantity.phrase()
                        + " is " + Numbers.brief(point.mean())
                        + (runs == 1 ? "" : " ± " + Numbers.rounded(point.standardError(), 2))
                        + ", above its bound of " + Numbers.atMost(bound));
                return;
            }
        }
    }
}
