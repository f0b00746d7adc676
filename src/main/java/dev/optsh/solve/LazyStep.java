package dev.optsh.solve;

import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Softmax;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One stochastic step on {@link LazyWeights}, with the intercepts beside them. */
final class LazyStep {
    private final Trajectory path;
    private final Steps schedule;
    private final Tally tally;
    private final LazyWeights w;

    /** Null for softmax. */
    private final @Nullable Loss loss;

    private final int batch;

    /** Where the intercepts are in a point, or −1. */
    private final int interceptAt;

    // One row's predictions and then its slopes; the same for each row of the batch; and the mean of those.
    private final double[] outputs;
    private final double[] slopes;
    private final double[] meanSlopes;

    LazyStep(Session session, LazyWeights w, int batch) {
        Instance instance = session.instance();
        this.path = session.trajectory();
        this.schedule = session.schedule();
        this.tally = session.oracle().tally();
        this.w = w;
        this.loss = instance.term() instanceof Loss scalar ? scalar : null;
        this.batch = batch;
        this.interceptAt = instance.intercept() ? instance.weights() : -1;
        this.outputs = new double[instance.outputs()];
        this.slopes = new double[batch * outputs.length];
        this.meanSlopes = new double[outputs.length];
    }

    /** Takes a step on the window's rows from k on, and returns whether the numbers are still finite. */
    boolean take(Window window, int k) {
        double eta = schedule.at(path.steps + 1);
        double weight = path.weigh();
        double size =
                batch == 1 && loss != null ? onRow(window, k, loss, eta, weight) : onBatch(window, k, eta, weight);
        w.prox(window, k, k + batch);
        return size <= Double.MAX_VALUE;
    }

    /** {@link #onBatch} for one row and one output, which is most of all SGD, without its loops. */
    private double onRow(Window window, int k, Loss scalar, double eta, double weight) {
        double dot = w.dot(window.blocks[k], window.places[k], 0);
        double slope = window.slope(k, scalar, dot + intercept(0));
        w.decay(weight, eta);
        if (slope != 0) {
            w.descend(window.blocks[k], window.places[k], 0, slope, dot);
        }
        moveIntercept(0, slope, eta, weight);
        return dot * dot + slope * slope;
    }

    /** Returns a sum of squares that overflows when the run does. */
    private double onBatch(Window window, int from, double eta, double weight) {
        int count = outputs.length;
        double size = 0;
        for (int i = 0; i < batch; i++) {
            for (int c = 0; c < count; c++) {
                outputs[c] = w.dot(window.blocks[from + i], window.places[from + i], c) + intercept(c);
                size += outputs[c] * outputs[c];
            }
            toSlopes(window, from + i);
            System.arraycopy(outputs, 0, slopes, i * count, count);
        }
        w.decay(weight, eta);
        Arrays.fill(meanSlopes, 0);
        for (int i = 0; i < batch; i++) {
            for (int c = 0; c < count; c++) {
                double slope = slopes[i * count + c] / batch;
                if (slope != 0) {
                    w.descend(window.blocks[from + i], window.places[from + i], c, slope, Double.NaN);
                }
                meanSlopes[c] += slope;
            }
        }
        for (int c = 0; c < count; c++) {
            moveIntercept(c, meanSlopes[c], eta, weight);
        }
        return size + Vectors.dot(meanSlopes, meanSlopes);
    }

    private void toSlopes(Window window, int k) {
        if (loss != null) {
            outputs[0] = window.slope(k, loss, outputs[0]);
        } else {
            tally.addLoss(Softmax.toSlopes(outputs, (int) window.labels[k]), window.factors[k]);
            Vectors.scale(window.factors[k], outputs);
        }
    }

    private double intercept(int output) {
        return interceptAt < 0 ? 0 : path.w[interceptAt + output];
    }

    private void moveIntercept(int output, double gradient, double eta, double weight) {
        if (interceptAt >= 0) {
            if (weight > 0) {
                path.sum[interceptAt + output] += weight * intercept(output);
            }
            path.w[interceptAt + output] -= eta * w.interceptDirection(output, gradient);
        }
    }
}
