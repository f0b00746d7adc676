package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Preconditioner;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Metric;
import dev.optsh.problem.RowFunction;
import dev.optsh.problem.ScalarRowLoss;
import dev.optsh.problem.Spectrum;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.jspecify.annotations.Nullable;

/** Turns the {@code precondition} clause into a fixed matrix, so that the theorems hold in its norm. */
final class Preconditioning {
    /** Added to the diagonal, as a share of it, so that dependent columns leave the matrix invertible. */
    private static final double RIDGE = 1e-10;

    private static final int MAX_DENSE = 4000;

    private Preconditioning() {}

    static Metric of(@Nullable Preconditioner preconditioner, Instance instance, double[] start) {
        if (preconditioner == null) {
            return Metric.EUCLIDEAN;
        }
        if (preconditioner instanceof Preconditioner.Matrix given) {
            return written(given.matrix(), instance);
        }
        if (instance.term() instanceof RowFunction) {
            throw new OptshException(
                    "the second derivatives of " + instance.term().name() + " are not known",
                    "Give `precondition` a matrix, or use adagrad.");
        }
        return preconditioner instanceof Preconditioner.Diagonal
                ? new Metric.Diagonal(positive(diagonal(instance, start)))
                : hessian(instance, start);
    }

    private static Metric written(DMatrixRMaj matrix, Instance instance) {
        int size = instance.size();
        if (matrix.numRows != size || matrix.numCols != size) {
            throw new OptshException(
                    "the preconditioner is " + matrix.numRows + " × " + matrix.numCols + ", but the point has " + size
                            + " entries" + (instance.intercept() ? ", the intercept's included" : ""),
                    "Give a matrix of " + size + " × " + size + ", or write `precondition diagonal`.");
        }
        double[] diagonal = diagonal(matrix);
        if (!Vectors.isFinite(matrix.data)
                || !MatrixFeatures_DDRM.isSymmetric(matrix, 1e-10)
                || !Arrays.stream(diagonal).allMatch(entry -> entry > 0)) {
            throw new OptshException(
                    "a preconditioner must be symmetric and positive definite, and this one is not",
                    "Check the matrix, or write `precondition diagonal`.");
        }
        return MatrixFeatures_DDRM.isUpperTriangle(matrix, 0, 0)
                ? new Metric.Diagonal(diagonal)
                : new Metric.Dense(Spectrum.symmetricPart(matrix));
    }

    private static Metric hessian(Instance instance, double[] start) {
        if (instance.outputs() > 1 || instance.size() > MAX_DENSE) {
            throw new OptshException(
                    "`precondition hessian` takes one weight vector of at most " + Numbers.count(MAX_DENSE)
                            + " entries",
                    "Write `precondition diagonal`, or use lbfgs.");
        }
        DMatrixRMaj hessian;
        if (instance.term().needsData()) {
            hessian = Hessians.gram(instance, curvatures(instance, start));
            for (int j = 0; j < instance.weights(); j++) {
                hessian.add(j, j, instance.penalty().l2());
            }
        } else {
            hessian = Hessians.at(instance, start);
        }
        if (!DecompositionFactory_DDRM.chol(hessian.numRows, true).decompose(shifted(hessian, -RIDGE))) {
            hessian = shifted(hessian, RIDGE);
        }
        return new Metric.Dense(hessian);
    }

    private static DMatrixRMaj shifted(DMatrixRMaj matrix, double share) {
        DMatrixRMaj shifted = matrix.copy();
        double[] scales = positive(diagonal(matrix));
        for (int j = 0; j < scales.length; j++) {
            shifted.add(j, j, (matrix.get(j, j) == 0 ? Math.signum(share) : share) * scales[j]);
        }
        return shifted;
    }

    /** A loss that is flat in places, or has only kinks, stands in with its largest curvature, or else with 1. */
    private static Hessians.RowFactors curvatures(Instance instance, double[] start) {
        if (!(instance.rowLoss() instanceof ScalarRowLoss rows)) {
            return SecondMoments.every(LinearModelConstants.SOFTMAX_CURVATURE);
        }
        Loss loss = rows.loss();
        if (!loss.isSmooth() || loss.convexity().verdict().compareTo(Convexity.Verdict.STRICTLY_CONVEX) < 0) {
            double largest = loss.largestCurvature(Double.POSITIVE_INFINITY);
            return SecondMoments.every(largest > 0 && Double.isFinite(largest) ? largest : 1);
        }
        return chunk -> {
            double[] p = rows.predict(chunk, start);
            Arrays.setAll(p, i -> loss.curvature(p[i], chunk.y()[i]));
            return p;
        };
    }

    private static double[] diagonal(Instance instance, double[] start) {
        if (!instance.term().needsData()) {
            return diagonal(Hessians.at(instance, start));
        }
        int columns = instance.columns();
        Hessians.RowFactors curvatures = curvatures(instance, start);
        double[] squares = instance.rows().sum(columns + 1, (sum, chunk) -> {
            double[] factors = curvatures.of(chunk);
            for (int i = 0; i < factors.length; i++) {
                double factor = factors[i] * chunk.weight(i);
                chunk.x().forEach(i, (j, value) -> sum[j] += factor * value * value);
                sum[columns] += factor;
            }
        });
        Vectors.scale(1 / instance.rows().totalWeight(), squares);
        double[] diagonal = new double[instance.size()];
        Arrays.setAll(
                diagonal,
                j -> j < instance.weights()
                        ? squares[j % columns] + instance.penalty().l2()
                        : squares[columns]);
        return diagonal;
    }

    private static double[] diagonal(DMatrixRMaj matrix) {
        double[] diagonal = new double[matrix.numRows];
        Arrays.setAll(diagonal, j -> matrix.get(j, j));
        return diagonal;
    }

    /** The entries' sizes. One that is 0 says nothing of its coordinate, which gets the most cautious of the others. */
    private static double[] positive(double[] diagonal) {
        double largest = Vectors.largest(diagonal, diagonal.length);
        if (!Double.isFinite(largest)) {
            throw new OptshException("the Hessian overflows at the start", "Start elsewhere, or standardize the data.");
        }
        return Arrays.stream(diagonal)
                .map(entry -> entry != 0 ? Math.abs(entry) : largest > 0 ? largest : 1)
                .toArray();
    }
}
