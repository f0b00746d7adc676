package dev.optsh.model;

import dev.optsh.data.Examples;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Softmax;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** One prediction for every row: what an intercept alone would reach. It reads only the labels. */
final class ConstantPredictor {
    /** The constant of a regression is chosen on about so many rows, and then measured on all. */
    private static final int SAMPLE = 512;

    private static final double[] SIGNS = {-1, 1};
    private static final double LARGEST_LOG_ODDS = 40;

    private ConstantPredictor() {}

    /** Its mean loss. NaN where the term makes no prediction, or where the best constant is about 0, so that an intercept is no cure. */
    static double loss(Instance instance) {
        if (instance.term() instanceof Softmax) {
            double entropy = 0;
            for (double share : shares(instance.rows(), instance.outputs())) {
                entropy -= share == 0 ? 0 : share * Math.log(share);
            }
            return ifBetter(entropy, Math.log(instance.outputs()));
        }
        if (!(instance.term() instanceof Loss loss && loss.convexity().isConvex())) {
            return Double.NaN;
        }
        Examples rows = instance.rows();
        if (loss.classifies()) {
            double[] shares = shares(rows, 2);
            double p = best(loss, SIGNS, shares);
            return ifBetter(
                    shares[0] * loss.value(p, -1) + shares[1] * loss.value(p, 1),
                    shares[0] * loss.value(0, -1) + shares[1] * loss.value(0, 1));
        }
        long stride = rows.rows() / SAMPLE + 1;
        double[] sample = rows.sum(2 * SAMPLE, (kept, chunk) -> {
            for (long i = Math.floorMod(-chunk.firstRow(), stride); i < chunk.rows(); i += stride) {
                int place = (int) ((chunk.firstRow() + i) / stride);
                kept[place] = chunk.y()[(int) i];
                kept[SAMPLE + place] = chunk.weight((int) i);
            }
        });
        double p = best(loss, Arrays.copyOf(sample, SAMPLE), Arrays.copyOfRange(sample, SAMPLE, 2 * SAMPLE));
        double[] totals = rows.sum(2, (sums, chunk) -> {
            double[] predictions = new double[chunk.rows()];
            sums[1] += loss.total(predictions, chunk);
            Arrays.fill(predictions, p);
            sums[0] += loss.total(predictions, chunk);
        });
        return ifBetter(totals[0] / rows.totalWeight(), totals[1] / rows.totalWeight());
    }

    private static double ifBetter(double constant, double atZero) {
        return constant < atZero - 1e-3 * Math.abs(atZero) ? constant : Double.NaN;
    }

    /** Each class's share of the weight, where −1 counts as class 0. */
    private static double[] shares(Examples rows, int classes) {
        double total = rows.totalWeight();
        return rows.sum(classes, (sums, chunk) -> {
            for (int i = 0; i < chunk.rows(); i++) {
                sums[Math.max(0, (int) chunk.y()[i])] += chunk.weight(i) / total;
            }
        });
    }

    /** The point with no weights and the best intercepts, if the instance has any. */
    static double[] point(Instance instance) {
        double[] point = new double[instance.size()];
        Examples rows = instance.rows();
        if (instance.intercept() && instance.term() instanceof Loss loss) {
            double norm =
                    Math.sqrt(rows.sum(1, (sum, chunk) -> sum[0] += Vectors.squaredNorm(chunk.y(), chunk.rows()))[0]);
            point[instance.weights()] = loss.classifies()
                    ? best(loss, SIGNS, shares(rows, 2))
                    : root(
                            norm,
                            p -> rows.sum(1, (sum, chunk) -> {
                                double[] slopes = new double[chunk.rows()];
                                Arrays.fill(slopes, p);
                                loss.toSlopes(slopes, chunk);
                                sum[0] += Vectors.sum(slopes);
                            })[0]);
        } else if (instance.intercept()) {
            double[] shares = shares(rows, instance.outputs());
            for (int k = 0; k < shares.length; k++) {
                point[instance.weights() + k] = Math.max(-LARGEST_LOG_ODDS, Math.log(shares[k]));
            }
        }
        return point;
    }

    private static double best(Loss loss, double[] y, double[] weights) {
        return root(Vectors.norm(y), p -> {
            double slope = 0;
            for (int i = 0; i < y.length; i++) {
                slope += weights[i] == 0 ? 0 : weights[i] * loss.slope(p, y[i]);
            }
            return slope;
        });
    }

    /** Bisects a rising slope, over a range that holds the labels and any log-odds that a data set can show. */
    private static double root(double labelBound, DoubleUnaryOperator slope) {
        double high = Math.max(LARGEST_LOG_ODDS, labelBound);
        double low = -high;
        for (int round = 0; round < 56; round++) {
            double middle = (low + high) / 2;
            if (slope.applyAsDouble(middle) < 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }
}
