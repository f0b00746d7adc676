package dev.optsh.solve.smooth;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Observer;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Steps toward the minimiser of a quadratic model, as far as the objective agrees. It sees rows through passes only. */
final class Descent implements Iteration {
    /** The share of the fall that the slope promises which a step must deliver. */
    private static final double SUFFICIENT = 1e-4;

    /** A step after which this share of the slope is left was too short. */
    private static final double STILL_STEEP = 0.9;

    /** Objectives this close may differ by rounding alone, so slopes judge between them. */
    private static final double BLUR = 1e-10;

    private static final int MOST_TRIALS = 60;
    private static final int MOST_BISECTIONS = 12;

    /** A point with its objective, and the gradient of all but l1. */
    @SuppressWarnings("ArrayRecordComponent")
    record Visit(double[] point, double value, double[] gradient) {}

    private record Move(Visit to, double length) {}

    private final Run run;
    private final Instance instance;
    private final Curvature curvature;
    private final Progress progress;
    private final double[] start;
    private final boolean mayRestart;
    private @Nullable Visit here;
    private long steps;
    private boolean diverged;

    Descent(Run run, Curvature curvature) {
        this(run, curvature, run.recipe().start(), false);
    }

    /** One that may restart leaves a start that is far worse than 0. */
    Descent(Run run, Curvature curvature, double[] start, boolean mayRestart) {
        this.start = start;
        this.mayRestart = mayRestart;
        this.run = run;
        this.instance = run.instance();
        this.curvature = curvature;
        this.progress = new Progress(run);
    }

    @Override
    public long advance(long count) {
        Observer observer = run.recipe().plan().observer();
        for (long taken = 0; taken < count; taken++) {
            if (!step()) {
                return taken;
            }
            steps++;
            if (observer != null) {
                observer.observe(steps, point());
            }
        }
        return count;
    }

    private boolean step() {
        Visit from = here == null ? begin() : here;
        here = from;
        diverged = !isFinite(from);
        while (!diverged && !run.cancelled()) {
            Move move = progress.isStuck() ? null : search(from, curvature.propose(from.point, from.gradient));
            if (move != null) {
                double[] step = Vectors.minus(move.to.point, from.point);
                progress.record(from, move.to, -slope(from, step, from.gradient));
                curvature.learn(step, Vectors.minus(move.to.gradient, from.gradient), move.length);
                here = move.to;
                return true;
            }
            if (!progress.forgive() || !curvature.retry()) {
                break;
            }
        }
        return false;
    }

    /** A loss that overflows at the start, as poisson soon does, starts from 0 whatever the method. */
    private Visit begin() {
        Visit given = visit(start);
        if (run.recipe().plan().start() == null
                || !Newton.isLinearModel(instance)
                || !instance.term().convexity().isConvex()) {
            return given;
        }
        double[] origin = run.vector();
        instance.prox(origin, 0);
        // By convexity, 0 is better by no more than this, so a good warm start costs no second pass.
        double hope = -slope(given, Vectors.minus(origin, given.point), given.gradient);
        if (isFinite(given) && !(mayRestart && hope > Math.abs(given.value) / 2)) {
            return given;
        }
        Visit zero = visit(origin);
        return isFinite(given) && given.value <= zero.value ? given : zero;
    }

    private static boolean isFinite(Visit visit) {
        return Double.isFinite(visit.value) && Double.isFinite(Vectors.dot(visit.gradient, visit.gradient));
    }

    private Visit visit(double[] point) {
        double[] gradient = run.vector();
        return new Visit(point, instance.valueAndGradient(point, gradient), gradient);
    }

    /** ⟨gradient, step⟩, plus what the step does to the l1 penalty. */
    private double slope(Visit from, double[] step, double[] gradient) {
        double l1 = instance.penalty().l1();
        double growth = 0;
        for (int j = 0; l1 > 0 && j < instance.weights(); j++) {
            double x = from.point[j];
            growth += (x + step[j]) * x > 0 ? Math.signum(x) * step[j] : Math.abs(x + step[j]) - Math.abs(x);
        }
        return Vectors.dot(gradient, step) + l1 * growth;
    }

    /** Backtracks from the target, and returns null if no point on the way is better. */
    private @Nullable Move search(Visit from, double[] target) {
        double[] direction = Vectors.minus(target, from.point);
        double slope = slope(from, direction, from.gradient);
        double length = 1;
        double tooLong = 1;
        for (int trial = 0; trial < MOST_TRIALS && slope < 0 && !run.cancelled(); trial++) {
            Visit to = visit(length == 1 ? target : along(from, direction, length));
            double endSlope = slope(from, direction, to.gradient);
            double rise = to.value - from.value;
            boolean blurred = Math.abs(rise) <= BLUR * Math.abs(from.value);
            if (blurred) {
                rise = length * (slope + endSlope) / 2;
            }
            if (rise <= SUFFICIENT * length * slope && isFinite(to)) {
                Move move = new Move(to, length);
                if (length < 1) {
                    return blurred ? move : closeIn(from, direction, slope, move, tooLong);
                }
                // Down an exponential, each Newton step gains a constant factor and no more.
                boolean exponential = -rise > Math.abs(to.value) && endSlope < 0.3 * slope;
                boolean tooShort = exponential || (!blurred && endSlope < STILL_STEEP * slope && !instance.hasProx());
                return tooShort ? extend(from, direction, slope, move) : move;
            }
            // The least point of the parabola with this slope and this rise.
            double share = -slope * length / (2 * (rise - slope * length));
            tooLong = length;
            length *= share > 0.5 ? 0.5 : share > 0.02 ? share : 0.02;
        }
        return null;
    }

    /** Bisects toward a wall, such as the bend of squared_hinge, that a step stopped well short of: the model must meet it. */
    private Move closeIn(Visit from, double[] direction, double slope, Move shorter, double tooLong) {
        Move best = shorter;
        double high = tooLong;
        for (int trial = 0;
                trial < MOST_BISECTIONS && slope(from, direction, best.to.gradient) < STILL_STEEP * slope;
                trial++) {
            double length = high > 4 * best.length ? Math.sqrt(best.length * high) : (best.length + high) / 2;
            Visit to = visit(along(from, direction, length));
            if (to.value < best.to.value && isFinite(to)) {
                best = new Move(to, length);
            } else {
                high = length;
            }
        }
        return best;
    }

    private Move extend(Visit from, double[] direction, double slope, Move shorter) {
        Move best = shorter;
        for (int trial = 0; trial < MOST_TRIALS && !run.cancelled(); trial++) {
            double[] further = along(from, direction, 4 * best.length);
            instance.prox(further, 0);
            Visit to = visit(further);
            if (!(to.value < best.to.value && isFinite(to))) {
                break;
            }
            boolean halved = best.to.value > 2 * Math.abs(to.value);
            best = new Move(to, 4 * best.length);
            if (!halved && Vectors.dot(to.gradient, direction) >= STILL_STEEP * slope) {
                break;
            }
        }
        return best;
    }

    private double[] along(Visit from, double[] direction, double length) {
        double[] point = from.point.clone();
        Vectors.axpy(length, direction, point);
        return point;
    }

    @Override
    public double[] point() {
        return (here == null ? start : here.point).clone();
    }

    @Override
    public boolean diverged() {
        return diverged;
    }

    @Override
    public Optional<Estimate> estimate() {
        return progress.estimate();
    }
}
