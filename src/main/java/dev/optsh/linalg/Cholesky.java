package dev.optsh.linalg;

import org.ejml.data.DMatrixRMaj;

/**
 * A = LLᵀ for a positive semidefinite matrix. Where EJML's factorisation gives up, this one leaves out each column that
 * depends on earlier ones, so duplicate and empty columns of data do no harm. The columns' scales do not matter.
 */
public final class Cholesky {
    /** A pivot below this share of its diagonal entry is rounding. */
    private static final double DEPENDENT = 1e-14;

    /** This many rows are eliminated together, while each earlier row is in the cache. */
    private static final int PANEL = 16;

    private final int size;
    private final double[] lower;

    /** 1/L[j][j], or 0 for a column left out. */
    private final double[] inversePivots;

    /** Reads the lower triangle of the matrix, and overwrites it. */
    public Cholesky(DMatrixRMaj matrix) {
        size = matrix.numRows;
        lower = matrix.data;
        inversePivots = new double[size];
        double[] products = new double[PANEL];
        for (int from = 0; from < size; from += PANEL) {
            int to = Math.min(size, from + PANEL);
            for (int j = 0; j < to; j++) {
                int first = Math.max(from, j);
                Kernels.multiply(lower, first * size, size, to - first, lower, j * size, j, products);
                if (j >= from) {
                    double pivot = lower[j * size + j] - products[0];
                    inversePivots[j] = pivot > DEPENDENT * lower[j * size + j] ? 1 / Math.sqrt(pivot) : 0;
                }
                for (int i = Math.max(from, j + 1); i < to; i++) {
                    lower[i * size + j] = (lower[i * size + j] - products[i - first]) * inversePivots[j];
                }
            }
        }
    }

    /** Whether no column was left out. */
    public boolean isDefinite() {
        for (double inverse : inversePivots) {
            if (inverse == 0) {
                return false;
            }
        }
        return true;
    }

    /** A new array with column j of L. */
    public double[] column(int j) {
        double[] column = new double[size];
        for (int i = j; i < size && inversePivots[j] != 0; i++) {
            column[i] = i == j ? 1 / inversePivots[j] : lower[i * size + j];
        }
        return column;
    }

    /** A new x with Ax = b, and 0 at each column left out. */
    public double[] solve(double[] b) {
        double[] x = b.clone();
        for (int i = 0; i < size; i++) {
            x[i] = (x[i] - Kernels.dot(lower, i * size, x, 0, i)) * inversePivots[i];
        }
        for (int i = size - 1; i >= 0; i--) {
            x[i] *= inversePivots[i];
            Kernels.axpy(-x[i], lower, i * size, x, 0, i);
        }
        return x;
    }
}
