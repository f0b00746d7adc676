package dev.optsh.linalg;

/**
 * Sparse rows with a dense shift left implicit: row i is stored[i] − share[i]·shift. This keeps standardized sparse data
 * sparse. The operations on one row cost O(columns); those on the whole block cost O(entries + columns).
 */
public final class CenteredBlock implements Block {
    private static final long serialVersionUID = 1;

    private final SparseBlock stored;
    private final double[] shift;
    private final double[] shares;
    private final double shiftSquaredNorm;

    /** Shares the arrays; every block of one data set has the same shift. A share is 1 unless the row was rescaled. */
    public CenteredBlock(SparseBlock stored, double[] shift, double[] shares) {
        this.stored = stored;
        this.shift = shift;
        this.shares = shares;
        this.shiftSquaredNorm = Vectors.dot(shift, shift);
    }

    public SparseBlock stored() {
        return stored;
    }

    public double[] shift() {
        return shift;
    }

    public double share(int row) {
        return shares[row];
    }

    @Override
    public int rows() {
        return stored.rows();
    }

    @Override
    public int columns() {
        return stored.columns();
    }

    @Override
    public int entries() {
        return stored.entries();
    }

    @Override
    public double dot(int row, double[] w, int at) {
        return stored.dot(row, w, at) - shares[row] * Kernels.dot(shift, 0, w, at, shift.length);
    }

    @Override
    public void addTo(int row, double a, double[] w, int at) {
        stored.addTo(row, a, w, at);
        Kernels.axpy(-a * shares[row], shift, 0, w, at, shift.length);
    }

    @Override
    public void addSquares(double[] factors, double[] sum, int at) {
        double shifts = 0;
        for (int i = 0; i < rows(); i++) {
            double factor = factors[i];
            double share = shares[i];
            shifts += factor * share * share;
            stored.forEach(i, (j, value) -> sum[at + j] += factor * value * (value - 2 * share * shift[j]));
        }
        for (int j = 0; j < shift.length; j++) {
            sum[at + j] += shifts * shift[j] * shift[j];
        }
    }

    @Override
    public double squaredNorm(int row) {
        double share = shares[row];
        return Math.max(
                0, stored.squaredNorm(row) - 2 * share * stored.dot(row, shift, 0) + share * share * shiftSquaredNorm);
    }

    @Override
    public void forEach(int row, EntryConsumer consumer) {
        double[] dense = row(row);
        for (int j = 0; j < dense.length; j++) {
            consumer.accept(j, dense[j]);
        }
    }

    @Override
    public long touch(int row) {
        return stored.touch(row);
    }

    @Override
    public void multiply(double[] w, int at, double[] out) {
        double shifted = Kernels.dot(shift, 0, w, at, shift.length);
        for (int i = 0; i < rows(); i++) {
            out[i] = stored.dot(i, w, at) - shares[i] * shifted;
        }
    }

    @Override
    public void addRows(double[] factors, double[] w, int at) {
        stored.addRows(factors, w, at);
        Kernels.axpy(-Kernels.dot(factors, 0, shares, 0, rows()), shift, 0, w, at, shift.length);
    }
}
