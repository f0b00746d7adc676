package dev.optsh.solve;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;

/**
 * Each row's slope, averaged over a run with weight t. At a kink one slope says little of the optimum's multiplier,
 * but their average tends to it.
 */
final class Multipliers {
    private static final int BUFFER = 1024;

    /** Σ t·slope and Σ t of each row, side by side. */
    private final double[] sums;

    // Random rows miss the cache; added in bulk, the misses overlap.
    private final int[] pendingRows = new int[BUFFER];
    private final double[] pendingSlopes = new double[BUFFER];
    private int pending;
    private double clock;

    Multipliers(int rows) {
        this.sums = new double[2 * rows];
    }

    /** Whether a run on this instance gains from keeping them. */
    static boolean help(Instance instance) {
        return instance.term() instanceof Loss
                && !instance.term().isSmooth()
                && instance.rows() instanceof MemoryExamples;
    }

    /** Records the slope of the row that was drawn next. */
    void add(long row, double slope) {
        pendingRows[pending] = (int) row;
        pendingSlopes[pending] = slope;
        if (++pending == BUFFER) {
            drain();
        }
    }

    /** Records a chunk's weight·slope at full-gradient step t. Chunks may come on different threads. */
    void add(Chunk chunk, double[] weightedSlopes, double t) {
        for (int i = 0, at = 2 * (int) chunk.firstRow(); i < weightedSlopes.length; i++, at += 2) {
            sums[at] += t * weightedSlopes[i];
            sums[at + 1] += t * chunk.weight(i);
        }
    }

    private void drain() {
        for (int k = 0; k < pending; k++) {
            double t = clock + k + 1;
            sums[2 * pendingRows[k]] += t * pendingSlopes[k];
            sums[2 * pendingRows[k] + 1] += t;
        }
        clock += pending;
        pending = 0;
    }

    /** NaN for a row that was never drawn. */
    double[] averages() {
        drain();
        double[] averages = new double[sums.length / 2];
        for (int i = 0; i < averages.length; i++) {
            averages[i] = sums[2 * i] / sums[2 * i + 1];
        }
        return averages;
    }
}
