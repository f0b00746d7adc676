package dev.optsh.solve;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Instance;
import java.util.Arrays;

/**
 * Weights under l2 and a ball, which only ever scale them: w = scale·(v − drift·shift), where the shift is that of
 * centred sparse rows. The sum of iterates is owed {@code pending} times the vector in brackets.
 */
final class ScaledWeights implements LazyWeights {
    private final double[] v;
    private final double[] sum;
    private final int columns;
    private final int weights;
    private final double l2;
    private final double radius;
    private double scale = 1;
    private double pending;
    private double eta;

    /** ‖w‖², kept up to date only in a ball. */
    private double squaredNorm;

    private double[] shift = {};
    private double shiftSquaredNorm;

    // One of each for every output.
    private final double[] shiftDotV;
    private final double[] drift;
    private final double[] sumDrift;

    ScaledWeights(Trajectory path, Instance instance) {
        this.v = path.w;
        this.sum = path.sum;
        this.columns = instance.columns();
        this.weights = instance.weights();
        this.l2 = instance.penalty().l2();
        this.radius = instance.domain() instanceof Ball ball ? ball.radius() : Double.POSITIVE_INFINITY;
        this.squaredNorm = Vectors.squaredNorm(v, weights);
        this.shiftDotV = new double[instance.outputs()];
        this.drift = new double[instance.outputs()];
        this.sumDrift = new double[instance.outputs()];
    }

    static boolean fit(Instance instance) {
        return instance.penalty().l1() == 0 && (instance.domain().isEverywhere() || instance.domain() instanceof Ball);
    }

    @Override
    public double dot(Block x, int row, int output) {
        double stored = x instanceof CenteredBlock centered
                ? centeredDot(centered, row, output)
                : x.dot(row, v, output * columns);
        return scale * stored;
    }

    @SuppressWarnings("ReferenceEquality")
    private double centeredDot(CenteredBlock x, int row, int output) {
        if (shift != x.shift()) {
            settle(x.shift());
        }
        return x.stored().dot(row, v, output * columns)
                - drift[output] * x.stored().dot(row, shift, 0)
                - x.share(row) * (shiftDotV[output] - drift[output] * shiftSquaredNorm);
    }

    @Override
    public void decay(double weight, double eta) {
        this.eta = eta;
        pending += weight * scale;
        scale(1 - eta * l2);
    }

    @Override
    public void descend(Block x, int row, int output, double slope, double dot) {
        double amount = -eta * slope;
        if (radius < Double.POSITIVE_INFINITY) {
            double overlap = Double.isNaN(dot) ? dot(x, row, output) : (1 - eta * l2) * dot;
            squaredNorm += amount * (2 * overlap + amount * x.squaredNorm(row));
        }
        add(x, row, output, amount / scale);
    }

    /** (v − drift·shift) += amount·row, without changing what the sum is owed. */
    private void add(Block x, int row, int output, double amount) {
        Block stored = x;
        if (x instanceof CenteredBlock centered) {
            stored = centered.stored();
            drift[output] += amount * centered.share(row);
            sumDrift[output] -= pending * amount * centered.share(row);
            shiftDotV[output] += amount * stored.dot(row, shift, 0);
        }
        if (pending == 0) {
            stored.addTo(row, amount, v, output * columns);
        } else {
            stored.addToBoth(row, amount, v, -pending * amount, sum, output * columns);
        }
    }

    @Override
    public void prox(Window window, int from, int to) {
        if (squaredNorm > radius * radius) {
            scale(radius / Math.sqrt(squaredNorm));
        }
    }

    private void scale(double factor) {
        scale *= factor;
        squaredNorm *= factor * factor;
        if (!(Math.abs(scale) >= MIN_SCALE && Math.abs(scale) <= 1 / MIN_SCALE)) {
            settle(shift);
        }
    }

    private void settle(double[] nextShift) {
        writeOut(v, sum);
        scale = 1;
        pending = 0;
        shift = nextShift;
        shiftSquaredNorm = Vectors.dot(shift, shift);
        Arrays.fill(drift, 0);
        Arrays.fill(sumDrift, 0);
        for (int k = 0; k < drift.length; k++) {
            shiftDotV[k] = Kernels.dot(shift, 0, v, k * columns, shift.length);
        }
    }

    @Override
    public void writeOut(double[] iterate, double[] weightedSum) {
        subtractShifts(drift, iterate);
        if (weightedSum.length > 0) {
            subtractShifts(sumDrift, weightedSum);
            Kernels.axpy(pending, iterate, 0, weightedSum, 0, weights);
        }
        Vectors.scale(scale, iterate, weights);
    }

    private void subtractShifts(double[] amounts, double[] point) {
        for (int k = 0; k < amounts.length; k++) {
            Kernels.axpy(-amounts[k], shift, 0, point, k * columns, shift.length);
        }
    }
}
