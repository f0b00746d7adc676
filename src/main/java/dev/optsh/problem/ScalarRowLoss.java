package dev.optsh.problem;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.Vectors;

/** A loss of one prediction per row. */
public record ScalarRowLoss(Loss loss, int columns, boolean intercept) implements RowLoss {
    /** On rows this long, a second visit to the chunk costs more than taking the slopes one at a time. */
    private static final int LONG_ROW = 48;

    /** A new array of the chunk's predictions. */
    public double[] predict(Chunk chunk, double[] point) {
        double[] p = new double[chunk.rows()];
        // Many runs start at 0, where there is no need to read the rows.
        if (!Vectors.isZero(point, columns)) {
            chunk.x().multiply(point, 0, p);
        }
        for (int i = 0; intercept && i < p.length; i++) {
            p[i] += point[columns];
        }
        return p;
    }

    double predict(Chunk chunk, int row, double[] point) {
        return chunk.x().dot(row, point, 0) + (intercept ? point[columns] : 0);
    }

    /** Each row's second derivative, without its weight. */
    public double[] curvatures(Chunk chunk, double[] point) {
        double[] p = predict(chunk, point);
        for (int i = 0; i < p.length; i++) {
            p[i] = loss.curvature(p[i], chunk.y()[i]);
        }
        return p;
    }

    /** sum += Σ factors[i]·(row i, with a 1 for the intercept) */
    public void addRows(Chunk chunk, double[] factors, double[] sum) {
        chunk.x().addRows(factors, sum, 0);
        addToIntercept(factors, sum);
    }

    private void addToIntercept(double[] factors, double[] sum) {
        if (intercept) {
            sum[columns] += Vectors.sum(factors);
        }
    }

    @Override
    public double total(Chunk chunk, double[] point) {
        return loss.total(predict(chunk, point), chunk);
    }

    @Override
    public double addGradient(Chunk chunk, double[] point, double[] gradient, boolean withValue) {
        double[] slopes = new double[chunk.rows()];
        double[] p = addGradient(chunk, point, gradient, slopes);
        return withValue ? loss.total(p, chunk) : 0;
    }

    /** Adds the chunk's gradient, writes each row's weight·slope, and returns the predictions. */
    public double[] addGradient(Chunk chunk, double[] point, double[] gradient, double[] slopes) {
        if (chunk.x() instanceof DenseBlock dense && columns >= LONG_ROW) {
            double[] p = new double[chunk.rows()];
            double b = intercept ? point[columns] : 0;
            dense.multiplyAndAdd(
                    point,
                    (i, product) -> {
                        p[i] = product + b;
                        slopes[i] = chunk.weight(i) == 0 ? 0 : chunk.weight(i) * loss.slope(p[i], chunk.y()[i]);
                        return slopes[i];
                    },
                    gradient);
            addToIntercept(slopes, gradient);
            return p;
        }
        double[] p = predict(chunk, point);
        Vectors.copy(p, slopes);
        loss.toSlopes(slopes, chunk);
        addRows(chunk, slopes, gradient);
        return p;
    }

    @Override
    public double addGradient(
            Chunk chunk, int row, double[] point, double factor, double[] gradient, boolean withValue) {
        double p = predict(chunk, row, point);
        double y = chunk.y()[row];
        double slope = factor * loss.slope(p, y);
        if (slope != 0) {
            chunk.x().addTo(row, slope, gradient, 0);
            if (intercept) {
                gradient[columns] += slope;
            }
        }
        return withValue ? loss.value(p, y) : 0;
    }
}
