package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.SparseBlock;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;

/** Maps feature j to (x − means[j]) / deviations[j], or to 0 where the deviation is 0. Sparse rows stay sparse. */
@SuppressWarnings("ArrayRecordComponent") // Shared and never written, like every array of a data set.
public record Standardize(double[] means, double[] deviations) implements Transform {
    /** A deviation this far below its mean is the rounding of a constant. */
    private static final double ROUNDING = 1e-16;

    /** Learns the weighted means and deviations in two passes: the second sums about the first's means. */
    public static Standardize fit(Examples rows) {
        int d = rows.columns();
        double total = rows.totalWeight();
        double[] means = rows.sum(d, Standardize::addRows);
        for (int j = 0; j < d; j++) {
            means[j] /= total;
        }
        double[] sums = rows.sum(4 * d + 1, new Spread(means.clone()));
        double[] deviations = new double[d];
        for (int j = 0; j < d; j++) {
            double zeros = sums[3 * d + j] == sums[4 * d] ? 0 : Math.max(0, total - sums[2 * d + j]);
            double drift = (sums[j] - zeros * means[j]) / total;
            double variance = (sums[d + j] + zeros * means[j] * means[j]) / total - drift * drift;
            if (!Double.isFinite(variance)) {
                throw new OptshException(
                        "feature " + j + " is too large to standardize: its squares overflow",
                        "Scale it down in the file, or leave it out with load(…, drop=…).");
            }
            means[j] += drift;
            deviations[j] =
                    variance > 0 && Math.sqrt(variance) > ROUNDING * Math.abs(means[j]) ? Math.sqrt(variance) : 0;
        }
        return new Standardize(means, deviations);
    }

    private static void addRows(double[] totals, Chunk chunk) {
        double[] weights = chunk.weights();
        if (weights == null) {
            weights = ones(chunk.rows());
        }
        chunk.x().addRows(weights, totals, 0);
    }

    private static double[] ones(int length) {
        double[] ones = new double[length];
        Arrays.fill(ones, 1);
        return ones;
    }

    /** Over each feature's stored entries: Σ w(x − mean), Σ w(x − mean)², Σ w and their count; then the count of rows. */
    private record Spread(double[] means) implements SumPass.Adder {
        @Override
        public void add(double[] totals, Chunk chunk) {
            if (chunk.x() instanceof SparseBlock sparse) {
                addSparse(totals, chunk, sparse.transposed());
                return;
            }
            // Dense rows store every entry, so their counts agree at 0.
            int d = means.length;
            double[] cells = Storage.dense(chunk.x()).matrix().data;
            for (int i = 0; i < chunk.rows(); i++) {
                addDense(totals, cells, i * d, chunk.weight(i));
            }
        }

        private void addDense(double[] totals, double[] cells, int at, double weight) {
            int d = means.length;
            for (int j = 0; j < d; j++) {
                double offset = cells[at + j] - means[j];
                totals[j] += weight * offset;
                totals[d + j] += weight * offset * offset;
            }
        }

        private void addSparse(double[] totals, Chunk chunk, DMatrixSparseCSC rows) {
            int d = means.length;
            for (int i = 0; i < chunk.rows(); i++) {
                double weight = chunk.weight(i);
                double counts = Math.signum(weight);
                totals[4 * d] += counts;
                for (int k = rows.col_idx[i]; k < rows.col_idx[i + 1]; k++) {
                    int j = rows.nz_rows[k];
                    double offset = rows.nz_values[k] - means[j];
                    totals[j] += weight * offset;
                    totals[d + j] += weight * offset * offset;
                    totals[2 * d + j] += weight;
                    totals[3 * d + j] += counts;
                }
            }
        }
    }

    @Override
    public String name() {
        return "standardize";
    }

    @Override
    public Standardize refit(Examples rows) {
        return fit(rows);
    }

    /**
     * In sparse rows the centring is left to a shift, but for features whose mean exceeds their deviation, where the shift
     * would cancel digits. Only a feature that is more than half full can be one, so storing all of it costs little.
     */
    @Override
    public BlockMap blockMap() {
        double[] shift = new double[means.length];
        int[] full = new int[means.length];
        int count = 0;
        for (int j = 0; j < means.length; j++) {
            if (isCentredInPlace(j)) {
                full[count++] = j;
            } else {
                shift[j] = -scaled(j, 0);
            }
        }
        int[] centredInPlace = Arrays.copyOf(full, count);
        return block -> block instanceof SparseBlock sparse
                ? new CenteredBlock(stored(sparse, centredInPlace), shift, ones(block.rows()))
                : dense(block);
    }

    private boolean isCentredInPlace(int j) {
        return deviations[j] > 0 && Math.abs(means[j]) > deviations[j];
    }

    private double scaled(int j, double x) {
        return deviations[j] == 0 ? 0 : (x - means[j]) / deviations[j];
    }

    private DenseBlock dense(Block block) {
        int d = means.length;
        double[] cells = Storage.dense(block).matrix().data;
        DMatrixRMaj rows = new DMatrixRMaj(block.rows(), d);
        for (int i = 0; i < block.rows(); i++) {
            scaleRow(cells, i * d, rows.data);
        }
        return new DenseBlock(rows);
    }

    private void scaleRow(double[] cells, int at, double[] out) {
        for (int j = 0; j < means.length; j++) {
            out[at + j] = scaled(j, cells[at + j]);
        }
    }

    /** The block's entries over their deviations, merged with the whole of the {@code full} features. */
    private SparseBlock stored(SparseBlock block, int[] full) {
        DMatrixSparseCSC rows = block.transposed();
        int[] starts = new int[block.rows() + 1];
        int[] indices = new int[rows.nz_length + block.rows() * full.length];
        double[] values = new double[indices.length];
        int out = 0;
        for (int i = 0; i < block.rows(); i++) {
            int k = rows.col_idx[i];
            int end = rows.col_idx[i + 1];
            for (int f = 0; k < end || f < full.length; out++) {
                int j = Math.min(k < end ? rows.nz_rows[k] : means.length, f < full.length ? full[f] : means.length);
                double x = k < end && rows.nz_rows[k] == j ? rows.nz_values[k++] : 0;
                indices[out] = j;
                if (f < full.length && full[f] == j) {
                    values[out] = scaled(full[f++], x);
                } else {
                    values[out] = deviations[j] == 0 ? 0 : x / deviations[j];
                }
            }
            starts[i + 1] = out;
        }
        double[] kept = out == values.length ? values : Arrays.copyOf(values, out);
        return out == rows.nz_length
                ? Storage.refill(block, means.length, kept)
                : new SparseBlock(block.rows(), means.length, starts, Arrays.copyOf(indices, out), kept);
    }
}
