package dev.optsh.solve;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.SparseBlock;
import dev.optsh.problem.Loss;
import java.util.Arrays;

/** The next few rows that a run draws, with what it finds on each. */
final class Window {
    /** Rows are fetched in groups of about this many entries, which the first-level cache holds. */
    private static final int GROUP_ENTRIES = 2048;

    private static final int MAX_GROUP = 32;

    final Chunk[] chunks;

    /** Each row's place in its chunk. */
    final int[] rows;

    // Where to read each row's features: in its chunk, or in a packed copy.
    final Block[] blocks;
    final int[] places;

    final double[] labels;

    /** What each row's gradient is multiplied by, so that its mean over the draws is the weighted mean. */
    final double[] factors;

    final double[] predictions;
    final double[] slopes;
    int size;

    private int[] packedIndices = {};
    private double[] packedValues = {};

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads of fetch.
    private long seen;

    Window(int capacity) {
        this.chunks = new Chunk[capacity];
        this.blocks = new Block[capacity];
        this.rows = new int[capacity];
        this.places = new int[capacity];
        this.labels = new double[capacity];
        this.factors = new double[capacity];
        this.predictions = new double[capacity];
        this.slopes = new double[capacity];
    }

    /** How many rows of this length to fetch at a time. */
    static int group(double entriesPerRow) {
        return (int) Math.min(MAX_GROUP, 1 + GROUP_ENTRIES / (1 + entriesPerRow));
    }

    /** Looks up the rows that have been drawn. A row's factor is its weight over the unit; for a unit of 0, it is 1. */
    void load(double unitWeight) {
        for (int k = 0; k < size; k++) {
            Chunk chunk = chunks[k];
            blocks[k] = chunk.x();
            places[k] = rows[k];
            labels[k] = chunk.y()[rows[k]];
            factors[k] = unitWeight == 0 ? 1 : chunk.weight(rows[k]) / unitWeight;
        }
    }

    /** Random rows wait on memory, not on arithmetic. This waits for many at once, shortly before their turn. */
    void fetch(int from, int to) {
        long bits = 0;
        for (int k = from; k < Math.min(to, size); k++) {
            bits ^= blocks[k].touch(places[k]);
        }
        seen = bits;
    }

    /** Copies sparse rows side by side. Too many to stay in the cache, they can then be read without waiting on it. */
    void pack() {
        int[] starts = new int[size + 1];
        for (int k = 0; k < size; k++) {
            starts[k + 1] = starts[k] + ((SparseBlock) blocks[k]).entries(rows[k]);
        }
        if (starts[size] > packedValues.length) {
            packedValues = new double[starts[size] + starts[size] / 8];
            packedIndices = new int[packedValues.length];
        }
        for (int k = 0; k < size; k++) {
            ((SparseBlock) blocks[k]).copy(rows[k], packedIndices, packedValues, starts[k]);
            places[k] = k;
        }
        Arrays.fill(blocks, 0, size, new SparseBlock(size, blocks[0].columns(), starts, packedIndices, packedValues));
    }

    /** Notes row k's prediction, and returns its slope times its factor. */
    double slope(int k, Loss loss, double prediction) {
        predictions[k] = prediction;
        slopes[k] = factors[k] == 0 ? 0 : loss.slope(prediction, labels[k]);
        return factors[k] * slopes[k];
    }
}
