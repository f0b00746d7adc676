package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Step;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Problem;
import dev.optsh.solve.Fit;
import dev.optsh.solve.Status;
import dev.optsh.theory.Promise;
import dev.optsh.theory.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * What a {@code minimize} returns. Where a two-class loss fits each class against the rest, the objective, gap and
 * bound are the sums of those of its fits.
 */
public final class Result {
    private static final int MANY_CLASSES = 20;

    private final Plan plan;
    private final List<Fit> fits;
    private final List<Verdict> verdicts = new ArrayList<>();
    private final double seconds;

    Result(Plan plan, List<Fit> fits, long startNanos) {
        this.plan = plan;
        List<Fit> judged = new ArrayList<>();
        for (Fit fit : fits) {
            Verdict verdict = fit.verdict();
            verdicts.add(verdict);
            judged.add(fit.despite(verdict));
        }
        this.fits = List.copyOf(judged);
        this.seconds = (double) (System.nanoTime() - startNanos) / 1e9;
    }

    public Plan plan() {
        return plan;
    }

    public Problem problem() {
        return plan.problem();
    }

    /** One, or one for each class against the rest. */
    public List<Fit> fits() {
        return fits;
    }

    /** How many weight vectors there are: 1, or one per class. */
    public int outputs() {
        return fits.size() * fits.get(0).instance().outputs();
    }

    /** A new array of the weights, one class after another. */
    public double[] w() {
        int each = fits.get(0).instance().weights();
        double[] w = new double[fits.size() * each];
        for (int k = 0; k < fits.size(); k++) {
            System.arraycopy(fits.get(k).point(), 0, w, k * each, each);
        }
        return w;
    }

    /** How many weights are not 0. */
    public long nonZero() {
        long count = 0;
        for (double weight : w()) {
            count += weight == 0 ? 0 : 1;
        }
        return count;
    }

    /** A new array of the intercepts, one per output; 0 where the problem has none. */
    public double[] intercepts() {
        Instance instance = fits.get(0).instance();
        double[] b = new double[outputs()];
        for (int k = 0; instance.intercept() && k < fits.size(); k++) {
            System.arraycopy(fits.get(k).point(), instance.weights(), b, k * instance.outputs(), instance.outputs());
        }
        return b;
    }

    /** The intercept of a result with one output. */
    public double b() {
        if (outputs() > 1) {
            throw new OptshException(
                    "this result has an intercept for each of " + outputs() + " classes", "Ask for intercepts().");
        }
        return intercepts()[0];
    }

    /** The start for a run on another problem with the same columns. */
    public double[] startFor(Problem other) {
        return other.intercept()
                ? DoubleStream.concat(Arrays.stream(w()), Arrays.stream(intercepts()))
                        .toArray()
                : w();
    }

    /** The objective at the returned point. */
    public double objective() {
        double sum = 0;
        for (Fit fit : fits) {
            sum += fit.certificate().objective();
        }
        return sum;
    }

    /** A proven upper bound on objective − optimum, for this very point. */
    public OptionalDouble gap() {
        double sum = 0;
        for (Fit fit : fits) {
            sum += fit.certificate().gap().orElse(Double.NaN);
        }
        return Double.isNaN(sum) ? OptionalDouble.empty() : OptionalDouble.of(sum);
    }

    /** The least objective − optimum that theory promised before the run; in expectation, for a random method. */
    public OptionalDouble bound() {
        double sum = 0;
        for (Verdict verdict : verdicts) {
            sum += verdict.best().map(Promise::value).orElse(Double.NaN);
        }
        return Double.isNaN(sum) ? OptionalDouble.empty() : OptionalDouble.of(sum);
    }

    /** The name of the theorem behind {@link #bound}. */
    public Optional<String> theorem() {
        return bound().isEmpty() ? Optional.empty() : verdicts.get(0).best().map(Promise::theorem);
    }

    /** What theory says of the fit of that index. */
    public Verdict verdict(int fit) {
        return verdicts.get(fit);
    }

    /** Why there is no {@link #bound}; empty if there is one. */
    public String whyNoBound() {
        return verdicts.stream()
                .map(Verdict::whyNoBound)
                .filter(why -> !why.isEmpty())
                .findFirst()
                .orElse("");
    }

    public long steps() {
        long most = 0;
        for (Fit fit : fits) {
            most = Math.max(most, fit.steps());
        }
        return most;
    }

    /** The whole {@code minimize}, analysis and certificate included. */
    public double seconds() {
        return seconds;
    }

    /** The worst of its fits'. */
    public Status status() {
        Status worst = Status.CONVERGED;
        for (Fit fit : fits) {
            worst = fit.status().compareTo(worst) > 0 ? fit.status() : worst;
        }
        return worst;
    }

    /** What the user should hear beside the report, starting with what was said before the run. */
    public List<String> notes() {
        Set<String> notes = new LinkedHashSet<>();
        for (Fit fit : fits) {
            notes.addAll(fit.settled().notes());
            notes.addAll(fit.notes());
        }
        // Classes fitted apart would each say much the same.
        verdicts.stream()
                .map(Verdict::notes)
                .filter(said -> !said.isEmpty())
                .findFirst()
                .ifPresent(notes::addAll);
        if (status() == Status.DIVERGED) {
            notes.add("the run diverged, so its weights mean nothing.\n" + cureForDivergence());
        } else if (lacksIntercept()) {
            notes.add("one constant prediction for every row has a lower loss than this fit, which has no intercept.\n"
                    + "Add `intercept`.");
        }
        if (classifiesAQuantity()) {
            notes.add("each value of the label is fitted as a class, and there are fewer than five rows to each.\n"
                    + "If the label is a quantity, minimise squared, absolute or huber(1).");
        }
        return List.copyOf(notes);
    }

    private boolean classifiesAQuantity() {
        Dataset data = problem().data();
        return problem().objective().term().classifies()
                && data != null
                && !data.isStream()
                && data.classCount() > MANY_CLASSES
                && data.n() < 5L * data.classCount();
    }

    private String cureForDivergence() {
        return plan.step() instanceof Step.Formula
                ? "Take a shorter step, or write `step auto`."
                : "The objective may have no minimum: add l2, or a domain such as ball(10).";
    }

    private boolean lacksIntercept() {
        Dataset data = problem().data();
        if (problem().intercept() || data == null || data.isStream()) {
            return false;
        }
        double advantage = 0;
        for (Fit fit : fits) {
            Instance instance = fit.instance();
            double loss = fit.certificate().objective() - instance.penalty().value(fit.point(), instance.weights());
            advantage += loss - ConstantPredictor.loss(instance);
        }
        return advantage > 0;
    }

    /** What predicts from this result, and what {@code save} writes. A run that diverged has none. */
    public Model model() {
        if (status() == Status.DIVERGED) {
            throw new OptshException("this run diverged, so its weights mean nothing", cureForDivergence());
        }
        return model(startFor(problem()));
    }

    /** The rows that it was fitted to. An objective without data has none, and no model. */
    public Dataset trainingData() {
        Dataset data = problem().data();
        if (data == null) {
            throw new OptshException(
                    problem().name() + " was minimised without data, so the result is a point and no model",
                    "Its point is the field w, which save(r.w, \"w.csv\") writes.");
        }
        return data;
    }

    /** The model of another point of this problem, such as one of the trace's. */
    Model model(double[] point) {
        return Model.of(plan, trainingData(), point, Outcome.of(this, Optional.empty()));
    }

    /** The run at log-spaced steps, evaluated now. */
    public Trace trace() {
        return new Trace(this);
    }
}
