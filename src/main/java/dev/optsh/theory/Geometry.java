package dev.optsh.theory;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Metric;
import java.io.Serializable;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;

/**
 * What the constants need to know of a preconditioner P. Preconditioning is plain descent on P^½·w, so distances are
 * measured in P's norm, gradients in P⁻¹'s, and curvature is that of P^−½·∇²f·P^−½.
 */
sealed interface Geometry extends Serializable {
    static Geometry of(Metric metric) throws Unmet {
        if (metric instanceof Metric.Diagonal diagonal) {
            return new Diagonal(diagonal.entries());
        }
        return metric instanceof Metric.Dense dense ? Dense.of(dense.matrix()) : new Euclidean();
    }

    /** Holds every eigenvalue of P. */
    Interval spectrum();

    /** vᵀP⁻¹v */
    double dualSquaredNorm(double[] v);

    /** The same for a row, with a 1 appended for an intercept. */
    double dualSquaredNorm(Block x, int row, boolean intercept);

    /** Entry (j, j) of P⁻¹. */
    double inverse(int j);

    /** A matrix with the eigenvalues of P^−½·m·P^−½. It may be m itself, overwritten. */
    DMatrixRMaj whiten(DMatrixRMaj m);

    /** A geometry for one row that lies below this one on the weights of every output. */
    default Geometry ofRows(Instance instance) {
        if (instance.outputs() == 1 || this instanceof Euclidean) {
            return this;
        }
        int columns = instance.columns();
        double[] entries = new double[columns + (instance.intercept() ? 1 : 0)];
        Arrays.fill(entries, Double.POSITIVE_INFINITY);
        for (int j = 0; j < instance.size(); j++) {
            int column = j < instance.weights() ? j % columns : columns;
            double entry =
                    this instanceof Diagonal ? 1 / inverse(j) : spectrum().low();
            entries[column] = Math.min(entries[column], entry);
        }
        return new Diagonal(entries);
    }

    record Euclidean() implements Geometry {
        @Override
        public Interval spectrum() {
            return new Interval(1, 1);
        }

        @Override
        public double dualSquaredNorm(double[] v) {
            return Vectors.dot(v, v);
        }

        @Override
        public double dualSquaredNorm(Block x, int row, boolean intercept) {
            return x.squaredNorm(row) + (intercept ? 1 : 0);
        }

        @Override
        public double inverse(int j) {
            return 1;
        }

        @Override
        public DMatrixRMaj whiten(DMatrixRMaj m) {
            return m;
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Diagonal(double[] entries) implements Geometry {
        @Override
        public Interval spectrum() {
            return new Interval(
                    Arrays.stream(entries).min().orElse(1),
                    Arrays.stream(entries).max().orElse(1));
        }

        @Override
        public double dualSquaredNorm(double[] v) {
            double sum = 0;
            for (int j = 0; j < v.length; j++) {
                sum += v[j] * v[j] / entries[j];
            }
            return sum;
        }

        @Override
        public double dualSquaredNorm(Block x, int row, boolean intercept) {
            double[] sum = {intercept ? inverse(x.columns()) : 0};
            x.forEach(row, (j, value) -> sum[0] += value * value / entries[j]);
            return sum[0];
        }

        @Override
        public double inverse(int j) {
            return 1 / entries[j];
        }

        @Override
        public DMatrixRMaj whiten(DMatrixRMaj m) {
            double[] roots = Arrays.stream(entries).map(Math::sqrt).toArray();
            CommonOps_DDRM.divideRows(roots, m);
            CommonOps_DDRM.divideCols(m, roots);
            return m;
        }
    }

    /** P = LLᵀ, kept as L⁻¹. */
    record Dense(DMatrixRMaj inverseRoot, Interval spectrum) implements Geometry {
        static Dense of(DMatrixRMaj p) throws Unmet {
            CholeskyDecomposition_F64<DMatrixRMaj> cholesky = DecompositionFactory_DDRM.chol(p.numRows, true);
            Unmet.unless(cholesky.decompose(p.copy()), "the preconditioner is too close to singular");
            DMatrixRMaj root = cholesky.getT(null);
            TriangularSolver_DDRM.invertLower(root.data, root.numRows);
            // The least eigenvalue is found as the inverse's largest, which rounding cannot swamp.
            double least = 1
                    / Eigenvalues.of(CommonOps_DDRM.multTransA(root, root, null))
                            .high();
            return new Dense(root, new Interval(least, Eigenvalues.of(p).high()));
        }

        @Override
        public double dualSquaredNorm(double[] v) {
            double sum = 0;
            for (int j = 0; j < v.length; j++) {
                double entry = Kernels.dot(inverseRoot.data, j * v.length, v, 0, j + 1);
                sum += entry * entry;
            }
            return sum;
        }

        @Override
        public double dualSquaredNorm(Block x, int row, boolean intercept) {
            double[] v = Arrays.copyOf(x.row(row), inverseRoot.numRows);
            Arrays.fill(v, x.columns(), v.length, 1);
            return dualSquaredNorm(v);
        }

        @Override
        public double inverse(int j) {
            double sum = 0;
            for (int i = j; i < inverseRoot.numRows; i++) {
                sum += inverseRoot.get(i, j) * inverseRoot.get(i, j);
            }
            return sum;
        }

        @Override
        public DMatrixRMaj whiten(DMatrixRMaj m) {
            return CommonOps_DDRM.multTransB(CommonOps_DDRM.mult(inverseRoot, m, null), inverseRoot, m);
        }
    }
}
