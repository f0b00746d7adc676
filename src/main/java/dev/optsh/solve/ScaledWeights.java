package dev.optsh.solve;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Instance;

/**
 * Weights under l2 and a ball, which only ever scale them: w = scale·(v − drift·shift), where the shift is that of
 * centred sparse rows. The sum of iterates is owed {@code pending} times the vector in brackets.
 */
final class ScaledWeights implements LazyWeights {
    private final double[] v;
    private final double[] sum;
    private final int columns;
    private final double l2;
    private final double radius;
    private double scale = 1;
    private double pending;
    private double decay;

    /** ‖w‖², kept up to date only in a ball. */
    private double squaredNorm;

    private double[] shift = {};
    private double shiftSquaredNorm;
    private double shiftDotV;
    private double drift;
    private double sumDrift;

    ScaledWeights(Trajectory path, Instance instance) {
        this.v = path.w;
        this.sum = path.sum;
        this.columns = instance.columns();
        this.l2 = instance.penalty().l2();
        this.radius = instance.domain() instanceof Ball ball ? ball.radius() : Double.POSITIVE_INFINITY;
        this.squaredNorm = Vectors.squaredNorm(v, columns);
    }

    static boolean fit(Instance instance) {
        return instance.penalty().l1() == 0 && (instance.domain().isEverywhere() || instance.domain() instanceof Ball);
    }

    @Override
    public double dot(Block x, int row) {
        return scale * (x instanceof CenteredBlock centered ? centeredDot(centered, row) : x.dot(row, v, 0));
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

    @Override
    public void decay(double weight, double eta) {
        pending += weight * scale;
        decay = 1 - eta * l2;
        scale(decay);
    }

    @Override
    public void add(Block x, int row, double amount, double dot) {
        if (radius < Double.POSITIVE_INFINITY) {
            double overlap = Double.isNaN(dot) ? dot(x, row) : decay * dot;
            squaredNorm += amount * (2 * overlap + amount * x.squaredNorm(row));
        }
        addStored(x, row, amount / scale);
    }

    @Override
    public void prox(Window window, int from, int to) {
        if (squaredNorm > radius * radius) {
            scale(radius / Math.sqrt(squaredNorm));
        }
    }

    private void addStored(Block x, int row, double amount) {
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

    private void scale(double factor) {
        scale *= factor;
        squaredNorm *= factor * factor;
        if (!(Math.abs(scale) >= MIN_SCALE && Math.abs(scale) <= 1 / MIN_SCALE)) {
            settle();
        }
    }

    private void settle() {
        writeOut(v, sum);
        scale = 1;
        pending = 0;
        drift = 0;
        sumDrift = 0;
        shiftDotV = Vectors.dot(shift, v);
    }

    @Override
    public void writeOut(double[] iterate, double[] weightedSum) {
        Vectors.axpy(-drift, shift, iterate);
        if (weightedSum.length > 0) {
            Vectors.axpy(-sumDrift, shift, weightedSum);
            Kernels.axpy(pending, iterate, 0, weightedSum, 0, columns);
        }
        Vectors.scale(scale, iterate, columns);
    }
}
