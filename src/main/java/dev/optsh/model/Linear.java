package dev.optsh.model;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The arithmetic of a model, which a pass can carry to the rows: weights and an intercept for each output. Each method
 * answers for a whole block, output by output.
 */
@SuppressWarnings("ArrayRecordComponent")
record Linear(Link link, double[][] weights, double[] intercepts) implements Serializable {
    /** From a point, whose intercepts are 0 if it ends with its weights. */
    static Linear of(Link link, double[] point, int columns, int outputs) {
        double[][] weights = new double[outputs][];
        for (int k = 0; k < outputs; k++) {
            weights[k] = Arrays.copyOfRange(point, k * columns, (k + 1) * columns);
        }
        return new Linear(link, weights, Arrays.copyOfRange(point, outputs * columns, outputs * (columns + 1)));
    }

    /** The weights of each output in turn, and then the intercepts. */
    double[] point() {
        return Stream.concat(Arrays.stream(weights), Stream.of(intercepts))
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    int outputs() {
        return weights.length;
    }

    double[][] scores(Block rows) {
        double[][] scores = new double[outputs()][rows.rows()];
        for (int k = 0; k < scores.length; k++) {
            // A stream may grow wider than the rows that the model was trained on.
            double[] w = rows.columns() > weights[k].length ? Arrays.copyOf(weights[k], rows.columns()) : weights[k];
            rows.multiply(w, 0, scores[k]);
            for (int i = 0; i < scores[k].length; i++) {
                scores[k][i] += intercepts[k];
                if (Double.isNaN(scores[k][i])) {
                    throw new OptshException(
                            "a row's score ⟨w, x⟩ overflows",
                            "Look for a number near 1e308 in the rows or the weights.");
                }
            }
        }
        return scores;
    }

    /** Each row's number, or the index of its class. A tie goes to the earlier class. */
    double[] predictions(Block rows) {
        double[][] scores = scores(rows);
        double[] predictions = scores[0];
        for (int i = 0; link != Link.IDENTITY && i < predictions.length; i++) {
            if (link == Link.EXP) {
                predictions[i] = StrictMath.exp(predictions[i]);
            } else {
                predictions[i] = scores.length > 1 ? best(scores, i) : predictions[i] > 0 ? 1 : 0;
            }
        }
        return predictions;
    }

    private static int best(double[][] scores, int row) {
        int best = 0;
        for (int k = 1; k < scores.length; k++) {
            best = scores[k][row] > scores[best][row] ? k : best;
        }
        return best;
    }

    /** For each class, its probability in each row. Those of one against the rest are scaled to a sum of 1. */
    double[][] probabilities(Block rows) {
        double[][] scores = scores(rows);
        double[][] logs = scores.length > 1 ? scores : new double[][] {new double[rows.rows()], scores[0]};
        for (int i = 0; i < rows.rows(); i++) {
            for (int k = 0; link == Link.LOGISTIC && scores.length > 1 && k < logs.length; k++) {
                logs[k][i] = Math.min(0, logs[k][i]) - StrictMath.log1p(StrictMath.exp(-Math.abs(logs[k][i])));
            }
            double top = logs[best(logs, i)][i];
            double sum = 0;
            for (double[] ofClass : logs) {
                ofClass[i] = ofClass[i] == top ? 1 : StrictMath.exp(ofClass[i] - top);
                sum += ofClass[i];
            }
            for (double[] ofClass : logs) {
                ofClass[i] /= sum;
            }
        }
        return logs;
    }
}
