package dev.optsh.theory;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Parallel;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.ScalarRowLoss;
import dev.optsh.problem.Squared;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * The eigenvalues of XᵀX/n, with the rows' weights and a column of ones for an intercept. They come from the matrix
 * itself where that is cheap, and else from bounds that need only a few passes.
 */
final class SecondMoments {
    /** Multiply-adds that take about as long as the passes of {@link TopEigenvalue}, or are not felt at all. */
    private static final double CHEAP_PRODUCTS = 2e9;

    private static final int CHEAP_SIZE = 400;

    /** A bound further than this above the truth is worth forming the matrix for. */
    private static final double LOOSE = 1.1;

    private final Instance instance;
    private final Geometry geometry;
    private final int size;
    private final Lazy<DMatrixRMaj> matrix;

    /** The geometry is that of one row. */
    SecondMoments(Instance instance, Geometry geometry) {
        this.instance = instance;
        this.geometry = geometry;
        this.size = instance.columns() + (instance.intercept() ? 1 : 0);
        this.matrix = new Lazy<>(() -> Hessians.gram(instance, every(1)));
    }

    static Hessians.RowFactors every(double factor) {
        return chunk -> {
            double[] factors = new double[chunk.rows()];
            Arrays.fill(factors, factor);
            return factors;
        };
    }

    boolean isCheap() {
        double entries = (double) instance.rows().entries();
        double products = entries * entries / (double) instance.rows().rows();
        return geometry instanceof Geometry.Dense || (size <= CHEAP_SIZE && products <= CHEAP_PRODUCTS);
    }

    /** Whether {@link #spectrum} is worth its cost for the least eigenvalue, which no few passes can bound. */
    boolean affordsLeast() {
        return isCheap()
                || (size <= Eigenvalues.MAX_SIZE && instance.rows().entries() * (double) size <= CHEAP_PRODUCTS);
    }

    /** Holds the eigenvalues of factor·XᵀX/n plus l2 on the weights. */
    Interval spectrum(double factor, double l2) throws Unmet {
        DMatrixRMaj ridged = matrix.get().copy();
        CommonOps_DDRM.scale(factor, ridged);
        for (int j = 0; j < instance.columns(); j++) {
            ridged.add(j, j, l2);
        }
        return Eigenvalues.of(ridged, geometry, (double) instance.rows().rows());
    }

    /** An upper bound on the largest eigenvalue, given the trace. */
    double largest(Lazy.Derivation<Double> trace) throws Unmet {
        if (isCheap()) {
            return spectrum(1, 0).high();
        }
        Interval bounds = new TopEigenvalue(instance, geometry).bounds(trace.derive());
        if (bounds.high() <= LOOSE * bounds.low()) {
            return bounds.high();
        }
        if (size <= Eigenvalues.MAX_SIZE && size <= instance.rows().rows()) {
            return spectrum(1, 0).high();
        }
        return instance.rows() instanceof MemoryExamples rows && rows.size() <= Eigenvalues.MAX_SIZE
                ? Eigenvalues.of(betweenRows(rows), new Geometry.Euclidean(), size)
                        .high()
                : bounds.high();
    }

    /** XXᵀ/n, which has the same eigenvalues but for zeros, and is the smaller matrix when rows are few. */
    private DMatrixRMaj betweenRows(MemoryExamples rows) {
        DMatrixRMaj products = new DMatrixRMaj(rows.size(), rows.size());
        double[] roots = new double[rows.size()];
        for (Chunk chunk : rows.chunks()) {
            for (int i = 0; i < chunk.rows(); i++) {
                roots[(int) chunk.firstRow() + i] = Math.sqrt(chunk.weight(i) / rows.totalWeight());
            }
        }
        ScalarRowLoss linear = new ScalarRowLoss(new Squared(), instance.columns(), instance.intercept());
        Parallel.forEach(rows.size(), row -> {
            Chunk own = rows.chunkOf(row);
            double[] x = Arrays.copyOf(own.x().row(row - (int) own.firstRow()), size);
            for (int j = 0; j < size; j++) {
                x[j] = (j < instance.columns() ? x[j] : 1) * geometry.inverse(j) * roots[row];
            }
            for (Chunk chunk : rows.chunks()) {
                double[] p = linear.predict(chunk, x);
                for (int i = 0, other = (int) chunk.firstRow(); i < p.length; i++, other++) {
                    products.set(row, other, p[i] * roots[other]);
                }
            }
        });
        return products;
    }
}
