package dev.optsh.problem;

import dev.optsh.linalg.Vectors;
import java.util.function.BooleanSupplier;

/**
 * The subproblem of every step in a metric H: minimise gᵀ(x − w) + ½(x − w)ᵀH(x − w) + l1·‖x‖₁ over the domain. Only the
 * given rising entries of the point move, and H is numbered as they are. They must take in every entry that no kink or
 * bound holds, and all entries if the domain is not {@link Separable#covers separable}.
 */
public final class QuadraticModel {
    /** Asks for as much accuracy as rounding allows. */
    public static final double EXACT = 1e-13;

    /** The search for a multiplier needs answers at least this accurate to steer by. */
    private static final double STEERING = 1e-7;

    private static final int MOST_MULTIPLIERS = 200;
    private static final int MOST_PROJECTIONS = 20_000;

    private final Instance instance;
    private final QuadraticForm form;
    private final int[] entries;
    private final double accuracy;
    private final BooleanSupplier cancelled;

    /** The accuracy is the factor by which the distance from optimality must shrink. */
    public QuadraticModel(
            Instance instance, QuadraticForm form, int[] entries, double accuracy, BooleanSupplier cancelled) {
        this.instance = instance;
        this.form = form;
        this.entries = entries;
        this.accuracy = accuracy;
        this.cancelled = cancelled;
    }

    /** A new array with the minimiser. */
    public double[] minimize(double[] w, double[] gradient, double l1) {
        double[] centre = Vectors.gather(w, entries);
        double[] g = Vectors.gather(gradient, entries);
        double[] x;
        Domain domain = instance.domain();
        if (domain.isEverywhere() && l1 == 0) {
            x = Vectors.minus(centre, form.solve(Vectors.indices(g.length), new double[g.length], g, accuracy));
        } else if (!Separable.covers(domain)) {
            x = byProjections(centre, g, l1);
        } else {
            ActiveSet solver = new ActiveSet(form, entries, centre, g, cancelled);
            x = domain instanceof Box || domain.radius(instance.weights()) == 0
                    ? solver.minimize(Separable.of(instance, l1, 0), accuracy)
                    : byMultiplier(solver, centre, l1, Separable.multiplier(instance, l1, w, gradient));
        }
        double[] result = w.clone();
        for (int k = 0; k < x.length; k++) {
            result[entries[k]] = x[k];
        }
        return result;
    }

    /** The answer for one multiplier, and its norm (on the simplex, its sum) as a share of the radius. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Trial(double multiplier, double[] x, double size) {}

    /** The size falls as the multiplier grows: secant steps, safeguarded by bisection, find where it is 1. */
    private double[] byMultiplier(ActiveSet solver, double[] centre, double l1, double guess) {
        double least = instance.domain() instanceof Simplex ? Double.NEGATIVE_INFINITY : 0;
        double tolerance = Math.min(accuracy, STEERING);
        Trial outside = null;
        Trial inside = null;
        Trial previous = null;
        double multiplier = guess;
        for (int round = 0; round < MOST_MULTIPLIERS && !cancelled.getAsBoolean(); round++) {
            double[] x = solver.minimize(Separable.of(instance, l1, multiplier), tolerance);
            Trial trial = new Trial(multiplier, x, size(x));
            if (trial.size <= 1 && multiplier == least) {
                return x;
            }
            if (Math.abs(trial.size - 1) <= 1e-14 + tolerance * Math.min(1, size(Vectors.minus(x, centre)))) {
                Vectors.scale(1 / trial.size, x, weights());
                return x;
            }
            outside = trial.size > 1 ? trial : outside;
            inside = trial.size > 1 ? inside : trial;
            double next = previous == null ? multiplier + excess(trial) / sensitivity(x) : secant(previous, trial);
            if (outside != null && inside != null) {
                boolean slow = previous != null && Math.abs(excess(trial)) > 0.5 * Math.abs(excess(previous));
                if (slow || !(outside.multiplier < next && next < inside.multiplier)) {
                    next = (outside.multiplier + inside.multiplier) / 2;
                }
                if (next == outside.multiplier || next == inside.multiplier) {
                    break;
                }
            } else {
                double sign = Math.signum(trial.size - 1);
                double last = previous == null ? Double.POSITIVE_INFINITY : Math.abs(multiplier - previous.multiplier);
                double stride = sign * (next - multiplier);
                stride = stride > 0 && stride <= 100 * last ? stride : 100 * last;
                next = Math.max(least, multiplier + sign * Math.max(stride, 4 * Math.ulp(multiplier)));
            }
            previous = trial;
            multiplier = next;
        }
        if (outside == null || inside == null) {
            return centre;
        }
        // Along a flat direction of H the answer jumps at the multiplier, and the minimiser lies between its two sides.
        double[] x = inside.x;
        Vectors.axpy((1 - inside.size) / (outside.size - inside.size), Vectors.minus(outside.x, x), x);
        return x;
    }

    private int weights() {
        return entries.length - (instance.size() - instance.weights());
    }

    private double size(double[] x) {
        return (instance.domain() instanceof Ball ? Vectors.norm(x, weights()) : Vectors.norm1(x, weights()))
                / radius();
    }

    private double radius() {
        return instance.domain() instanceof Simplex ? 1 : instance.domain().radius(instance.weights());
    }

    /** A measure of size − 1 that is nearly linear in the multiplier. */
    private double excess(Trial trial) {
        return instance.domain() instanceof Ball && trial.size > 0 ? 1 - 1 / trial.size : trial.size - 1;
    }

    private double secant(Trial a, Trial b) {
        return b.multiplier - excess(b) * (b.multiplier - a.multiplier) / (excess(b) - excess(a));
    }

    /** How fast the excess would fall with the multiplier, if H were diagonal. */
    private double sensitivity(double[] x) {
        double sum = 0;
        boolean round = instance.domain() instanceof Ball;
        double norm = Vectors.norm(x, weights());
        for (int k = 0; k < weights(); k++) {
            double share = norm == 0
                    ? 1
                    : round ? x[k] * x[k] / (norm * norm * norm) * radius() : x[k] != 0 ? 1 / radius() : 0;
            sum += share / form.diagonal(k);
        }
        return sum;
    }

    /** Accelerated projected gradients, for a domain that offers a Euclidean projection only. */
    private double[] byProjections(double[] centre, double[] g, double l1) {
        double[] x = centre;
        double[] ahead = centre;
        double beta = form.diagonal(0);
        double first = 0;
        for (int round = 0, run = 0; round < MOST_PROJECTIONS && !cancelled.getAsBoolean(); round++) {
            double[] next = ahead.clone();
            Vectors.axpy(-1 / beta, g, next);
            Vectors.axpy(-1 / beta, form.multiply(entries, Vectors.minus(ahead, centre)), next);
            instance.domain().prox(next, instance.weights(), l1 / beta);
            double[] step = Vectors.minus(next, ahead);
            double length = Vectors.norm(step);
            if (Vectors.dot(step, form.multiply(entries, step)) > beta * length * length) {
                beta *= 2;
                continue;
            }
            first = first == 0 ? length : first;
            if (length <= Math.min(accuracy, STEERING) * first + 1e-16 * Vectors.norm(next)) {
                return next;
            }
            double[] advance = Vectors.minus(next, x);
            run = Vectors.dot(step, advance) < 0 ? 0 : run + 1;
            x = next;
            ahead = next.clone();
            Vectors.axpy(run / (run + 3.0), advance, ahead);
        }
        return x;
    }
}
