package dev.optsh.solve.smooth;

import dev.optsh.data.Chunk;
import dev.optsh.data.Examples;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.RowsBuilder;
import dev.optsh.linalg.Cholesky;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.DenseForm;
import dev.optsh.problem.GramPass;
import dev.optsh.problem.Instance;
import dev.optsh.problem.QuadraticModel;
import dev.optsh.problem.Squared;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * A few rows that stand in for many under the squared loss, which sees only the means and covariances of columns and
 * labels. With covariance LLᵀ, the rows are the mean plus and minus a multiple of each column of L. It pays where the same
 * rows are solved many times, as along a path.
 */
public final class Condensed {
    /** This share of each mean square is added to its variance, so that dependent columns factorise too. */
    private static final double JITTER = 1e-12;

    private static final double ACCURACY = 1e-9;

    private final DMatrixRMaj moments;

    /** The root mean square of each column, then of the intercept's 1, then of the labels. */
    private final double[] sizes;

    /** The Hessian without l2, and the gradient at 0. */
    private final DMatrixRMaj hessian;

    private final double[] gradientAtZero;

    private Condensed(Instance instance, DMatrixRMaj moments, double[] sizes) {
        int d = instance.columns();
        this.hessian = CommonOps_DDRM.extract(moments, 0, instance.size(), 0, instance.size());
        HessianCurvature.makeUsable(hessian, true);
        this.gradientAtZero = new double[instance.size()];
        Arrays.setAll(gradientAtZero, j -> -moments.get(d + 1, j));
        this.moments = moments;
        this.sizes = sizes;
    }

    /** None unless the loss is squared, and condensing costs less than it saves over so many solves. */
    public static Optional<Condensed> of(Instance instance, int solves) {
        int d = instance.columns();
        if (!(instance.term() instanceof Squared) || d > Adaptive.MOST_FREE) {
            return Optional.empty();
        }
        Costs costs = new Costs(instance);
        double saved = 6.0 * solves * (costs.pass() - 4.0 * d * d);
        return saved < costs.hessian(d) + Costs.factorization(d) ? Optional.empty() : of(instance);
    }

    /** None if the moments overflow. */
    static Optional<Condensed> of(Instance instance) {
        int d = instance.columns();
        DMatrixRMaj moments = moments(instance.rows());
        double[] sizes = new double[d + 2];
        for (int j = 0; j < sizes.length; j++) {
            sizes[j] = Math.sqrt(moments.get(j, j));
        }
        return Vectors.isFinite(sizes) ? Optional.of(new Condensed(instance, moments, sizes)) : Optional.empty();
    }

    /** The mean of zzᵀ for z = (x, 1, y). */
    private static DMatrixRMaj moments(Examples rows) {
        GramPass pass = new GramPass(Vectors.indices(rows.columns()), rows.columns(), 2, 1, (sums, chunk) -> {
            double[] extras = {1, 0};
            for (int i = 0; i < chunk.rows(); i++) {
                extras[1] = chunk.y()[i];
                sums[0].add(chunk.x(), i, chunk.weight(i), extras);
            }
        });
        return rows.fold(pass)[0].matrix(1 / rows.totalWeight());
    }

    /** New rows with these moments. */
    public MemoryExamples rows() {
        int d = moments.numRows - 2;
        int size = d + 1;
        double[] mean = new double[size];
        DMatrixRMaj covariance = new DMatrixRMaj(size, size);
        for (int i = 0; i < size; i++) {
            int row = i < d ? i : d + 1;
            mean[i] = moments.get(row, d);
            for (int j = 0; j < i; j++) {
                covariance.set(i, j, moments.get(row, j) - mean[i] * mean[j]);
            }
            covariance.set(i, i, (1 + JITTER) * moments.get(row, row) - mean[i] * mean[i]);
        }
        Cholesky factor = new Cholesky(covariance);
        List<Chunk> chunks = new ArrayList<>();
        int perChunk = Math.max(1, RowsBuilder.CHUNK_ENTRIES / size);
        for (int first = 0; first < 2 * size; first += perChunk) {
            DMatrixRMaj x = new DMatrixRMaj(Math.min(perChunk, 2 * size - first), d);
            double[] y = new double[x.numRows];
            for (int i = 0; i < y.length; i++) {
                double[] z = mean.clone();
                Vectors.axpy(
                        (first + i) % 2 == 0 ? Math.sqrt(size) : -Math.sqrt(size), factor.column((first + i) / 2), z);
                System.arraycopy(z, 0, x.data, i * d, d);
                y[i] = z[d];
            }
            chunks.add(new Chunk(new DenseBlock(x), y, null, 0));
        }
        return new MemoryExamples(chunks, d);
    }

    /** Nearly the minimiser of an instance of these rows, from a start near it. One Hessian serves every penalty. */
    public double[] minimizer(Instance instance, double[] near, BooleanSupplier cancelled) {
        double[] start = near.clone();
        instance.prox(start, 0);
        double[] gradient = gradientAtZero.clone();
        Kernels.addRows(hessian.data, 0, start.length, start.length, start, gradient, 0, start.length);
        instance.addRidge(start, gradient);
        DMatrixRMaj curvature = instance.penalty().l2() > 0 ? hessian.copy() : hessian;
        for (int j = 0; j < instance.weights(); j++) {
            curvature.add(j, j, instance.penalty().l2());
        }
        double[] next = new QuadraticModel(
                        instance, new DenseForm(curvature), Vectors.indices(start.length), ACCURACY, cancelled)
                .minimize(start, gradient, instance.penalty().l1());
        return Vectors.isFinite(next) ? next : start;
    }

    /** How far the objective on these rows may be from the true one near a point: add twice this to its gap. */
    public double error(double[] point) {
        double reach = sizes[sizes.length - 1];
        for (int j = 0; j < point.length; j++) {
            reach += Math.abs(point[j]) * sizes[j];
        }
        return JITTER * reach * reach;
    }
}
