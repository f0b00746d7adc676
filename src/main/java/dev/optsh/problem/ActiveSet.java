package dev.optsh.problem;

import dev.optsh.linalg.Vectors;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Minimises gᵀ(x − c) + ½(x − c)ᵀH(x − c) plus a {@link Separable}. Sweeps of coordinate descent find the face, the
 * entries that no kink or bound holds; Newton steps on the face then finish what sweeps would take ages over.
 */
final class ActiveSet {
    private static final int MOST_ROUNDS = 100;
    private static final int MOST_SWEEPS = 12;

    /** Shorter and shorter steps are tried with clipping, before one stops at the first kink or bound. */
    private static final double[] CLIPPED_STEPS = {1, 0.3, 0.1, 0.02};

    private final QuadraticForm form;
    private final int[] entries;
    private final double[] centre;
    private final double[] gradient;
    private final BooleanSupplier cancelled;
    private final double[] x;
    private final double[] image;

    /** The form's entry k, like that of each array, stands for the point's entry {@code entries[k]}. */
    ActiveSet(QuadraticForm form, int[] entries, double[] centre, double[] gradient, BooleanSupplier cancelled) {
        this.form = form;
        this.entries = entries;
        this.centre = centre;
        this.gradient = gradient;
        this.cancelled = cancelled;
        this.x = centre.clone();
        this.image = form.image();
    }

    /** Goes on from the last answer until the distance from optimality has shrunk by the given factor. */
    double[] minimize(Separable term, double accuracy) {
        double target = accuracy * accuracy * distance(term, false);
        for (int round = 0; round < MOST_ROUNDS && !cancelled.getAsBoolean(); round++) {
            int sweeps = 0;
            while (sweeps < MOST_SWEEPS && sweep(term, target)) {
                sweeps++;
            }
            if (distance(term, false) <= target) {
                break;
            }
            int steps = 0;
            while (steps < entries.length && !cancelled.getAsBoolean() && stepOnFace(term, accuracy)) {
                steps++;
                if (distance(term, false) <= target) {
                    break;
                }
            }
            // Where the face has settled, what is left on it is rounding, or the solver's own inaccuracy.
            if (distance(term, sweeps == 0 && steps == 0) <= target) {
                break;
            }
        }
        return x.clone();
    }

    private double slope(int k) {
        return gradient[k] + form.entry(k, x[k] - centre[k], image);
    }

    private void set(int k, double value) {
        if (value != x[k]) {
            form.move(k, value - x[k], image);
            x[k] = value;
        }
    }

    /** Twice the sum of what each entry could gain by moving alone. */
    private double distance(Separable term, boolean heldOnly) {
        double sum = 0;
        for (int k = 0; k < x.length; k++) {
            if (!heldOnly || term.holds(entries[k], x[k])) {
                double descent = term.descent(entries[k], x[k], slope(k));
                sum += descent > 0 ? descent * descent / form.diagonal(k) : 0;
            }
        }
        return sum;
    }

    /** Returns whether another sweep is worth it: the face changed, and the entries moved by more than the target. */
    private boolean sweep(Separable term, double target) {
        boolean changed = false;
        double moved = 0;
        for (int k = 0; k < x.length; k++) {
            double next = term.minimize(entries[k], x[k], slope(k), form.diagonal(k));
            if (next != x[k]) {
                changed |= term.holds(entries[k], x[k]) || term.holds(entries[k], next);
                moved += form.diagonal(k) * (next - x[k]) * (next - x[k]);
                set(k, next);
            }
        }
        return changed && moved > target;
    }

    /** Returns whether a kink or bound cut the step short. */
    private boolean stepOnFace(Separable term, double accuracy) {
        int[] face = new int[x.length];
        int size = 0;
        for (int k = 0; k < x.length; k++) {
            face[size] = k;
            size += term.holds(entries[k], x[k]) ? 0 : 1;
        }
        face = Arrays.copyOf(face, size);
        double[] downhill = new double[size];
        double[] ridge = new double[size];
        for (int i = 0; i < size; i++) {
            int k = face[i];
            downhill[i] = -slope(k) - term.slope(entries[k], x[k]);
            ridge[i] = term.ridge(entries[k]);
        }
        double[] direction = form.solve(face, ridge, downhill, accuracy);
        double decrement = Vectors.dot(direction, downhill);
        if (!(decrement > 0)) {
            return false;
        }
        Ray ray = new Ray(term, face, direction);
        double[] next = ray.at(Math.min(1, ray.clear));
        for (double step : CLIPPED_STEPS) {
            if (step > ray.clear) {
                double[] clipped = ray.at(step);
                if (gain(face, clipped, downhill, ridge) > decrement * ray.clear * (1 - ray.clear / 2)) {
                    next = clipped;
                    break;
                }
            }
        }
        for (int i = 0; i < size; i++) {
            set(face[i], next[i]);
        }
        return ray.clear < 1;
    }

    private double gain(int[] face, double[] next, double[] downhill, double[] ridge) {
        double[] change = new double[face.length];
        for (int i = 0; i < face.length; i++) {
            change[i] = next[i] - x[face[i]];
        }
        double[] product = form.multiply(face, change);
        double gain = 0;
        for (int i = 0; i < face.length; i++) {
            gain += change[i] * (downhill[i] - (product[i] + ridge[i] * change[i]) / 2);
        }
        return gain;
    }

    /** The path from x along a direction, on which each entry stops at its first kink or bound. */
    private final class Ray {
        private final int[] face;
        private final double[] direction;
        private final double[] ends;
        private final double[] reaches;
        /** The longest step at which no entry has stopped. */
        private double clear = Double.POSITIVE_INFINITY;

        Ray(Separable term, int[] face, double[] direction) {
            this.face = face;
            this.direction = direction;
            this.ends = new double[face.length];
            this.reaches = new double[face.length];
            for (int i = 0; i < face.length; i++) {
                Interval piece = term.piece(entries[face[i]], x[face[i]]);
                ends[i] = direction[i] > 0 ? piece.high() : piece.low();
                reaches[i] = Math.abs((ends[i] - x[face[i]]) / direction[i]);
                clear = Math.min(clear, reaches[i]);
            }
        }

        double[] at(double step) {
            double[] next = new double[face.length];
            for (int i = 0; i < face.length; i++) {
                double from = x[face[i]];
                double to = from + step * direction[i];
                next[i] = step >= reaches[i] || (to > ends[i]) == (ends[i] > from) ? ends[i] : to;
            }
            return next;
        }
    }
}
