package dev.optsh.data;

import dev.optsh.linalg.Block;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A block of rows with their labels and weights. Its arrays are shared and never written. */
public final class Chunk implements Serializable {
    private static final long serialVersionUID = 1;

    private final Block x;
    private final double[] y;
    private final double @Nullable [] weights;
    private final long firstRow;

    /** {@code firstRow} is the place of this chunk's row 0 among all rows; null weights are all 1. */
    public Chunk(Block x, double[] y, double @Nullable [] weights, long firstRow) {
        this.x = x;
        this.y = y;
        this.weights = weights;
        this.firstRow = firstRow;
    }

    public Block x() {
        return x;
    }

    public double[] y() {
        return y;
    }

    public double @Nullable [] weights() {
        return weights;
    }

    public long firstRow() {
        return firstRow;
    }

    public int rows() {
        return x.rows();
    }

    public double weight(int row) {
        return weights == null ? 1 : weights[row];
    }

    public double totalWeight() {
        double sum = weights == null ? rows() : 0;
        for (int i = 0; weights != null && i < weights.length; i++) {
            sum += weights[i];
        }
        return sum;
    }

    /** The same labels and weights on other features. */
    public Chunk with(Block features) {
        return new Chunk(features, y, weights, firstRow);
    }

    /** A copy of the given rows. */
    public Chunk select(int[] rows) {
        Chunk[] owners = new Chunk[rows.length];
        Arrays.fill(owners, this);
        return RowCopy.of(x, owners, rows);
    }

    /** The same rows with each label mapped. */
    public Chunk relabel(Examples.LabelMap map) {
        double[] mapped = new double[y.length];
        for (int i = 0; i < y.length; i++) {
            mapped[i] = map.apply(y[i]);
        }
        return new Chunk(x, mapped, weights, firstRow);
    }
}
