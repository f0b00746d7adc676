package dev.optsh.solve.smooth;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Cholesky;
import dev.optsh.linalg.Parallel;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/**
 * Newton steps for few rows of many columns, with l2. Where A is the rows times the roots of their curvatures, Woodbury's
 * identity turns (AᵀA + l2)⁻¹ into (1 − Aᵀ(AAᵀ + l2)⁻¹A)/l2, and AAᵀ is only as wide as the rows are many.
 */
final class KernelCurvature implements Curvature {
    private final Instance instance;
    private final MemoryExamples rows;
    private final Damping damping = new Damping();

    /** The rows' inner products. */
    private final DMatrixRMaj kernel;

    KernelCurvature(Run run) {
        this.instance = run.instance();
        this.rows = (MemoryExamples) instance.rows();
        int n = rows.size();
        this.kernel = new DMatrixRMaj(n, n);
        Parallel.forEach(n, i -> {
            Chunk chunk = rows.chunkOf(i);
            if (!run.cancelled()) {
                System.arraycopy(
                        multiply(chunk.x().row(i - (int) chunk.firstRow()), i + 1), 0, kernel.data, i * n, i + 1);
            }
        });
    }

    static boolean suits(Instance instance) {
        return instance.term() instanceof Loss
                && instance.penalty().l2() > 0
                && !instance.hasProx()
                && instance.rows() instanceof MemoryExamples rows
                && rows.size() <= Adaptive.MOST_FREE
                && rows.size() < instance.columns();
    }

    /** Xv, for at least so many of the first rows. */
    private double[] multiply(double[] v, int count) {
        double[] product = new double[rows.size()];
        for (Chunk chunk : rows.chunks()) {
            if (chunk.firstRow() < count) {
                double[] part = new double[chunk.rows()];
                chunk.x().multiply(v, 0, part);
                System.arraycopy(part, 0, product, (int) chunk.firstRow(), part.length);
            }
        }
        return product;
    }

    @Override
    public double[] propose(double[] point, double[] gradient) {
        int n = rows.size();
        int d = instance.columns();
        double l2 = instance.penalty().l2();
        double[] roots = new double[n];
        for (Chunk chunk : rows.chunks()) {
            System.arraycopy(damping.roots(instance, chunk, point), 0, roots, (int) chunk.firstRow(), chunk.rows());
        }
        DMatrixRMaj system = new DMatrixRMaj(n, n);
        double[] pull = multiply(gradient, n);
        for (int i = 0; i < n; i++) {
            for (int k = 0; k <= i; k++) {
                system.unsafe_set(i, k, roots[i] * roots[k] * kernel.unsafe_get(i, k) + (i == k ? l2 : 0));
            }
            pull[i] *= roots[i];
        }
        Cholesky cholesky = new Cholesky(system);
        double[] u = cholesky.solve(pull);
        double[] target = point.clone();
        if (instance.intercept()) {
            double[] response = cholesky.solve(roots);
            double shift = (Vectors.dot(roots, u) - gradient[d]) / (l2 * Vectors.dot(roots, response));
            Vectors.axpy(-l2 * shift, response, u);
            target[d] += shift;
        }
        double[] step = Arrays.copyOf(gradient, d);
        for (Chunk chunk : rows.chunks()) {
            double[] factors = new double[chunk.rows()];
            int first = (int) chunk.firstRow();
            Arrays.setAll(factors, i -> -roots[first + i] * u[first + i]);
            chunk.x().addRows(factors, step, 0);
        }
        Vectors.axpy(-1 / l2, step, target);
        return target;
    }

    @Override
    public void learn(double[] step, double[] change, double length) {
        damping.learn(length);
    }

    @Override
    public boolean retry() {
        return damping.raise();
    }
}
