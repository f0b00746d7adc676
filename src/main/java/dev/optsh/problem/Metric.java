package dev.optsh.problem;

import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/** A positive definite matrix P that steps and distances are measured in. */
public sealed interface Metric {
    Metric EUCLIDEAN = new Euclidean();

    /** Moves w to the x that minimises step·(⟨g, x⟩ + l1·‖x‖₁) + ½(x − w)ᵀP(x − w) over the domain. */
    void descend(Instance instance, double[] w, double step, double[] g);

    /** vᵀPv */
    double squaredNorm(double[] v);

    record Euclidean() implements Metric {
        @Override
        public void descend(Instance instance, double[] w, double step, double[] g) {
            Vectors.axpy(-step, g, w);
            instance.prox(w, step);
        }

        @Override
        public double squaredNorm(double[] v) {
            return Vectors.dot(v, v);
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Diagonal(double[] entries) implements Metric {
        @Override
        public void descend(Instance instance, double[] w, double step, double[] g) {
            for (int j = 0; j < w.length; j++) {
                w[j] -= step * g[j] / entries[j];
            }
            if (instance.hasProx()) {
                instance.domain()
                        .prox(w, instance.weights(), step * instance.penalty().l1(), entries);
            }
        }

        @Override
        public double squaredNorm(double[] v) {
            double sum = 0;
            for (int j = 0; j < v.length; j++) {
                sum += entries[j] * v[j] * v[j];
            }
            return sum;
        }
    }

    /** Any symmetric positive definite matrix. */
    final class Dense implements Metric {
        private final DMatrixRMaj matrix;
        private final DMatrixRMaj inverse;

        public Dense(DMatrixRMaj matrix) {
            this.matrix = matrix;
            this.inverse = new DMatrixRMaj(matrix.numRows, matrix.numCols);
            LinearSolverDense<DMatrixRMaj> cholesky = LinearSolverFactory_DDRM.chol(matrix.numRows);
            if (!cholesky.setA(matrix.copy())) {
                throw new OptshException(
                        "the preconditioner is not positive definite",
                        "Add l2 to the objective, or use `precondition diagonal`.");
            }
            cholesky.invert(inverse);
        }

        public DMatrixRMaj matrix() {
            return matrix;
        }

        @Override
        public void descend(Instance instance, double[] w, double step, double[] g) {
            if (instance.hasProx()) {
                throw new OptshException(
                        "a full preconditioner cannot be combined with l1 or a domain", "Use `precondition diagonal`.");
            }
            for (int j = 0; j < w.length; j++) {
                w[j] -= step * Kernels.dot(inverse.data, j * w.length, g, 0, w.length);
            }
        }

        @Override
        public double squaredNorm(double[] v) {
            double sum = 0;
            for (int j = 0; j < v.length; j++) {
                sum += v[j] * Kernels.dot(matrix.data, j * v.length, v, 0, v.length);
            }
            return sum;
        }
    }
}
