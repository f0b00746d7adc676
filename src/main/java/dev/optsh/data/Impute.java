package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;

/** Fills each missing number with its feature's mean over the rows that have one, or with 0 where none has. */
@SuppressWarnings("ArrayRecordComponent") // Shared and never written, like every array of a data set.
public record Impute(double[] means) implements Transform {
    public static Impute fit(Examples rows) {
        int d = rows.columns();
        double[] sums = rows.sum(2 * d, (totals, chunk) -> {
            for (int i = 0; i < chunk.rows(); i++) {
                double weight = chunk.weight(i);
                chunk.x()
                        .forEach(
                                i,
                                (j, x) -> totals[Double.isNaN(x) ? d + j : j] += Double.isNaN(x) ? weight : weight * x);
            }
        });
        double[] means = new double[d];
        for (int j = 0; j < d; j++) {
            means[j] = sums[j] == 0 ? 0 : sums[j] / (rows.totalWeight() - sums[d + j]);
        }
        return new Impute(means);
    }

    @Override
    public String name() {
        return "missing=\"mean\"";
    }

    @Override
    public Impute refit(Examples rows) {
        return fit(rows);
    }

    @Override
    public BlockMap blockMap() {
        return this::filled;
    }

    private Block filled(Block block) {
        if (block instanceof SparseBlock sparse) {
            DMatrixSparseCSC rows = sparse.transposed();
            double[] values = rows.nz_values.clone();
            for (int k = 0; k < rows.nz_length; k++) {
                values[k] = Double.isNaN(values[k]) ? means[rows.nz_rows[k]] : values[k];
            }
            return Storage.refill(sparse, means.length, values);
        }
        DMatrixRMaj rows = Storage.dense(block).matrix().copy();
        for (int k = 0; k < block.entries(); k++) {
            if (Double.isNaN(rows.data[k])) {
                rows.data[k] = means[k % means.length];
            }
        }
        return new DenseBlock(rows);
    }
}
