package dev.optsh.theory;

import dev.optsh.data.Chunk;
import dev.optsh.data.Examples;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.ScalarRowLoss;
import dev.optsh.problem.Squared;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Bounds on the largest eigenvalue of A = XᵀX/n from a few passes. Iteration only ever approaches it from below, so the
 * upper bound comes from two inequalities that hold wherever the iteration has got to.
 */
final class TopEigenvalue {
    private static final int MAX_PASSES = 12;
    private static final double TIGHT = 1.01;
    private static final double ROUNDING = 1e-10;

    private final Examples rows;
    private final int columns;
    private final boolean intercept;

    /** The diagonal of P^−½. */
    private final double[] scales;

    TopEigenvalue(Instance instance, Geometry geometry) {
        this.rows = instance.rows();
        this.columns = instance.columns();
        this.intercept = instance.intercept();
        this.scales = new double[columns + (intercept ? 1 : 0)];
        Arrays.setAll(scales, j -> Math.sqrt(geometry.inverse(j)));
    }

    Interval bounds(double trace) throws Unmet {
        SplittableRandom random = new SplittableRandom(0);
        double[] v = new double[scales.length];
        Arrays.setAll(v, j -> 0.5 + random.nextDouble());
        boolean sparse = (double) rows.entries() < (double) rows.rows() * columns;
        double upper = Math.min(trace, sparse ? collatzWielandt(v) : trace);
        Interval bounds = lanczos(v, trace, upper);
        return new Interval(bounds.low(), bounds.high() + ROUNDING * trace);
    }

    /**
     * λmax(A) ≤ λmax(|X|ᵀ|X|/n) ≤ max (|X|ᵀ|X|v/n)[j]/v[j] for every positive v. Power iteration makes this tight for
     * data that is not negative, such as text. It leaves its last vector in v.
     */
    private double collatzWielandt(double[] v) {
        double upper = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            double[] image = times(v, true);
            double ratio = 0;
            for (int j = 0; j < v.length; j++) {
                ratio = Math.max(ratio, image[j] / v[j]);
            }
            upper = Math.min(upper, ratio);
            double rayleigh = Vectors.dot(v, image) / Vectors.dot(v, v);
            if (!(rayleigh > 0 && Double.isFinite(ratio))) {
                break;
            }
            double top = Vectors.largest(image, image.length);
            Arrays.setAll(v, j -> Math.max(image[j] / top, 1e-100));
            if (upper <= TIGHT * rayleigh) {
                break;
            }
        }
        return upper;
    }

    /**
     * In Lanczos's basis A is a tridiagonal matrix joined by one entry to a remainder, whose eigenvalues are at most its
     * trace. Putting that trace in the remainder's place bounds λmax, tightly when a few directions hold the variance.
     */
    private Interval lanczos(double[] start, double trace, double known) throws Unmet {
        List<double[]> basis = new ArrayList<>();
        DMatrixRMaj tridiagonal = new DMatrixRMaj(MAX_PASSES + 1, MAX_PASSES + 1);
        double[] v = start;
        double remainder = trace;
        double lower = 0;
        double upper = known;
        for (int k = 0; k < MAX_PASSES && upper > TIGHT * lower; k++) {
            Vectors.scale(1 / Vectors.norm(v), v);
            basis.add(v);
            double[] image = times(v, false);
            tridiagonal.set(k, k, Vectors.dot(v, image));
            remainder -= tridiagonal.get(k, k);
            for (int round = 0; round < 2; round++) {
                basis.forEach(earlier -> Vectors.axpy(-Vectors.dot(earlier, image), earlier, image));
            }
            double link = Vectors.norm(image);
            tridiagonal.set(k, k + 1, link);
            tridiagonal.set(k + 1, k, link);
            tridiagonal.set(k + 1, k + 1, Math.max(0, remainder));
            lower = largest(tridiagonal, k + 1);
            upper = Math.min(upper, largest(tridiagonal, k + 2));
            if (link <= ROUNDING * trace) {
                break;
            }
            v = image;
        }
        return new Interval(lower, upper);
    }

    private static double largest(DMatrixRMaj matrix, int size) throws Unmet {
        return Eigenvalues.of(CommonOps_DDRM.extract(matrix, 0, size, 0, size)).high();
    }

    /** Av, or the same with every entry of X replaced by a bound on its size. */
    private double[] times(double[] v, boolean absolute) {
        double[] u = new double[v.length];
        Arrays.setAll(u, j -> scales[j] * v[j]);
        ScalarRowLoss linear = new ScalarRowLoss(new Squared(), columns, intercept);
        double[] image = rows.sum(u.length, (sum, chunk) -> {
            if (absolute) {
                addAbsolute(chunk, u, sum);
                return;
            }
            double[] p = linear.predict(chunk, u);
            Arrays.setAll(p, i -> p[i] * chunk.weight(i));
            linear.addRows(chunk, p, sum);
        });
        double total = rows.totalWeight();
        Arrays.setAll(image, j -> scales[j] * image[j] / total);
        return image;
    }

    /** sum += Σ weight·⟨|x|, u⟩·|x|, where a centred row counts as |stored| + |share·shift|. */
    private static void addAbsolute(Chunk chunk, double[] u, double[] sum) {
        int columns = chunk.x().columns();
        CenteredBlock centered = chunk.x() instanceof CenteredBlock block ? block : null;
        Block stored = absolute(centered == null ? chunk.x() : centered.stored());
        double[] shift = centered == null ? new double[0] : absolute(centered.shift());
        double shifted = Vectors.dot(shift, u);
        double[] p = new double[chunk.rows()];
        stored.multiply(u, 0, p);
        double shares = 0;
        for (int i = 0; i < p.length; i++) {
            double share = centered == null ? 0 : Math.abs(centered.share(i));
            p[i] = chunk.weight(i) * (p[i] + share * shifted + (u.length > columns ? u[columns] : 0));
            shares += share * p[i];
        }
        stored.addRows(p, sum, 0);
        Vectors.axpy(shares, shift, sum);
        if (u.length > columns) {
            sum[columns] += Vectors.sum(p);
        }
    }

    private static Block absolute(Block block) {
        if (block instanceof SparseBlock sparse) {
            DMatrixSparseCSC x = sparse.transposed();
            return new SparseBlock(x.numCols, x.numRows, x.col_idx, x.nz_rows, absolute(x.nz_values));
        }
        DMatrixRMaj x = ((DenseBlock) block).matrix();
        return new DenseBlock(DMatrixRMaj.wrap(x.numRows, x.numCols, absolute(x.data)));
    }

    /** The array itself if it has no negative entry. */
    private static double[] absolute(double[] values) {
        long signs = 0;
        for (double value : values) {
            signs |= Double.doubleToRawLongBits(value);
        }
        return signs >= 0 ? values : Arrays.stream(values).map(Math::abs).toArray();
    }
}
