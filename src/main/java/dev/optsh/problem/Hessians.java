package dev.optsh.problem;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import java.io.Serializable;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/** Second derivatives of an instance's term plus l2. */
public final class Hessians {
    private Hessians() {}

    /** A new matrix, as wide as the point is long. */
    public static DMatrixRMaj at(Instance instance, double[] point) {
        DMatrixRMaj hessian;
        if (instance.term() instanceof VectorFunction function) {
            hessian = function.hessian(point).orElseThrow(() -> unknown(instance));
        } else if (instance.rowLoss() instanceof ScalarRowLoss rows) {
            hessian = gram(instance, chunk -> {
                double[] p = rows.predict(chunk, point);
                for (int i = 0; i < p.length; i++) {
                    p[i] = rows.loss().curvature(p[i], chunk.y()[i]);
                }
                return p;
            });
        } else {
            throw unknown(instance);
        }
        for (int j = 0; j < instance.weights(); j++) {
            hessian.add(j, j, instance.penalty().l2());
        }
        return hessian;
    }

    /** A factor for each row of a chunk. */
    @FunctionalInterface
    public interface RowFactors extends Serializable {
        double[] of(Chunk chunk);
    }

    /** The weighted mean of factor·xxᵀ, where x ends in a 1 if there is an intercept. */
    public static DMatrixRMaj gram(Instance instance, RowFactors factors) {
        int columns = instance.columns();
        int size = columns + (instance.intercept() ? 1 : 0);
        double[] sums = instance.rows().sum(size * size, (sum, chunk) -> {
            double[] factor = factors.of(chunk);
            for (int i = 0; i < factor.length; i++) {
                double[] x = Arrays.copyOf(chunk.x().row(i), size);
                Arrays.fill(x, columns, size, 1);
                for (int j = 0; j < size; j++) {
                    Kernels.axpy(chunk.weight(i) * factor[i] * x[j], x, 0, sum, j * size, size);
                }
            }
        });
        Vectors.scale(1 / instance.rows().totalWeight(), sums);
        return DMatrixRMaj.wrap(size, size, sums);
    }

    private static OptshException unknown(Instance instance) {
        return new OptshException(
                "the second derivatives of " + instance.term().name() + " are not known",
                "Use a method that needs gradients only, such as lbfgs.");
    }
}
