package dev.optsh.solve.smooth;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Instance;
import dev.optsh.problem.QuadraticForm;
import java.util.Arrays;

/**
 * A loss's Hessian as AᵀA + l2, where A is a copy, by column, of some columns of the rows, each row times the root of its
 * curvature. Centred rows stay sparse: column j of A is stored[j] − shift[j]·shares. The image of v is stored·v, followed
 * by ⟨shift, v⟩ and ⟨shares, Av⟩.
 */
final class ColumnForm implements QuadraticForm {
    private final int n;
    private final double[][] values;

    /** The rows of each column's values, or none where it has them all. */
    private final int[][] rows;

    private final double[] shift;
    private final double[] withShares;
    private final double[] ridge;
    private final double[] diagonal;
    private double sharesSquared;

    ColumnForm(Instance instance, int[] entries, double[] point, Damping damping) {
        MemoryExamples examples = (MemoryExamples) instance.rows();
        int size = entries.length;
        n = examples.size();
        values = new double[size][];
        rows = new int[size][];
        shift = new double[size];
        withShares = new double[size];
        ridge = new double[size];
        int[] places = new int[instance.size()];
        Arrays.fill(places, -1);
        for (int k = 0; k < size; k++) {
            places[entries[k]] = k;
            ridge[k] = entries[k] < instance.weights() ? instance.penalty().l2() : 0;
        }
        int[] counts = new int[instance.size()];
        for (Chunk chunk : examples.chunks()) {
            for (int i = 0; i < chunk.rows(); i++) {
                visit(instance, chunk, i, (column, value) -> counts[column]++);
            }
        }
        for (int k = 0; k < size; k++) {
            values[k] = new double[counts[entries[k]]];
            rows[k] = new int[values[k].length == n ? 0 : values[k].length];
        }
        int[] filled = new int[size];
        for (Chunk chunk : examples.chunks()) {
            copy(instance, chunk, damping.roots(instance, chunk, point), places, filled);
            for (int k = 0; chunk.x() instanceof CenteredBlock centered && k < size; k++) {
                shift[k] = entries[k] < instance.weights() ? centered.shift()[entries[k]] : 0;
            }
        }
        double[] squares = new double[size];
        for (int k = 0; k < size; k++) {
            squares[k] = Vectors.dot(values[k], values[k])
                    + shift[k] * (shift[k] * sharesSquared - 2 * withShares[k])
                    + ridge[k];
        }
        diagonal = HessianCurvature.positive(squares, 1e-6);
        for (int k = 0; k < size; k++) {
            ridge[k] += diagonal[k] - squares[k];
        }
    }

    private static void visit(Instance instance, Chunk chunk, int row, Block.EntryConsumer consumer) {
        (chunk.x() instanceof CenteredBlock centered ? centered.stored() : chunk.x()).forEach(row, consumer);
        if (instance.intercept()) {
            consumer.accept(instance.columns(), 1);
        }
    }

    private void copy(Instance instance, Chunk chunk, double[] roots, int[] places, int[] filled) {
        for (int i = 0; i < chunk.rows(); i++) {
            int row = (int) chunk.firstRow() + i;
            double root = roots[i];
            double share = chunk.x() instanceof CenteredBlock centered ? root * centered.share(i) : 0;
            sharesSquared += share * share;
            visit(instance, chunk, i, (column, value) -> {
                int k = places[column];
                if (k >= 0) {
                    if (rows[k].length > 0) {
                        rows[k][filled[k]] = row;
                    }
                    values[k][filled[k]++] = root * value;
                    withShares[k] += root * value * share;
                }
            });
        }
    }

    @Override
    public double diagonal(int j) {
        return diagonal[j];
    }

    @Override
    public double[] image() {
        return new double[n + 2];
    }

    @Override
    public void move(int j, double change, double[] image) {
        double[] column = values[j];
        int[] at = rows[j];
        if (at.length == 0) {
            Vectors.axpy(change, column, image);
        }
        for (int k = 0; k < at.length; k++) {
            image[at[k]] += change * column[k];
        }
        image[n] += change * shift[j];
        image[n + 1] += change * (withShares[j] - shift[j] * sharesSquared);
    }

    @Override
    public double entry(int j, double vj, double[] image) {
        double[] column = values[j];
        int[] at = rows[j];
        double sum = at.length == 0 ? Vectors.dot(column, image) : 0;
        for (int k = 0; k < at.length; k++) {
            sum += column[k] * image[at[k]];
        }
        return sum - withShares[j] * image[n] - shift[j] * image[n + 1] + ridge[j] * vj;
    }
}
