package dev.optsh.model;

import dev.optsh.data.Chunk;
import dev.optsh.data.Pass;
import dev.optsh.data.RemoteExamples;
import dev.optsh.linalg.DenseBlock;
import java.io.Serializable;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/** The area under a ROC curve, summed over rising ranges of scores. */
final class Area implements Serializable {
    private static final long serialVersionUID = 1;

    /** The weight of the pairs in which the positive row scores higher, a tie counting half. */
    private double pairs;

    private double positives;
    private double negatives;

    /** NaN if the class has all of the weight, or none. */
    double share() {
        return pairs / (positives * negatives);
    }

    /** Adds rows that score above all so far: their scores, and their weights with a minus sign for a negative row. */
    Area add(double[]... columns) {
        double[] scores = columns[0];
        double[] signedWeights = columns[1];
        // Adding 0 makes one score of 0 and −0. Equal scores are then found at one place, which gathers their weights.
        double[] sorted = Arrays.stream(scores).map(score -> score + 0.0).toArray();
        Arrays.parallelSort(sorted);
        int[] places = new int[scores.length];
        Arrays.parallelSetAll(places, i -> Arrays.binarySearch(sorted, scores[i] + 0.0));
        double[] positive = new double[scores.length];
        double[] negative = new double[scores.length];
        for (int i = 0; i < scores.length; i++) {
            (signedWeights[i] > 0 ? positive : negative)[places[i]] += Math.abs(signedWeights[i]);
        }
        for (int place = 0; place < scores.length; place++) {
            addAbove(positive[place] * negative[place] / 2, positive[place], negative[place]);
        }
        return this;
    }

    private void addAbove(double ownPairs, double positive, double negative) {
        pairs += ownPairs + positive * negatives;
        positives += positive;
        negatives += negative;
    }

    /** Sorts the scores where the rows are. The columns are a chunk's scores and signed weights. */
    static Area of(RemoteExamples rows, Passes.Columns columns) {
        return rows.map(1, chunk -> {
                    double[][] scored = columns.of(chunk);
                    return new Chunk(new DenseBlock(DMatrixRMaj.wrap(chunk.rows(), 1, scored[1])), scored[0], null, 0);
                })
                .rankedByLabel()
                .fold(new Rising());
    }

    private record Rising() implements Pass<Area> {
        @Override
        public Area start() {
            return new Area();
        }

        @Override
        public void add(Area sum, Chunk chunk) {
            sum.add(chunk.y(), ((DenseBlock) chunk.x()).matrix().data);
        }

        @Override
        public void merge(Area sum, Area later) {
            sum.addAbove(later.pairs, later.positives, later.negatives);
        }
    }
}
