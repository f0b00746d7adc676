package dev.optsh.theory;

import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Spectrum;
import org.ejml.data.DMatrixRMaj;

/** Intervals that hold every eigenvalue of a computed symmetric matrix, the errors in its entries included. */
final class Eigenvalues {
    /** The widest matrix that is decomposed: the work grows with the cube. */
    static final int MAX_SIZE = 1500;

    private static final double ROUNDING = 0x1p-51;

    private Eigenvalues() {}

    static Interval of(DMatrixRMaj matrix) throws Unmet {
        return of(matrix, new Geometry.Euclidean(), 1);
    }

    /** For P^−½·matrix·P^−½, where each entry of the matrix is a sum of so many terms. It may overwrite the matrix. */
    static Interval of(DMatrixRMaj matrix, Geometry geometry, double terms) throws Unmet {
        if (matrix.numRows == 0) {
            return new Interval(0, 0);
        }
        // The error of entry (i, j) is relative to √(matrix[i][i]·matrix[j][j]), so it is whitened like the diagonal.
        double trace = 0;
        for (int j = 0; j < matrix.numRows; j++) {
            trace += Math.abs(matrix.get(j, j)) * geometry.inverse(j);
        }
        DMatrixRMaj whitened = geometry.whiten(matrix);
        Unmet.unless(Vectors.isFinite(whitened.data), "the numbers are too large for their eigenvalues to be found");
        Spectrum spectrum = Spectrum.of(Spectrum.symmetricPart(whitened));
        double slack = ROUNDING * Math.sqrt(terms) * trace;
        return new Interval(spectrum.least() - slack, spectrum.greatest() + slack);
    }
}
