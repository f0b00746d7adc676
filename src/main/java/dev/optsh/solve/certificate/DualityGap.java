package dev.optsh.solve.certificate;

import dev.optsh.data.Chunk;
import dev.optsh.data.SumPass;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Box;
import dev.optsh.problem.ConjugateLoss;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.ScalarRowLoss;
import dev.optsh.problem.SoftmaxRowLoss;
import dev.optsh.problem.Term;
import java.util.Arrays;
import java.util.Optional;

/**
 * The Fenchel gap of a linear model. Any slopes s, one for each row, bound the optimum from below by
 *
 * <pre>−mean ℓ*(s) + min over w of ⟨mean s·x, w⟩ + g(w)</pre>
 *
 * provided that their mean is 0 where there is an intercept. The work lies in making slopes feasible.
 */
final class DualityGap implements Prover {
    private final Instance instance;
    private final Effort effort;
    private final DualLoss loss;
    private final Regularizer regularizer;
    private final Orthogonalizer orthogonalizer;

    DualityGap(Instance instance, Effort effort) {
        this.instance = instance;
        this.effort = effort;
        this.loss = instance.rowLoss() instanceof ScalarRowLoss rows
                ? new ScalarDual(rows)
                : new SoftmaxDual((SoftmaxRowLoss) instance.rowLoss());
        this.regularizer = Regularizer.of(instance);
        this.orthogonalizer = new Orthogonalizer(instance, loss);
    }

    @Override
    public Optional<String> hindrance() {
        Term term = instance.term();
        Optional<String> concavity = Prover.unlessConvex(term);
        if (concavity.isPresent() || regularizer.confines()) {
            return concavity;
        }
        if (!(instance.domain() instanceof Box)) {
            return Optional.of("there is no l2, and " + instance.domain().name() + " is not known to be bounded");
        }
        if (!regularizer.isAbsent()) {
            return Optional.empty();
        }
        if (term instanceof Loss user && !(user instanceof ConjugateLoss) && !(user.leastCurvature() > 0)) {
            return Optional.of(term.name() + " has no penalty and no bounded domain to prove one with");
        }
        return orthogonalizer.isPossible()
                ? Optional.empty()
                : Optional.of("there is no penalty, and " + Numbers.count(instance.weights())
                        + " weights are too many to prove one without");
    }

    @Override
    public Certificate prove(double[] point, Hints hints) {
        if (!instance.term().convexity().isConvex()) {
            return Certificate.without(instance.value(point), hindrance().orElseThrow());
        }
        Slopes own = new Slopes.AtPoint(loss, point);
        Optional<Slopes> hinted = hinted(point, hints);
        Certificate certificate = new Attempt(point, hinted.orElse(own), hinted.isEmpty()).prove();
        if (hinted.isPresent() && instance.term().isSmooth() && !isEnough(certificate)) {
            certificate = certificate.or(new Attempt(point, own, true).prove());
        }
        return certificate.gap().isEmpty() && hindrance().isPresent()
                ? Certificate.without(certificate.objective(), hindrance().get())
                : certificate;
    }

    private Optional<Slopes> hinted(double[] point, Hints hints) {
        if (loss.outputs() == 1 && hints.multipliers().isPresent()) {
            return Optional.of(new Slopes.Given(loss, hints.multipliers().get(), point));
        }
        if (loss.outputs() == 1 && hints.surrogate().isPresent()) {
            ScalarRowLoss rows = new ScalarRowLoss(hints.surrogate().get(), instance.columns(), instance.intercept());
            return Optional.of(new Slopes.Borrowed(loss, new Slopes.AtPoint(new ScalarDual(rows), point)));
        }
        return Optional.empty();
    }

    private boolean isEnough(Certificate certificate) {
        return certificate.gapOrInfinity() <= effort.enough(certificate.objective());
    }

    /** The way from one candidate to a gap. */
    private final class Attempt {
        private final double[] point;
        private final double objective;
        private Slopes slopes;
        private Survey survey;

        /** Whether the slopes are the loss's own at the point, so that ℓ*(s) = s·p − ℓ(p). */
        private boolean touching;

        /** What was too small to be told from rounding, and was taken for 0, weighed by the point. */
        private double neglected;

        Attempt(double[] point, Slopes candidate, boolean touching) {
            this.point = point;
            this.slopes = candidate.keptFor(instance.rows());
            this.touching = touching;
            this.survey = Survey.of(instance, loss, point, slopes);
            this.objective = survey.loss + instance.penalty().value(point, instance.weights());
        }

        Certificate prove() {
            Certificate floor = Certificate.above(
                    objective,
                    survey.floor + regularizer.least(new double[instance.weights()]),
                    Rounding.ofMean(
                            Math.abs(objective) + Math.abs(survey.floor),
                            instance.rows().rows()),
                    "duality gap");
            if (!Double.isFinite(objective) || isEnough(floor)) {
                return floor;
            }
            return (regularizer.isAbsent() ? unpenalized() : penalized()).or(floor);
        }

        private Certificate unpenalized() {
            boolean affordable = hindrance().isEmpty() && (effort.enough(objective) > 0 || orthogonalizer.isCheap());
            Optional<Orthogonalizer.Outcome> outcome =
                    affordable ? orthogonalizer.correct(point, slopes, survey) : Optional.empty();
            if (outcome.isEmpty()) {
                return Certificate.without(objective, "no feasible dual point was found for it");
            }
            touching &= outcome.get().survey().equals(survey);
            slopes = outcome.get().slopes();
            survey = outcome.get().survey();
            double[] v = survey.image(shares(1), point.length);
            neglect(v, 0);
            return gap(shares(1), v, 0);
        }

        private Certificate penalized() {
            double[] shares = shares(1);
            double[] v = survey.image(shares, point.length);
            if (!isBalanced(v)) {
                shares = loss.balance(survey.sums);
                v = survey.images.length == shares.length
                        ? survey.image(shares, point.length)
                        : Survey.of(instance, loss, point, new Slopes.Shrunk(loss, slopes, shares))
                                .image(shares(1), point.length);
            }
            neglect(v, instance.weights());
            Certificate whole = gap(shares, v, regularizer.least(v));
            double share = regularizer.shareWithinL1(v);
            if (share == 1 || isEnough(whole)) {
                return whole;
            }
            double[] smaller = shares.clone();
            Vectors.scale(share, smaller);
            Vectors.scale(share, v);
            return whole.or(gap(smaller, v, regularizer.least(v)));
        }

        private double[] shares(double share) {
            double[] shares = new double[loss.groups()];
            Arrays.fill(shares, share);
            return shares;
        }

        private boolean isBalanced(double[] v) {
            double limit = Rounding.NEGLIGIBLE * Math.sqrt(survey.squares);
            for (int j = instance.weights(); j < v.length; j++) {
                if (!(Math.abs(v[j]) <= limit)) {
                    return false;
                }
            }
            return true;
        }

        private void neglect(double[] v, int from) {
            for (int j = from; j < v.length; j++) {
                neglected += Math.abs(v[j] * point[j]);
            }
        }

        /** The gap of the slopes times their groups' shares, whose image is v, given the least ⟨v, w⟩ + g(w). */
        private Certificate gap(double[] shares, double[] v, double least) {
            double smallest = 1;
            for (double share : shares) {
                smallest = Math.min(smallest, share);
            }
            if (touching || !Double.isFinite(least)) {
                // By convexity ℓ*(a·s) ≤ a·(s·p − ℓ(p)) − (1 − a)·floor, which needs no visit to the rows.
                double lost = smallest == 1 ? 0 : (1 - smallest) * (survey.loss - survey.floor);
                Certificate quick = gap(Vectors.dot(v, point) - survey.loss + lost, least);
                if (smallest == 1 || !Double.isFinite(least) || isEnough(quick)) {
                    return quick;
                }
            }
            Slopes shrunk = smallest == 1 ? slopes : new Slopes.Shrunk(loss, slopes, shares);
            return gap(
                    instance.rows().sum(1, new Conjugates(loss, shrunk))[0]
                            / instance.rows().totalWeight(),
                    least);
        }

        private Certificate gap(double conjugate, double least) {
            double size = Math.abs(objective) + Math.abs(conjugate) + Math.abs(least);
            double error = Rounding.ofMean(size, instance.rows().rows()) + Rounding.of(survey.sensitivity) + neglected;
            boolean declared = instance.term().convexity().declared();
            return Certificate.above(
                    objective,
                    least - conjugate,
                    error,
                    declared ? "duality gap, given the declared convexity" : "duality gap");
        }
    }

    private record Conjugates(DualLoss loss, Slopes slopes) implements SumPass.Adder {
        @Override
        public void add(double[] totals, Chunk chunk) {
            totals[0] += loss.conjugate(slopes.of(chunk), chunk);
        }
    }
}
