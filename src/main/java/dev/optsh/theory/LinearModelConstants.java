package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Term;
import java.util.Optional;

/** The constants of a loss of ⟨w, x⟩ + b, or of softmax: the loss's own, times what the rows contribute. */
final class LinearModelConstants implements TermConstants {
    /** Softmax's gradient in the scores is a difference of two distributions, and its Hessian a covariance of one. */
    private static final double SOFTMAX_SLOPE = Math.sqrt(2);

    static final double SOFTMAX_CURVATURE = 0.5;
    private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

    private final Instance instance;
    private final Term term;
    private final Geometry geometry;
    private final SecondMoments moments;
    private final Lazy<RowNorms.Summary> norms;

    LinearModelConstants(Instance instance, Geometry geometry) {
        this.instance = instance;
        this.term = instance.term();
        this.geometry = geometry;
        Geometry ofRows = geometry.ofRows(instance);
        this.moments = new SecondMoments(instance, ofRows);
        this.norms = new Lazy<>(() -> RowNorms.of(instance, ofRows, slope()));
    }

    /** A bound on ‖w‖ that bounds the predictions too, which it cannot do beside an intercept. */
    private double radius() {
        return instance.intercept() ? UNBOUNDED : instance.domain().radius(instance.weights());
    }

    private RowNorms.Slope slope() {
        Optional<Fact> known = term.fact(Constant.RHO);
        if (known.isPresent() || !(term instanceof Loss loss)) {
            double slope = known.map(Fact::value).orElse(SOFTMAX_SLOPE);
            return (chunk, row) -> slope;
        }
        double ofClasses = Math.max(loss.largestSlope(UNBOUNDED, 1), loss.largestSlope(UNBOUNDED, -1));
        if (loss.classifies() && ofClasses < UNBOUNDED) {
            return (chunk, row) -> ofClasses;
        }
        double radius = radius();
        return (chunk, row) -> {
            double y = chunk.y()[row];
            double everywhere = loss.largestSlope(UNBOUNDED, y);
            return everywhere < UNBOUNDED || radius == UNBOUNDED
                    ? everywhere
                    : loss.largestSlope(radius * Math.sqrt(chunk.x().squaredNorm(row)), y);
        };
    }

    private RowNorms.Summary lipschitzRows() throws Unmet {
        RowNorms.Summary rows = norms.get();
        if (!(rows.largestSlope() < UNBOUNDED)) {
            throw new Unmet(term.name() + " has no largest slope" + unboundedBecause());
        }
        return rows;
    }

    private String unboundedBecause() {
        return instance.intercept()
                ? ", as the intercept is unbounded"
                : radius() == UNBOUNDED ? " without a bounded domain" : " that is known over this domain";
    }

    private boolean isDeclared(Constant constant) {
        return term.fact(constant).map(Fact::declared).orElse(false);
    }

    private String x() {
        return instance.intercept() ? "(x, 1)" : "x";
    }

    @Override
    public Fact rho() throws Unmet {
        RowNorms.Summary rows = lipschitzRows();
        double rho = Math.sqrt(rows.meanSquareLipschitz());
        String reason = rows.meanSquareLipschitz() == rows.meanSquare()
                ? "√mean ‖" + x() + "‖²"
                : "√mean (‖" + x() + "‖ · the loss's largest slope)²";
        return new Fact(rho, reason, isDeclared(Constant.RHO));
    }

    @Override
    public Fact steepestRow() throws Unmet {
        RowNorms.Summary rows = lipschitzRows();
        return new Fact(
                Math.sqrt(rows.largestSquare()) * rows.largestSlope(),
                "max ‖" + x() + "‖ · largest slope",
                isDeclared(Constant.RHO));
    }

    private double curvatureEverywhere() {
        return term.fact(Constant.BETA)
                .map(Fact::value)
                .orElse(term instanceof Loss loss ? loss.largestCurvature(UNBOUNDED) : SOFTMAX_CURVATURE);
    }

    @Override
    public boolean isSmoothEverywhere() {
        return curvatureEverywhere() < UNBOUNDED;
    }

    private double curvature() throws Unmet {
        double curvature = curvatureEverywhere();
        if (curvature < UNBOUNDED) {
            return curvature;
        }
        Unmet.unless(term.isSmooth(), term.name() + " is not smooth");
        if (radius() < UNBOUNDED && term instanceof Loss loss) {
            double longest = RowNorms.of(instance, new Geometry.Euclidean(), (chunk, row) -> 1)
                    .largestSquare();
            curvature = loss.largestCurvature(radius() * Math.sqrt(longest));
        }
        Unmet.unless(curvature < UNBOUNDED, term.name() + " has no largest curvature" + unboundedBecause());
        return curvature;
    }

    private Fact curved(double value, double curvature, String rows) {
        String reason = (curvature == 1 ? "" : Numbers.brief(curvature) + " · ")
                + rows
                + (isSmoothEverywhere() ? "" : " inside the domain")
                + TermConstants.plusRidge(instance);
        return new Fact(value, reason, isDeclared(Constant.BETA));
    }

    private double ridge() {
        return instance.penalty().l2() / geometry.spectrum().low();
    }

    @Override
    public Fact beta() throws Unmet {
        double curvature = curvature();
        // In a preconditioner's norm, the loss and l2 are steepest in opposite directions: a sum would be loose.
        boolean together = !(geometry instanceof Geometry.Euclidean) && instance.outputs() == 1 && moments.isCheap();
        double beta = together
                ? moments.spectrum(curvature, instance.penalty().l2()).high()
                : curvature * moments.largest(() -> norms.get().meanSquare()) + ridge();
        return curved(beta, curvature, moments.isCheap() ? "λmax(XᵀX/n)" : "an upper bound on λmax(XᵀX/n)");
    }

    @Override
    public Fact betaRow() throws Unmet {
        double curvature = curvature();
        return curved(curvature * norms.get().largestSquare() + ridge(), curvature, "max ‖" + x() + "‖²");
    }

    @Override
    public Fact lambda() throws Unmet {
        double least = term.fact(Constant.LAMBDA)
                .map(Fact::value)
                .orElse(term instanceof Loss loss ? loss.leastCurvature() : 0.0);
        Unmet.unless(least > 0 || term.convexity().isConvex(), term.name() + " is not known to be convex");
        if (least == 0) {
            return TermConstants.fromRidge(instance, geometry, term.name() + " alone is not strongly convex");
        }
        double l2 = instance.penalty().l2();
        double lambda = moments.affordsLeast() ? moments.spectrum(least, l2).low() : 0;
        if (lambda > (instance.intercept() ? 0 : l2 / geometry.spectrum().high())) {
            String rows = instance.intercept() ? "λmin(XᵀX/n) with a column of ones" : "λmin(XᵀX/n)";
            String reason = (least == 1 ? "" : Numbers.brief(least) + " · ") + rows + TermConstants.plusRidge(instance);
            return new Fact(lambda, reason, isDeclared(Constant.LAMBDA));
        }
        return TermConstants.fromRidge(
                instance,
                geometry,
                moments.affordsLeast()
                        ? "the columns are linearly dependent, or so nearly that rounding hides λmin(XᵀX)"
                        : "λmin(XᵀX) is not computed for data of this size");
    }

    @Override
    public Fact floor() throws Unmet {
        double floor = meanFloor(UNBOUNDED);
        Unmet.unless(Double.isFinite(floor), term.name() + " is not known to be bounded below");
        return new Fact(floor, "the least that the loss can be", isDeclared(Constant.OPTIMUM));
    }

    @Override
    public void requireNonNegativeRows() throws Unmet {
        Unmet.unless(meanFloor(0) == 0, term.name() + " is not known to stay at or above 0");
    }

    /** The mean of the rows' floors, each taken as the cap at most. */
    private double meanFloor(double cap) {
        if (!(term instanceof Loss loss)) {
            return 0;
        }
        if (loss.classifies()) {
            return Math.min(cap, Math.min(loss.floor(1), loss.floor(-1)));
        }
        double[] total = instance.rows().sum(1, (sum, chunk) -> {
            for (int i = 0; i < chunk.rows(); i++) {
                sum[0] += chunk.weight(i) == 0 ? 0 : chunk.weight(i) * Math.min(cap, loss.floor(chunk.y()[i]));
            }
        });
        return total[0] / instance.rows().totalWeight();
    }

    @Override
    public Optional<String> strictness() {
        if (term.convexity().verdict().compareTo(Convexity.Verdict.STRICTLY_CONVEX) < 0) {
            return Optional.empty();
        }
        if (instance.penalty().l2() > 0) {
            return Optional.of("l2 curves the weights, and the loss the intercept");
        }
        return Lazy.attempt(
                        () -> moments.affordsLeast() && moments.spectrum(1, 0).low() > 0)
                .filter(independent -> independent)
                .map(independent -> "the columns are linearly independent");
    }

    @Override
    public boolean isQuadratic() {
        return term instanceof Loss loss && loss.leastCurvature() == loss.largestCurvature(UNBOUNDED);
    }
}
