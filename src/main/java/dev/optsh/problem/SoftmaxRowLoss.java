package dev.optsh.problem;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Parallel;
import dev.optsh.linalg.Vectors;
import java.util.function.IntConsumer;

/** {@link Softmax}, with one prediction per class and row. */
public record SoftmaxRowLoss(int columns, int classes, boolean intercept) implements RowLoss {
    private static final int WIDE = 10_000;

    /** The chunk's predictions, by class and then by row. */
    public double[][] predict(Chunk chunk, double[] point) {
        double[][] p = new double[classes][chunk.rows()];
        forEachClass(chunk, k -> {
            chunk.x().multiply(point, k * columns, p[k]);
            for (int i = 0; intercept && i < p[k].length; i++) {
                p[k][i] += point[classes * columns + k];
            }
        });
        return p;
    }

    /** Where a point holds the weight of a column for class k; the column after the last is the intercept. */
    public int entry(int k, int column) {
        return column < columns ? k * columns + column : classes * columns + k;
    }

    /** The chunk's probabilities, by class and then by row. */
    public double[][] probabilities(Chunk chunk, double[] point) {
        double[][] p = predict(chunk, point);
        byRow(p, chunk, false);
        return p;
    }

    /** The second derivative in each class's prediction, without the row's weight. */
    double[][] curvatures(Chunk chunk, double[] point) {
        double[][] q = probabilities(chunk, point);
        for (double[] ofClass : q) {
            for (int i = 0; i < ofClass.length; i++) {
                ofClass[i] *= 1 - ofClass[i];
            }
        }
        return q;
    }

    /** sum += Σ factors[k][i]·(row i, with a 1 for the intercept), for each class k. */
    public void addRows(Chunk chunk, double[][] factors, double[] sum) {
        forEachClass(chunk, k -> {
            chunk.x().addRows(factors[k], sum, k * columns);
            if (intercept) {
                sum[classes * columns + k] += Vectors.sum(factors[k]);
            }
        });
    }

    /** A pass over wide sparse rows is cut into few parts, as each needs its own sum, so the classes share the cores. */
    public void forEachClass(Chunk chunk, IntConsumer task) {
        if (columns > WIDE && chunk.x().entries() > WIDE) {
            Parallel.forEach(classes, task);
        } else {
            for (int k = 0; k < classes; k++) {
                task.accept(k);
            }
        }
    }

    /** Replaces the predictions by weight·slope, and returns Σ weight·loss. */
    public double toSlopes(double[][] p, Chunk chunk) {
        return byRow(p, chunk, true);
    }

    private double byRow(double[][] p, Chunk chunk, boolean slopes) {
        double[] scores = new double[classes];
        double total = 0;
        for (int i = 0; i < chunk.rows(); i++) {
            for (int k = 0; k < classes; k++) {
                scores[k] = p[k][i];
            }
            int label = (int) chunk.y()[i];
            total += chunk.weight(i) * Softmax.toProbabilities(scores, label);
            for (int k = 0; k < classes; k++) {
                p[k][i] = slopes ? chunk.weight(i) * (k == label ? scores[k] - 1 : scores[k]) : scores[k];
            }
        }
        return total;
    }

    @Override
    public double total(Chunk chunk, double[] point) {
        return toSlopes(predict(chunk, point), chunk);
    }

    @Override
    public double addGradient(Chunk chunk, double[] point, double[] gradient, boolean withValue) {
        double[][] p = predict(chunk, point);
        double total = toSlopes(p, chunk);
        addRows(chunk, p, gradient);
        return total;
    }

    @Override
    public double addGradient(
            Chunk chunk, int row, double[] point, double factor, double[] gradient, boolean withValue) {
        double[] p = new double[classes];
        for (int k = 0; k < classes; k++) {
            p[k] = chunk.x().dot(row, point, k * columns) + (intercept ? point[classes * columns + k] : 0);
        }
        double value = Softmax.toSlopes(p, (int) chunk.y()[row]);
        for (int k = 0; k < classes; k++) {
            chunk.x().addTo(row, factor * p[k], gradient, k * columns);
            if (intercept) {
                gradient[classes * columns + k] += factor * p[k];
            }
        }
        return value;
    }
}
