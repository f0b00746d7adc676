package dev.optsh.solve.certificate;

import dev.optsh.data.Chunk;
import dev.optsh.problem.ConjugateLoss;
import dev.optsh.problem.Interval;
import dev.optsh.problem.ScalarRowLoss;

/** A loss of one prediction. Its two groups are the rows with negative slopes, and the others. */
record ScalarDual(ScalarRowLoss rows) implements DualLoss {
    @Override
    public int outputs() {
        return 1;
    }

    @Override
    public double[][] predict(Chunk chunk, double[] point) {
        return new double[][] {rows.predict(chunk, point)};
    }

    @Override
    public double total(double[][] p, Chunk chunk) {
        return rows.loss().total(p[0], chunk);
    }

    @Override
    public double[][] slopes(double[][] p, Chunk chunk) {
        double[] s = p[0].clone();
        rows.loss().toSlopes(s, chunk);
        return new double[][] {s};
    }

    @Override
    public double floor(Chunk chunk) {
        // The floor that a user's loss has by default is nobody's promise.
        if (!(rows.loss() instanceof ConjugateLoss loss)) {
            return Double.NEGATIVE_INFINITY;
        }
        double sum = 0;
        for (int i = 0; i < chunk.rows(); i++) {
            sum += chunk.weight(i) * loss.floor(chunk.y()[i]);
        }
        return sum;
    }

    @Override
    public double conjugate(double[][] s, Chunk chunk) {
        ConjugateLoss known = rows.loss() instanceof ConjugateLoss loss ? loss : null;
        double sum = 0;
        for (int i = 0; i < chunk.rows(); i++) {
            double weight = chunk.weight(i);
            if (weight > 0) {
                double slope = s[0][i] / weight;
                double y = chunk.y()[i];
                sum += weight * (known != null ? known.conjugate(slope, y) : Tangents.conjugate(rows.loss(), slope, y));
            }
        }
        return sum;
    }

    @Override
    public void clamp(double[][] s, Chunk chunk) {
        for (int i = 0; i < chunk.rows(); i++) {
            double weight = chunk.weight(i);
            double slope = s[0][i] / weight;
            s[0][i] = Double.isFinite(slope)
                    ? weight * rows.loss().slopes(chunk.y()[i]).clamp(slope)
                    : 0;
        }
    }

    /** For logistic, poisson and squared this is the curvature, so moving the slopes by it is a Newton step. */
    @Override
    public double[] room(double[][] s, Chunk chunk, int k, int l) {
        double[] room = new double[chunk.rows()];
        for (int i = 0; i < room.length; i++) {
            if (chunk.weight(i) > 0) {
                Interval range = rows.loss().slopes(chunk.y()[i]);
                double slope = range.clamp(s[0][i] / chunk.weight(i));
                double stiffness = 1 / Math.abs(slope - range.low()) + 1 / Math.abs(range.high() - slope);
                room[i] = stiffness == 0 ? 1 : 1 / stiffness;
            }
        }
        return room;
    }

    @Override
    public int groups() {
        return 2;
    }

    @Override
    public int group(double[][] s, Chunk chunk, int row) {
        return s[0][row] < 0 ? 0 : 1;
    }

    @Override
    public double[] balance(double[][] sums) {
        double down = -sums[0][0];
        double up = sums[1][0];
        return down > up ? new double[] {up / down, 1} : new double[] {1, down / up};
    }
}
