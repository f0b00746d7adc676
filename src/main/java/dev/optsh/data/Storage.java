package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;

/** The choice between dense and sparse rows, and the way from one to the other. */
public final class Storage {
    /** Rows this short are quicker dense, however empty. */
    private static final int ALWAYS_DENSE = 8;

    private Storage() {}

    /** From a third full on, vector instructions outrun the work that skipping zeros saves. */
    public static boolean prefersSparse(long nonZeros, long rows, int columns) {
        return columns > ALWAYS_DENSE && 3.0 * nonZeros < (double) rows * columns;
    }

    public static DenseBlock dense(Block block) {
        if (block instanceof DenseBlock dense) {
            return dense;
        }
        Limits.requireMemory((double) block.rows() * block.columns(), "a dense copy of these rows");
        DMatrixRMaj matrix = new DMatrixRMaj(block.rows(), block.columns());
        for (int i = 0; i < block.rows(); i++) {
            block.addTo(i, 1, matrix.data, i * block.columns());
        }
        return new DenseBlock(matrix);
    }

    public static SparseBlock sparse(Block block) {
        if (block instanceof SparseBlock sparse) {
            return sparse;
        }
        double[] cells = dense(block).matrix().data;
        int d = block.columns();
        int[] starts = new int[block.rows() + 1];
        int[] indices = new int[nonZeros(cells, block.rows() * d)];
        double[] values = new double[indices.length];
        for (int i = 0, k = 0; i < block.rows(); i++) {
            for (int j = 0; j < d; j++) {
                if (cells[i * d + j] != 0) {
                    indices[k] = j;
                    values[k++] = cells[i * d + j];
                }
            }
            starts[i + 1] = k;
        }
        return new SparseBlock(block.rows(), d, starts, indices, values);
    }

    /** How many of the first {@code length} cells are not 0. */
    public static int nonZeros(double[] cells, int length) {
        int count = 0;
        for (int k = 0; k < length; k++) {
            // Without a branch, which half-empty rows would mispredict.
            long magnitude = Double.doubleToRawLongBits(cells[k]) & Long.MAX_VALUE;
            count += (int) (-magnitude >>> 63);
        }
        return count;
    }

    /** Moves column j to j + offset, and leaves out what falls outside the width. */
    public static Block renumbered(Block block, int offset, int width) {
        if (offset == 0 && block.columns() == width) {
            return block;
        }
        SparseBlock sparse = sparse(block);
        DMatrixSparseCSC rows = sparse.transposed();
        if (offset == 0 && block.columns() < width) {
            return refill(sparse, width, rows.nz_values);
        }
        int[] starts = new int[block.rows() + 1];
        int[] indices = new int[rows.nz_length];
        double[] values = new double[rows.nz_length];
        for (int i = 0, out = 0; i < block.rows(); i++) {
            for (int k = rows.col_idx[i]; k < rows.col_idx[i + 1]; k++) {
                int j = rows.nz_rows[k] + offset;
                if (j >= 0 && j < width) {
                    indices[out] = j;
                    values[out++] = rows.nz_values[k];
                }
            }
            starts[i + 1] = out;
        }
        return new SparseBlock(block.rows(), width, starts, indices, values);
    }

    /** The block's pattern, shared, with other values and another width. */
    public static SparseBlock refill(SparseBlock block, int columns, double[] values) {
        DMatrixSparseCSC rows = block.transposed();
        return new SparseBlock(block.rows(), columns, rows.col_idx, rows.nz_rows, values);
    }
}
