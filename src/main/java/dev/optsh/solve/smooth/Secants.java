package dev.optsh.solve.smooth;

import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.QuadraticForm;
import java.util.ArrayList;
import java.util.List;

/**
 * The limited-memory BFGS matrix B: a multiple of a diagonal D, to which each remembered step s, which changed the
 * gradient by y, adds yyᵀ/(sᵀy) − Bs·sᵀB/(sᵀBs).
 */
final class Secants {
    /** A step along which the earlier ones have left B this flat is skipped. */
    private static final double FLAT = 1e-10;

    private static final class Secant {
        final double[] s;
        final double[] y;
        final double bend;

        /** sᵀDs′ and sᵀy′ for this secant and then each older one, once they have been needed. */
        double[] overlaps = {};

        Secant(double[] s, double[] y) {
            this.s = s;
            this.y = y;
            this.bend = Vectors.dot(s, y);
        }
    }

    private final int memory;
    private final List<Secant> secants = new ArrayList<>();
    private double[] diagonal = {};
    private double scale = 1;

    Secants(int memory) {
        this.memory = memory;
    }

    void seed(double[] entries) {
        diagonal = entries;
        for (Secant secant : secants) {
            secant.overlaps = new double[0];
        }
        scale = secants.isEmpty() ? 1 : scaleOf(secants.getLast());
    }

    /** The multiple of D that turns s into a vector as long as y, on the entries that moved. */
    private double scaleOf(Secant secant) {
        double[] s = secant.s;
        double[] y = secant.y;
        double pull = 0;
        double reach = 0;
        for (int j = 0; j < s.length; j++) {
            if (s[j] != 0) {
                pull += y[j] * y[j] / diagonal[j];
                reach += s[j] * s[j] * diagonal[j];
            }
        }
        return Math.sqrt(pull / reach);
    }

    /** Returns false, and keeps nothing, if the objective was straight along the step or bent downward. */
    boolean remember(double[] step, double[] change) {
        Secant secant = new Secant(step, change);
        double fitted = scaleOf(secant);
        if (!(secant.bend > 0 && fitted > 0 && Double.isFinite(fitted))) {
            return false;
        }
        scale = fitted;
        if (secants.size() == memory) {
            secants.remove(0);
        }
        return secants.add(secant);
    }

    void rescale(double factor) {
        scale *= factor;
    }

    /** Returns whether there was anything to forget. */
    boolean forget() {
        boolean any = !secants.isEmpty();
        secants.clear();
        return any;
    }

    /** B⁻¹g, by the two loops of Nocedal's recursion. */
    double[] inverseTimes(double[] g) {
        double[] q = g.clone();
        double[] shares = new double[secants.size()];
        for (int i = shares.length - 1; i >= 0; i--) {
            Secant secant = secants.get(i);
            shares[i] = Vectors.dot(secant.s, q) / secant.bend;
            Vectors.axpy(-shares[i], secant.y, q);
        }
        for (int j = 0; j < q.length; j++) {
            q[j] /= scale * diagonal[j];
        }
        for (int i = 0; i < shares.length; i++) {
            Secant secant = secants.get(i);
            Vectors.axpy(shares[i] - Vectors.dot(secant.y, q) / secant.bend, secant.s, q);
        }
        return q;
    }

    /** B's rows and columns at the given entries. B = scale·D + WMWᵀ, where W's columns are each Ds and y in turn. */
    QuadraticForm on(int[] entries) {
        int rank = 2 * secants.size();
        double[] base = Vectors.gather(diagonal, entries);
        double[] w = new double[entries.length * rank];
        // A few hundred rows of W at a time stay in the cache while their columns are filled.
        for (int from = 0; from < entries.length; from += 256) {
            for (int i = 0; i < secants.size(); i++) {
                Secant secant = secants.get(i);
                for (int k = from; k < Math.min(entries.length, from + 256); k++) {
                    w[k * rank + 2 * i] = base[k] * secant.s[entries[k]];
                    w[k * rank + 2 * i + 1] = secant.y[entries[k]];
                }
            }
        }
        Vectors.scale(scale, base);
        return new LowRankForm(base, w, middle(), rank);
    }

    /** M, by one update after another, with each Bs kept as its coefficients in W's columns. */
    private double[] middle() {
        int rank = 2 * secants.size();
        double[] middle = new double[rank * rank];
        for (int i = 0; i < secants.size(); i++) {
            double[] overlaps = overlaps(i);
            double[] bs = new double[rank];
            Kernels.multiply(middle, 0, rank, rank, overlaps, 0, rank, bs);
            bs[2 * i] += scale;
            double expected = Vectors.dot(overlaps, bs);
            if (expected > FLAT * scale * overlaps[2 * i]) {
                for (int p = 0; p <= 2 * i; p++) {
                    Kernels.axpy(-bs[p] / expected, bs, 0, middle, p * rank, rank);
                }
                middle[(2 * i + 1) * (rank + 1)] += 1 / secants.get(i).bend;
            }
        }
        return middle;
    }

    /** Wᵀs for secant i, with 0 for the columns of later ones. */
    private double[] overlaps(int i) {
        Secant secant = secants.get(i);
        if (secant.overlaps.length == 0) {
            double[] ds = secant.s.clone();
            for (int j = 0; j < ds.length; j++) {
                ds[j] *= diagonal[j];
            }
            secant.overlaps = new double[2 * i + 2];
            for (int age = 0; age <= i; age++) {
                secant.overlaps[2 * age] = Vectors.dot(ds, secants.get(i - age).s);
                secant.overlaps[2 * age + 1] = Vectors.dot(secant.s, secants.get(i - age).y);
            }
        }
        double[] overlaps = new double[2 * secants.size()];
        for (int age = 0; age <= i; age++) {
            System.arraycopy(secant.overlaps, 2 * age, overlaps, 2 * (i - age), 2);
        }
        return overlaps;
    }
}
