package dev.optsh.theory;

import dev.optsh.data.Chunk;
import dev.optsh.data.Pass;
import dev.optsh.problem.Instance;
import java.io.Serializable;

/** One pass for the lengths of the rows, and for their Lipschitz constants: length times the loss's largest slope. */
final class RowNorms implements Pass<double[]> {
    private static final long serialVersionUID = 1;

    /** Rows of weight 0 do not count. The slope is infinite where a row's loss has no largest one. */
    record Summary(double meanSquare, double largestSquare, double meanSquareLipschitz, double largestSlope) {}

    /** A bound on the size of the loss's slope for one row. */
    @FunctionalInterface
    interface Slope extends Serializable {
        double of(Chunk chunk, int row);
    }

    private static final int SQUARES = 0;
    private static final int LIPSCHITZ = 1;
    private static final int LARGEST = 2;
    private static final int SLOPE = 3;

    private final Geometry geometry;
    private final boolean intercept;
    private final Slope slope;

    private RowNorms(Geometry geometry, boolean intercept, Slope slope) {
        this.geometry = geometry;
        this.intercept = intercept;
        this.slope = slope;
    }

    static Summary of(Instance instance, Geometry geometry, Slope slope) {
        double[] sum = instance.rows().fold(new RowNorms(geometry, instance.intercept(), slope));
        double total = instance.rows().totalWeight();
        return new Summary(sum[SQUARES] / total, sum[LARGEST], sum[LIPSCHITZ] / total, sum[SLOPE]);
    }

    @Override
    public double[] start() {
        return new double[4];
    }

    @Override
    public void add(double[] sum, Chunk chunk) {
        double[] part = start();
        for (int i = 0; i < chunk.rows(); i++) {
            double weight = chunk.weight(i);
            double square = geometry.dualSquaredNorm(chunk.x(), i, intercept);
            if (weight > 0 && square > 0) {
                double steepest = slope.of(chunk, i);
                part[SQUARES] += weight * square;
                part[LIPSCHITZ] += weight * square * steepest * steepest;
                part[LARGEST] = Math.max(part[LARGEST], square);
                part[SLOPE] = Math.max(part[SLOPE], steepest);
            }
        }
        merge(sum, part);
    }

    @Override
    public void merge(double[] sum, double[] later) {
        for (int k = 0; k < sum.length; k++) {
            sum[k] = k < LARGEST ? sum[k] + later[k] : Math.max(sum[k], later[k]);
        }
    }
}
