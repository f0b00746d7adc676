package dev.optsh.problem;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.Gram;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import java.io.Serializable;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/** Second derivatives of an instance's term plus l2. */
public final class Hessians {
    /** A sampled Hessian looks at this many rows for each that it keeps, and prefers those that bend most. */
    private static final int CANDIDATES = 3;

    private static final long MIXER = 0xD1342543DE82EF95L;

    private Hessians() {}

    /** A factor for each row of a chunk. */
    @FunctionalInterface
    public interface RowFactors extends Serializable {
        double[] of(Chunk chunk);
    }

    /** A new matrix, as wide as the point is long. */
    public static DMatrixRMaj at(Instance instance, double[] point) {
        return estimate(instance, point, Vectors.indices(point.length), 1, Double.NEGATIVE_INFINITY);
    }

    /**
     * The Hessian's rows and columns at the given rising entries of the point, which must take in every intercept. It is
     * estimated without bias from about the given share of the rows, and each row's curvature counts as at least {@code
     * floor}.
     */
    public static DMatrixRMaj estimate(Instance instance, double[] point, int[] entries, double share, double floor) {
        DMatrixRMaj hessian;
        if (instance.term() instanceof VectorFunction function) {
            hessian = select(function.hessian(point).orElseThrow(() -> unknown(instance)), entries);
        } else if (instance.rowLoss() instanceof ScalarRowLoss rows) {
            int[] columns = Arrays.copyOf(entries, entries.length - (instance.intercept() ? 1 : 0));
            hessian = weightedGram(instance, columns, chunk -> sample(rows, chunk, point, share, floor));
        } else if (instance.rowLoss() instanceof SoftmaxRowLoss rows) {
            hessian = select(softmax(instance, rows, point, share, floor), entries);
        } else {
            throw unknown(instance);
        }
        for (int j = 0; j < entries.length && entries[j] < instance.weights(); j++) {
            hessian.add(j, j, instance.penalty().l2());
        }
        return hessian;
    }

    /** The Hessian's diagonal for a loss or softmax, with each row's curvature counted as at least {@code floor}. */
    public static double[] diagonal(Instance instance, double[] point, double floor) {
        int d = instance.columns();
        int outputs = instance.outputs();
        RowLoss loss = instance.rowLoss();
        double[] diagonal = instance.rows().sum(point.length, (sum, chunk) -> {
            double[][] curvatures = loss instanceof ScalarRowLoss rows
                    ? new double[][] {rows.curvatures(chunk, point)}
                    : ((SoftmaxRowLoss) loss).curvatures(chunk, point);
            for (int k = 0; k < outputs; k++) {
                double[] factors = curvatures[k];
                for (int i = 0; i < factors.length; i++) {
                    factors[i] = Math.max(floor, factors[i]);
                }
                chunk.x().addSquares(Rows.weigh(factors, chunk), sum, k * d);
                if (sum.length > d * outputs) {
                    sum[d * outputs + k] += Vectors.sum(factors);
                }
            }
        });
        for (int j = 0; j < diagonal.length; j++) {
            diagonal[j] = Math.max(0, diagonal[j]) / instance.rows().totalWeight()
                    + (j < instance.weights() ? instance.penalty().l2() : 0);
        }
        return diagonal;
    }

    /** The weighted mean of factor·xxᵀ, where x ends in a 1 if there is an intercept. */
    public static DMatrixRMaj gram(Instance instance, RowFactors factors) {
        return weightedGram(
                instance,
                Vectors.indices(instance.columns()),
                chunk -> Rows.weigh(factors.of(chunk).clone(), chunk));
    }

    private static DMatrixRMaj weightedGram(Instance instance, int[] columns, RowFactors weighted) {
        double[] one = ones(instance);
        GramPass pass = new GramPass(columns, instance.columns(), one.length, 1, (sums, chunk) -> {
            double[] factors = weighted.of(chunk);
            for (int i = 0; i < factors.length; i++) {
                sums[0].add(chunk.x(), i, factors[i], one);
            }
        });
        return instance.rows().fold(pass)[0].matrix(1 / instance.rows().totalWeight());
    }

    private static double[] ones(Instance instance) {
        return instance.intercept() ? new double[] {1} : new double[0];
    }

    /** Each row's weight·curvature, or in a sample, 0 for most rows and more for the rest. */
    private static double[] sample(ScalarRowLoss rows, Chunk chunk, double[] point, double share, double floor) {
        Loss loss = rows.loss();
        boolean constant = loss.leastCurvature() == loss.largestCurvature(Double.POSITIVE_INFINITY);
        double seen = Math.min(1, constant ? share : CANDIDATES * share);
        // The candidates are a run of rows in each chunk: spread over the data, yet as quick to read as a pass.
        double width = seen * chunk.rows();
        double start = uniform(chunk.firstRow() * MIXER) * chunk.rows();
        int count = seen == 1 ? chunk.rows() : (int) (start + width) - (int) start;
        double[] factors = new double[chunk.rows()];
        boolean predictsAll = seen > 0.7 || chunk.x() instanceof CenteredBlock;
        double[] p = predictsAll && !constant ? rows.predict(chunk, point) : factors;
        for (int k = 0, i = (int) start; k < count; k++, i = i + 1 == factors.length ? 0 : i + 1) {
            double prediction = constant || predictsAll ? p[i] : rows.predict(chunk, i, point);
            factors[i] = Math.max(floor, loss.curvature(prediction, chunk.y()[i])) / seen;
        }
        Rows.weigh(factors, chunk);
        if (share < seen) {
            thin(factors, share, ~chunk.firstRow());
        }
        return factors;
    }

    /** The top bits of a word, as a number from 0 up to 1. */
    private static double uniform(long word) {
        return (double) (word >>> 11) * 0x1p-53;
    }

    /** Keeps about a share of the factors, each with a chance in proportion to its size, and divides it by that chance. */
    private static void thin(double[] factors, double share, long seed) {
        double threshold = Vectors.norm1(factors, factors.length) / (share * factors.length);
        // Steps of the golden ratio spread the picks evenly, yet fall in with no period that the rows may have.
        long phase = seed * MIXER;
        for (int i = 0; i < factors.length; i++) {
            double size = Math.abs(factors[i]);
            if (size > 0 && size < threshold) {
                phase += 0x9E3779B97F4A7C15L;
                factors[i] = uniform(phase) * threshold < size ? Math.copySign(threshold, factors[i]) : 0;
            }
        }
    }

    /** Classes k and l meet in the Gram matrix with factors q[k]·([k = l] − q[l]), where q are the probabilities. */
    private static DMatrixRMaj softmax(
            Instance instance, SoftmaxRowLoss rows, double[] point, double share, double floor) {
        int classes = rows.classes();
        int d = rows.columns();
        double[] one = ones(instance);
        double least = Math.max(0, floor) / classes;
        Gram[] pairs = instance.rows()
                .fold(new GramPass(Vectors.indices(d), d, one.length, classes * (classes - 1) / 2, (sums, chunk) -> {
                    double[][] q = rows.probabilities(chunk, point);
                    for (int k = 0, pair = 0; k < classes; k++) {
                        for (int l = 0; l < k; l++, pair++) {
                            double[] factors = new double[chunk.rows()];
                            for (int i = 0; i < factors.length; i++) {
                                factors[i] = chunk.weight(i) * Math.max(least, q[k][i] * q[l][i]);
                            }
                            if (share < 1) {
                                thin(factors, share, chunk.firstRow() + pair);
                            }
                            for (int i = 0; i < factors.length; i++) {
                                sums[pair].add(chunk.x(), i, factors[i], one);
                            }
                        }
                    }
                }));
        DMatrixRMaj hessian = new DMatrixRMaj(point.length, point.length);
        for (int k = 0, pair = 0; k < classes; k++) {
            for (int l = 0; l < k; l++, pair++) {
                DMatrixRMaj gram = pairs[pair].matrix(1 / instance.rows().totalWeight());
                addBlock(1, gram, rows, k, k, hessian);
                addBlock(1, gram, rows, l, l, hessian);
                addBlock(-1, gram, rows, k, l, hessian);
                addBlock(-1, gram, rows, l, k, hessian);
            }
        }
        return hessian;
    }

    private static void addBlock(
            double sign, DMatrixRMaj gram, SoftmaxRowLoss rows, int k, int l, DMatrixRMaj hessian) {
        for (int i = 0; i < gram.numRows; i++) {
            int start = rows.entry(k, i) * hessian.numCols;
            for (int j = 0; j < gram.numCols; j++) {
                hessian.data[start + rows.entry(l, j)] += sign * gram.unsafe_get(i, j);
            }
        }
    }

    /** The given rows and columns of a square matrix: the matrix itself, if they are all. */
    static DMatrixRMaj select(DMatrixRMaj matrix, int[] entries) {
        if (entries.length == matrix.numRows) {
            return matrix;
        }
        DMatrixRMaj part = new DMatrixRMaj(entries.length, entries.length);
        for (int i = 0; i < entries.length; i++) {
            for (int j = 0; j < entries.length; j++) {
                part.unsafe_set(i, j, matrix.unsafe_get(entries[i], entries[j]));
            }
        }
        return part;
    }

    private static OptshException unknown(Instance instance) {
        return new OptshException(
                "the second derivatives of " + instance.term().name() + " are not known",
                "Use a method that needs gradients only, such as lbfgs.");
    }
}
