package dev.optsh.linalg;

import org.ejml.data.DMatrixSparseCSC;

/** Rows with only their non-zero entries stored. EJML compresses by column, so the block holds the transpose. */
public final class SparseBlock implements Block {
    private static final long serialVersionUID = 1;
    private static final int INDICES_PER_CACHE_LINE = 16;

    private final DMatrixSparseCSC transposed;
    private final int[] starts;
    private final int[] indices;
    private final double[] values;

    /** Shares the arrays. Row i has the entries from starts[i] up to starts[i + 1], by rising column. */
    public SparseBlock(int rows, int columns, int[] starts, int[] indices, double[] values) {
        this.starts = starts;
        this.indices = indices;
        this.values = values;
        transposed = new DMatrixSparseCSC(columns, 0, 0);
        transposed.numCols = rows;
        transposed.col_idx = starts;
        transposed.nz_rows = indices;
        transposed.nz_values = values;
        transposed.nz_length = starts[rows];
        transposed.indicesSorted = true;
    }

    public DMatrixSparseCSC transposed() {
        return transposed;
    }

    @Override
    public int rows() {
        return transposed.numCols;
    }

    @Override
    public int columns() {
        return transposed.numRows;
    }

    @Override
    public int entries() {
        return transposed.nz_length;
    }

    public int entries(int row) {
        return starts[row + 1] - starts[row];
    }

    /** Copies the row's entries into the two arrays. */
    public void copy(int row, int[] toIndices, double[] toValues, int at) {
        System.arraycopy(indices, starts[row], toIndices, at, entries(row));
        System.arraycopy(values, starts[row], toValues, at, entries(row));
    }

    @Override
    public double dot(int row, double[] w, int at) {
        double sum = 0;
        int k = starts[row];
        int end = starts[row + 1];
        for (; k < end - 3; k += 4) {
            sum += (product(k, w, at) + product(k + 1, w, at)) + (product(k + 2, w, at) + product(k + 3, w, at));
        }
        // Cheaper than a loop, whose set-up would outweigh three entries.
        if (k < end - 1) {
            sum += product(k, w, at) + product(k + 1, w, at);
            k += 2;
        }
        return k < end ? sum + product(k, w, at) : sum;
    }

    private double product(int entry, double[] w, int at) {
        return values[entry] * w[at + indices[entry]];
    }

    @Override
    public void addTo(int row, double a, double[] w, int at) {
        for (int k = starts[row], end = starts[row + 1]; k < end; k++) {
            w[at + indices[k]] += a * values[k];
        }
    }

    @Override
    public void addToBoth(int row, double a, double[] w, double b, double[] u, int at) {
        for (int k = starts[row], end = starts[row + 1]; k < end; k++) {
            int j = at + indices[k];
            double value = values[k];
            w[j] += a * value;
            u[j] += b * value;
        }
    }

    @Override
    public void addSquares(double[] factors, double[] sum, int at) {
        for (int i = 0; i < rows(); i++) {
            double factor = factors[i];
            for (int k = starts[i], end = starts[i + 1]; k < end; k++) {
                sum[at + indices[k]] += factor * values[k] * values[k];
            }
        }
    }

    @Override
    public double squaredNorm(int row) {
        return Kernels.dot(values, starts[row], values, starts[row], entries(row));
    }

    @Override
    public void forEach(int row, EntryConsumer consumer) {
        for (int k = starts[row]; k < starts[row + 1]; k++) {
            consumer.accept(indices[k], values[k]);
        }
    }

    @Override
    public long touch(int row) {
        int end = starts[row + 1];
        long seen = DenseBlock.touch(values, starts[row], end);
        for (int k = starts[row]; k < end; k += INDICES_PER_CACHE_LINE) {
            seen ^= indices[k];
        }
        return seen;
    }
}
