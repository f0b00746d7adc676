package dev.optsh.problem;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import java.io.Serializable;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * Bounds on the eigenvalues of a symmetric matrix, on the safe side of rounding.
 *
 * @param slack how far below the least eigenvalue {@code least} may lie
 */
public record Spectrum(double least, double greatest, double slack) implements Serializable {
    public static Spectrum of(DMatrixRMaj symmetric) {
        int d = symmetric.numRows;
        double[] centres = new double[d];
        double[] radii = new double[d];
        for (int i = 0; i < d; i++) {
            centres[i] = symmetric.get(i, i);
            for (int j = 0; j < d; j++) {
                radii[i] += j == i ? 0 : Math.abs(symmetric.get(i, j));
            }
        }
        Interval discs = gershgorin(centres, radii);
        if (Vectors.isZero(radii, d)) {
            return new Spectrum(discs.low(), discs.high(), 0);
        }
        double[] values = eigenvalues(symmetric);
        double error = 8 * d * Math.ulp(Vectors.largest(values, d));
        double least = Math.max(discs.low(), values[0] - error);
        return new Spectrum(least, Math.min(discs.high(), values[d - 1] + error), values[0] + error - least);
    }

    /** Where the eigenvalues lie, given each row's diagonal entry and the sum of its other entries' sizes. */
    public static Interval gershgorin(double[] centres, double[] radii) {
        double least = Double.POSITIVE_INFINITY;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < centres.length; i++) {
            least = Math.min(least, centres[i] - radii[i]);
            greatest = Math.max(greatest, centres[i] + radii[i]);
        }
        return new Interval(least, greatest);
    }

    /** In ascending order. */
    public static double[] eigenvalues(DMatrixRMaj symmetric) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(symmetric.numRows, false, true);
        if (!Vectors.isFinite(symmetric.data) || !eigen.decompose(symmetric.copy())) {
            throw new OptshException(
                    "the eigenvalues of this matrix cannot be found", "Check that its entries are finite.");
        }
        double[] values = new double[symmetric.numRows];
        Arrays.setAll(values, i -> eigen.getEigenvalue(i).real);
        Arrays.sort(values);
        return values;
    }

    /** (A + Aᵀ)/2, which is all of A that wᵀAw sees. */
    public static DMatrixRMaj symmetricPart(DMatrixRMaj square) {
        DMatrixRMaj part = CommonOps_DDRM.transpose(square, null);
        CommonOps_DDRM.add(0.5, square, 0.5, part, part);
        return part;
    }

    /** Whether no eigenvalue is negative by more than rounding. */
    public boolean isSemidefinite() {
        return least + slack >= 0;
    }

    public double magnitude() {
        return Math.max(Math.abs(least), Math.abs(greatest));
    }
}
