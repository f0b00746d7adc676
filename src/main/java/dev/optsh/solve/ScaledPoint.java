package dev.optsh.solve;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;

/**
 * A trajectory's weights as scale·(v − drift·shift), so that scaling them costs O(1), and adding a row costs its stored
 * entries. The shift is that of centred sparse rows. The sum of iterates is owed {@code pending} times the vector in
 * brackets. Intercepts are left as they are.
 */
final class ScaledPoint {
    /** As the scale falls v grows, and the lazy sum cancels; this costs it five digits of sixteen at most. */
    private static final double MIN_SCALE = 1e-5;

    private static final double MAX_SCALE = 1e5;

    private final double[] v;
    private final double[] sum;
    private final int columns;
    private double scale = 1;
    private double pending;
    private double[] shift = {};
    private double shiftSquaredNorm;
    private double drift;
    private double sumDrift;
    private double shiftDotV;

    ScaledPoint(Trajectory path, int columns) {
        this.v = path.w;
        this.sum = path.sum;
        this.columns = columns;
    }

    /** ⟨row, w⟩ */
    double dot(Block x, int row) {
        if (x instanceof CenteredBlock centered) {
            return scale * centeredDot(centered, row);
        }
        return scale * x.dot(row, v, 0);
    }

    @SuppressWarnings("ReferenceEquality")
    private double centeredDot(CenteredBlock x, int row) {
        if (shift != x.shift()) {
            settle();
            shift = x.shift();
            shiftSquaredNorm = Vectors.dot(shift, shift);
            shiftDotV = Vectors.dot(shift, v);
        }
        return x.stored().dot(row, v, 0)
                - drift * x.stored().dot(row, shift, 0)
                - x.share(row) * (shiftDotV - drift * shiftSquaredNorm);
    }

    /** w += a·row, for a row that {@link #dot} has seen. */
    void add(Block x, int row, double a) {
        double amount = a / scale;
        Block stored = x;
        if (x instanceof CenteredBlock centered) {
            stored = centered.stored();
            drift += amount * centered.share(row);
            sumDrift -= pending * amount * centered.share(row);
            shiftDotV += amount * stored.dot(row, shift, 0);
        }
        stored.addTo(row, amount, v, 0);
        if (pending != 0) {
            stored.addTo(row, -pending * amount, sum, 0);
        }
    }

    /** w *= factor */
    void scale(double factor) {
        scale *= factor;
        if (!(Math.abs(scale) >= MIN_SCALE && Math.abs(scale) <= MAX_SCALE)) {
            settle();
        }
    }

    /** sum += weight·w */
    void accumulate(double weight) {
        pending += weight * scale;
    }

    /** Brings the trajectory's own arrays up to date. */
    void settle() {
        writeOut(v, sum);
        scale = 1;
        pending = 0;
        drift = 0;
        sumDrift = 0;
        shiftDotV = Vectors.dot(shift, v);
    }

    /** Turns the trajectory's arrays, or copies of them, into the true iterate and sum. */
    void writeOut(double[] iterate, double[] weightedSum) {
        Vectors.axpy(-drift, shift, iterate);
        if (weightedSum.length > 0) {
            Vectors.axpy(-sumDrift, shift, weightedSum);
            Kernels.axpy(pending, iterate, 0, weightedSum, 0, columns);
        }
        Vectors.scale(scale, iterate, columns);
    }
}
