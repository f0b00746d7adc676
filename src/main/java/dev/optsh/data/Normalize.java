package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;

/** Scales each row to length 1. A row of zeros stays as it is. */
public record Normalize() implements Transform {
    @Override
    public String name() {
        return "normalize";
    }

    @Override
    public Normalize refit(Examples rows) {
        return this;
    }

    @Override
    public BlockMap blockMap() {
        return Normalize::normalized;
    }

    private static Block normalized(Block block) {
        double[] lengths = new double[block.rows()];
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = length(block, i);
        }
        if (block instanceof SparseBlock sparse) {
            return divided(sparse, lengths);
        }
        if (block instanceof CenteredBlock centered) {
            double[] shares = new double[lengths.length];
            for (int i = 0; i < shares.length; i++) {
                shares[i] = centered.share(i) / lengths[i];
            }
            return new CenteredBlock(divided(centered.stored(), lengths), centered.shift(), shares);
        }
        int d = block.columns();
        DMatrixRMaj rows = Storage.dense(block).matrix().copy();
        for (int i = 0; i < lengths.length; i++) {
            divide(rows.data, i * d, (i + 1) * d, lengths[i]);
        }
        return new DenseBlock(rows);
    }

    /** The row's length, or 1 where that is 0. */
    private static double length(Block block, int row) {
        double squared = block.squaredNorm(row);
        if (squared > 1e-8 && Double.isFinite(squared)) {
            return Math.sqrt(squared);
        }
        // The squares overflowed or vanished, or a centred row's terms cancelled.
        double[] length = {0};
        block.forEach(row, (j, x) -> length[0] = StrictMath.hypot(length[0], x));
        return length[0] == 0 ? 1 : length[0];
    }

    private static SparseBlock divided(SparseBlock block, double[] lengths) {
        DMatrixSparseCSC rows = block.transposed();
        double[] values = rows.nz_values.clone();
        for (int i = 0; i < lengths.length; i++) {
            divide(values, rows.col_idx[i], rows.col_idx[i + 1], lengths[i]);
        }
        return Storage.refill(block, block.columns(), values);
    }

    private static void divide(double[] values, int from, int to, double divisor) {
        for (int k = from; k < to; k++) {
            values[k] /= divisor;
        }
    }
}
