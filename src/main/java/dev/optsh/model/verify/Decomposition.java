package dev.optsh.model.verify;

import dev.optsh.data.Dataset;
import dev.optsh.data.Normalize;
import dev.optsh.data.Standardize;
import dev.optsh.data.Synthetic;
import dev.optsh.data.Transform;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Optimum;
import dev.optsh.model.Result;
import dev.optsh.plan.Monitor;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Term;
import dev.optsh.problem.ZeroOne;
import java.util.List;
import java.util.Optional;

/**
 * The excess zero-one risk of a result, bounded by three terms. The class is every predictor that the problem's domain
 * and intercept allow, and the surrogate is its loss, scaled to be 1 at a margin of 0 and so to lie above zero-one.
 *
 * @param scale what the loss is divided by: 1 for hinge, ln 2 for logistic
 * @param bayes the least zero-one risk of any predictor
 * @param bestZeroOne the least in the class, which is NP-hard to find: an interval, unless the generator knows it
 * @param bestRisk the least surrogate risk in the class
 * @param risk the result's surrogate risk
 * @param zeroOne the result's zero-one risk
 */
public record Decomposition(
        Result result,
        Dataset population,
        double scale,
        Interval bayes,
        Interval bestZeroOne,
        double bestRisk,
        double risk,
        double zeroOne) {

    public static Decomposition of(Result result, Dataset population, Monitor monitor) {
        Loss loss = surrogate(result);
        double scale = Math.min(loss.value(0, 1), loss.value(0, -1));
        Dataset rows = result.trainingData().preparation().apply(population);
        Problem problem = result.problem().minimizing(Objective.of(loss)).on(rows);
        Instance surrogate = problem.instances(null).get(0);
        Instance mistakes =
                problem.minimizing(Objective.of(new ZeroOne())).instances(null).get(0);

        double[] point = result.startFor(problem);
        double risk = surrogate.value(point);
        double zeroOne = mistakes.value(point);
        Optimum best = Optimum.of(problem, null, monitor);
        double attained = Math.min(zeroOne, mistakes.value(best.point()));

        Optional<Double> known =
                population.distribution().filter(Synthetic::classification).map(Synthetic::bayesRisk);
        double least = known.orElse(0.0);
        boolean reached = known.isPresent() && holdsTrueHalfspace(surrogate, rows);
        Interval bestZeroOne = new Interval(least, reached ? least : Math.max(least, attained));
        return new Decomposition(
                result,
                population,
                scale,
                known.isPresent() ? new Interval(least, least) : bestZeroOne,
                bestZeroOne,
                Math.min(risk, best.upper()) / scale,
                risk / scale,
                zeroOne);
    }

    private static Loss surrogate(Result result) {
        Term term = result.problem().objective().term();
        if (term instanceof Loss loss
                && loss.classifies()
                && result.outputs() == 1
                && isAbove(loss, 1)
                && isAbove(loss, -1)) {
            return loss;
        }
        throw new OptshException(
                "decompose needs a surrogate of zero-one on two classes, and " + term.name()
                        + (result.outputs() > 1
                                ? " has " + result.outputs() + " classes here"
                                : " is not known to be one"),
                "Minimise hinge, squared_hinge or logistic on two classes.");
    }

    /** A convex loss that does not rise at a margin of 0 is at least as large at every mistake. */
    private static boolean isAbove(Loss loss, double y) {
        return loss.convexity().isConvex() && loss.floor(y) >= 0 && loss.value(0, y) > 0 && y * loss.slope(0, y) <= 0;
    }

    /** Only the direction matters, so any domain around 0 holds it, unless a shift of the features moves it off 0. */
    private static boolean holdsTrueHalfspace(Instance instance, Dataset rows) {
        List<Transform> transforms = rows.preparation().transforms();
        boolean keepsSigns = transforms.stream().allMatch(Normalize.class::isInstance)
                || (instance.intercept() && transforms.stream().allMatch(Standardize.class::isInstance));
        return keepsSigns && instance.domain().depth(new double[instance.weights()], instance.weights()) > 0;
    }

    /** The class's best zero-one risk over the Bayes risk. */
    public Interval approximation() {
        return new Interval(Math.max(0, bestZeroOne.low() - bayes.high()), bestZeroOne.high() - bayes.low());
    }

    /** Its best surrogate risk over its best zero-one risk. */
    public Interval surrogate() {
        return new Interval(Math.max(0, bestRisk - bestZeroOne.high()), Math.max(0, bestRisk - bestZeroOne.low()));
    }

    /** The result's surrogate risk over the best. */
    public double estimation() {
        return risk - bestRisk;
    }

    /** The sum of the three terms, in which the best zero-one risk cancels. */
    public double bound() {
        return risk - bayes.low();
    }
}
