package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;

/** Copies rows into a new chunk: its row i is row {@code places[i]} of {@code owners[i]}. */
final class RowCopy {
    private RowCopy() {}

    /** Every owner is stored as {@code like} is. */
    static Chunk of(Block like, Chunk[] owners, int[] places) {
        double[] labels = new double[places.length];
        double[] weights = new double[places.length];
        boolean weighted = false;
        for (int i = 0; i < places.length; i++) {
            labels[i] = owners[i].y()[places[i]];
            weights[i] = owners[i].weight(places[i]);
            weighted |= weights[i] != 1;
        }
        return new Chunk(features(like, owners, places), labels, weighted ? weights : null, 0);
    }

    private static Block features(Block like, Chunk[] owners, int[] places) {
        if (like instanceof DenseBlock) {
            return dense(like.columns(), owners, places);
        }
        SparseBlock stored = sparse(like.columns(), owners, places);
        if (like instanceof CenteredBlock centered) {
            double[] shares = new double[places.length];
            for (int i = 0; i < places.length; i++) {
                shares[i] = ((CenteredBlock) owners[i].x()).share(places[i]);
            }
            return new CenteredBlock(stored, centered.shift(), shares);
        }
        return stored;
    }

    private static DenseBlock dense(int d, Chunk[] owners, int[] places) {
        DMatrixRMaj rows = new DMatrixRMaj(places.length, d);
        for (int i = 0; i < places.length; i++) {
            System.arraycopy(((DenseBlock) owners[i].x()).matrix().data, places[i] * d, rows.data, i * d, d);
        }
        return new DenseBlock(rows);
    }

    private static SparseBlock sparse(int d, Chunk[] owners, int[] places) {
        int[] starts = new int[places.length + 1];
        for (int i = 0; i < places.length; i++) {
            int[] from = stored(owners[i]).col_idx;
            starts[i + 1] = starts[i] + from[places[i] + 1] - from[places[i]];
        }
        int[] indices = new int[starts[places.length]];
        double[] values = new double[indices.length];
        for (int i = 0; i < places.length; i++) {
            DMatrixSparseCSC from = stored(owners[i]);
            int at = from.col_idx[places[i]];
            System.arraycopy(from.nz_rows, at, indices, starts[i], starts[i + 1] - starts[i]);
            System.arraycopy(from.nz_values, at, values, starts[i], starts[i + 1] - starts[i]);
        }
        return new SparseBlock(places.length, d, starts, indices, values);
    }

    private static DMatrixSparseCSC stored(Chunk chunk) {
        return (chunk.x() instanceof CenteredBlock centered ? centered.stored() : (SparseBlock) chunk.x()).transposed();
    }
}
