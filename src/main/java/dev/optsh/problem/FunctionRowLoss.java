package dev.optsh.problem;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Vectors;

/** A {@link RowFunction}, which sees each row as a dense array. */
record FunctionRowLoss(RowFunction function) implements RowLoss {
    @Override
    public double total(Chunk chunk, double[] point) {
        return addGradient(chunk, point, new double[point.length], true);
    }

    @Override
    public double addGradient(Chunk chunk, double[] point, double[] gradient, boolean withValue) {
        double total = 0;
        for (int i = 0; i < chunk.rows(); i++) {
            double weight = chunk.weight(i);
            total += weight == 0 ? 0 : weight * addGradient(chunk, i, point, weight, gradient, true);
        }
        return total;
    }

    @Override
    public double addGradient(
            Chunk chunk, int row, double[] point, double factor, double[] gradient, boolean withValue) {
        double[] ofRow = new double[point.length];
        double value = function.evaluate(point, chunk.x().row(row), chunk.y()[row], ofRow);
        Vectors.axpy(factor, ofRow, gradient);
        return value;
    }
}
