package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Metric;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.VectorFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the start w₁ reveals of a minimiser w*: how far away it can be, and how much lower. */
final class Start {
    /** w* lies within the radius of the centre, which is measured in the run's own norm if {@code inMetric}. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Enclosure(double[] centre, Fact radius, boolean inMetric) {}

    private final Analysis analysis;
    private final Instance instance;
    private final double[] point;
    private final Metric metric;
    private final Lazy<Double> value;
    private final Lazy<Double> slope = new Lazy<>(this::leastSubgradient);
    private final Lazy<List<Enclosure>> enclosures = new Lazy<>(this::enclose);
    private final Lazy<Fact> excess = new Lazy<>(this::leastExcess);

    Start(Analysis analysis, double[] point, Metric metric) {
        this.analysis = analysis;
        this.instance = analysis.instance();
        this.point = point;
        this.metric = metric;
        this.value = new Lazy<>(() -> finite(instance.value(point)));
    }

    private static double finite(double x) throws Unmet {
        Unmet.unless(Double.isFinite(x), "the objective overflows at the start");
        return x;
    }

    double[] point() {
        return point;
    }

    boolean isAtZero() {
        return Vectors.isZero(point, instance.weights());
    }

    /** f(w₁) */
    double value() throws Unmet {
        return value.get();
    }

    /** ‖s‖ for a subgradient s of the whole objective at w₁. */
    double slope() throws Unmet {
        return slope.get();
    }

    private double leastSubgradient() throws Unmet {
        return finite(Math.sqrt(analysis.geometry().dualSquaredNorm(instance.subgradient(point))));
    }

    /** f(w₁) less the term's floor: what the start is known to be within, at no cost but one value. */
    Fact aboveFloor() throws Unmet {
        Fact floor = analysis.term().floor();
        return new Fact(
                Math.max(0, value() - floor.value()),
                floor.value() == 0 ? "f(w₁), as f ≥ 0" : "f(w₁) less the floor " + Numbers.brief(floor.value()),
                floor.declared());
    }

    /** A bound on f(w₁) − f*. */
    Fact excess() throws Unmet {
        return excess.get();
    }

    private Fact leastExcess() throws Unmet {
        List<Fact> bounds = new ArrayList<>();
        Lazy.attempt(this::aboveFloor).ifPresent(bounds::add);
        Lazy.attempt(this::excessFromSlope).ifPresent(bounds::add);
        return least(bounds, instance.term().name() + " is not known to be bounded below");
    }

    private Fact excessFromSlope() throws Unmet {
        Fact mu = analysis.constant(Constant.LAMBDA).isPresent()
                ? analysis.require(Constant.LAMBDA)
                : analysis.require(Constant.PL);
        return new Fact(slope() * slope() / (2 * mu.value()), "‖s‖²/(2·pl), s a subgradient at w₁", mu.declared());
    }

    /** R, in the run's norm. */
    Fact distance() throws Unmet {
        List<Fact> bounds = new ArrayList<>();
        double stretch = Math.sqrt(analysis.geometry().spectrum().high());
        if (!instance.intercept()) {
            double farthest = instance.domain().farthest(point, instance.weights());
            bounds.add(Fact.derived(stretch * farthest, "the distance from w₁ to the far side of the domain"));
        }
        for (Enclosure around : enclosures.get()) {
            double toCentre = Math.sqrt(metric.squaredNorm(Vectors.minus(point, around.centre)));
            double radius = around.radius.value() * (around.inMetric ? 1 : stretch);
            bounds.add(new Fact(toCentre + radius, around.radius.reason(), around.radius.declared()));
        }
        return least(
                bounds,
                instance.intercept()
                                && !(instance.penalty().isNone()
                                        && instance.domain().isEverywhere())
                        ? "the intercept is unbounded, so nothing bounds the distance to a minimiser"
                        : "nothing bounds the distance to a minimiser: that takes a bounded domain or a penalty");
    }

    /** Whether w* is proven to lie strictly inside the domain. */
    boolean provesInterior() throws Unmet {
        if (instance.domain().isEverywhere()) {
            return true;
        }
        double shrink = Math.sqrt(analysis.geometry().spectrum().low());
        for (Enclosure around : enclosures.get()) {
            double radius = around.radius.value() / (around.inMetric ? shrink : 1);
            if (instance.domain().depth(around.centre, instance.weights()) > radius * (1 + 1e-9)) {
                return true;
            }
        }
        return false;
    }

    private List<Enclosure> enclose() {
        List<Enclosure> all = new ArrayList<>();
        knownMinimiser().ifPresent(all::add);
        instance.term().fact(Constant.R).ifPresent(given -> all.add(new Enclosure(point, given, false)));
        Lazy.attempt(this::fromStrongConvexity).ifPresent(all::add);
        Lazy.attempt(instance.intercept() ? this::besideIntercept : this::fromPenalty)
                .ifPresent(all::add);
        return all;
    }

    private Optional<Enclosure> knownMinimiser() {
        if (!(instance.term() instanceof VectorFunction function)
                || !instance.penalty().isNone()) {
            return Optional.empty();
        }
        return function.minimizer()
                .filter(w -> w.length == point.length)
                .filter(w ->
                        instance.domain().isEverywhere() || instance.domain().depth(w, w.length) > 0)
                .map(w -> new Enclosure(w, Fact.derived(0, "the distance from w₁ to the known minimiser"), false));
    }

    private Enclosure fromStrongConvexity() throws Unmet {
        Fact lambda = analysis.require(Constant.LAMBDA);
        Fact radius = new Fact(slope() / lambda.value(), "‖s‖/lambda, s a subgradient at w₁", lambda.declared());
        return new Enclosure(point, radius, true);
    }

    private Enclosure fromPenalty() throws Unmet {
        return new Enclosure(new double[point.length], penalisedNorm(), false);
    }

    /** A domain or a penalty bounds the weights, and they bound the intercept. */
    private Enclosure besideIntercept() throws Unmet {
        if (!(instance.term() instanceof Loss loss) || !loss.convexity().isConvex()) {
            throw new Unmet("only a convex loss of one prediction confines its intercept");
        }
        List<Fact> norms = new ArrayList<>();
        analysis.constant(Constant.B).ifPresent(norms::add);
        Lazy.attempt(this::penalisedNorm).ifPresent(norms::add);
        Fact norm = least(norms, "nothing bounds the weights");
        double[] centre = new double[point.length];
        int b = instance.weights();
        centre[b] = point[b];
        double reach = InterceptRange.reach(instance, loss, norm.value(), point[b]);
        String reason = "‖w*‖ ≤ " + Numbers.atMost(norm.value()) + " (" + norm.reason()
                + "), which keeps the intercept within " + Numbers.atMost(reach) + " of its start";
        boolean declared = norm.declared() || analysis.isConvexByDeclaration();
        return new Enclosure(centre, new Fact(Math.hypot(norm.value(), reach), reason, declared), false);
    }

    /** At w* the penalty is at most f(w₁) less the term's floor, which bounds ‖w*‖. */
    private Fact penalisedNorm() throws Unmet {
        Penalty penalty = instance.penalty();
        Unmet.unless(!penalty.isNone(), "there is no penalty");
        Fact room = aboveFloor();
        double root = Math.sqrt(penalty.l1() * penalty.l1() + 2 * penalty.l2() * room.value());
        double radius = room.value() == 0 ? 0 : 2 * room.value() / (penalty.l1() + root);
        return new Fact(radius, "the penalty at a minimiser cannot exceed f(w₁)", room.declared());
    }

    private static Fact least(List<Fact> bounds, String whyNone) throws Unmet {
        Fact least = null;
        for (Fact bound : bounds) {
            if (Double.isFinite(bound.value()) && (least == null || bound.value() < least.value())) {
                least = bound;
            }
        }
        if (least == null) {
            throw new Unmet(whyNone);
        }
        return least;
    }
}
