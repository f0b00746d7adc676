package dev.optsh.linalg;

import org.ejml.data.DMatrixRMaj;

/** Rows with every entry stored. */
public final class DenseBlock implements Block {
    private static final long serialVersionUID = 1;
    private static final int PER_CACHE_LINE = 8;

    private final DMatrixRMaj matrix;
    private final double[] values;
    private final int columns;

    /** Shares the matrix, which must not change afterwards. */
    public DenseBlock(DMatrixRMaj matrix) {
        this.matrix = matrix;
        this.values = matrix.data;
        this.columns = matrix.numCols;
    }

    public DMatrixRMaj matrix() {
        return matrix;
    }

    @Override
    public int rows() {
        return matrix.numRows;
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public int entries() {
        return rows() * columns;
    }

    @Override
    public double dot(int row, double[] w, int at) {
        return Kernels.dot(values, row * columns, w, at, columns);
    }

    @Override
    public void addTo(int row, double a, double[] w, int at) {
        Kernels.axpy(a, values, row * columns, w, at, columns);
    }

    @Override
    public void multiply(double[] w, int at, double[] out) {
        Kernels.multiply(values, 0, columns, rows(), w, at, columns, out);
    }

    @Override
    public void addRows(double[] factors, double[] w, int at) {
        Kernels.addRows(values, 0, columns, rows(), factors, w, at, columns);
    }

    /** sum += Σ factor(i, ⟨row i, w⟩)·row i, adding each row while the nearest cache still holds it. */
    public void multiplyAndAdd(double[] w, RowFactor factor, double[] sum) {
        Kernels.multiplyAndAdd(values, rows(), columns, w, factor, sum);
    }

    @Override
    public void addSquares(double[] factors, double[] sum, int at) {
        double[] squares = new double[columns];
        for (int i = 0; i < rows(); i++) {
            System.arraycopy(values, i * columns, squares, 0, columns);
            for (int j = 0; j < squares.length; j++) {
                squares[j] *= squares[j];
            }
            Kernels.axpy(factors[i], squares, 0, sum, at, columns);
        }
    }

    @Override
    public double squaredNorm(int row) {
        return dot(row, values, row * columns);
    }

    @Override
    public void forEach(int row, EntryConsumer consumer) {
        for (int j = 0; j < columns; j++) {
            consumer.accept(j, values[row * columns + j]);
        }
    }

    @Override
    public long touch(int row) {
        return touch(values, row * columns, (row + 1) * columns);
    }

    static long touch(double[] values, int from, int to) {
        long seen = from < to ? Double.doubleToRawLongBits(values[to - 1]) : 0;
        for (int k = from; k < to; k += PER_CACHE_LINE) {
            seen ^= Double.doubleToRawLongBits(values[k]);
        }
        return seen;
    }
}
