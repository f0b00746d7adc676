package dev.optsh.problem;

import dev.optsh.linalg.Cholesky;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import org.ejml.data.DMatrixRMaj;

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
        private final Cholesky cholesky;

        public Dense(DMatrixRMaj matrix) {
            this.matrix = matrix;
            this.cholesky = new Cholesky(matrix.copy());
            if (!cholesky.isDefinite()) {
                throw new OptshException(
                        "the preconditioner is not positive definite",
                        "Add l2 to the objective, or use `precondition diagonal`.");
            }
        }

        public DMatrixRMaj matrix() {
            return matrix;
        }

        @Override
        public void descend(Instance instance, double[] w, double step, double[] g) {
            if (!instance.hasProx()) {
                Vectors.axpy(-step, cholesky.solve(g), w);
                return;
            }
            double[] pull = g.clone();
            Vectors.scale(step, pull);
            QuadraticModel model = new QuadraticModel(
                    instance, new DenseForm(matrix), Vectors.indices(w.length), QuadraticModel.EXACT, () -> false);
            Vectors.copy(model.minimize(w, pull, step * instance.penalty().l1()), w);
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
