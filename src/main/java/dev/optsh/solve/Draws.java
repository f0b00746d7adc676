package dev.optsh.solve;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.plan.Sampling;
import java.util.SplittableRandom;

/**
 * A window on the rows that a run draws. Drawing a window at a time, and touching rows a few steps before their turn,
 * lets the processor wait for many cache lines at once: random rows wait on memory, not on arithmetic.
 */
final class Draws {
    private static final int WINDOW = 512;

    /** Rows are touched in groups of about this many entries, which the first-level cache holds. */
    private static final int GROUP_ENTRIES = 2048;

    /** Data with fewer entries stays in the cache anyway. */
    private static final int CACHED_ENTRIES = 1 << 17;

    private final MemoryExamples examples;
    private final RowOrder order;
    private final boolean scalesByWeight;
    private final int group;
    private final Chunk[] chunks = new Chunk[WINDOW];
    private final int[] rows = new int[WINDOW];
    private final double[] labels = new double[WINDOW];
    private int at = WINDOW - 1;
    private int touchedUntil;

    @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the touches.
    private long touched;

    Draws(MemoryExamples examples, Sampling sampling, SplittableRandom random) {
        this.examples = examples;
        this.order = new RowOrder(examples, sampling, random);
        this.scalesByWeight = sampling != Sampling.IID && examples.isWeighted();
        boolean waitsOnMemory = examples.entries() > CACHED_ENTRIES && sampling != Sampling.CYCLIC;
        this.group = waitsOnMemory ? (int) Math.min(32, 1 + GROUP_ENTRIES * examples.rows() / examples.entries()) : 0;
    }

    /** Moves on to the next row. */
    void next() {
        if (++at == WINDOW) {
            refill();
        }
        if (at == touchedUntil && group > 0) {
            touchedUntil = Math.min(WINDOW, at + group);
            long seen = 0;
            for (int k = at; k < touchedUntil; k++) {
                seen ^= chunks[k].x().touch(rows[k]);
            }
            touched ^= seen;
        }
    }

    private void refill() {
        for (int k = 0; k < WINDOW; k++) {
            int row = order.next();
            chunks[k] = examples.chunkOf(row);
            rows[k] = row - (int) chunks[k].firstRow();
        }
        for (int k = 0; k < WINDOW; k++) {
            labels[k] = chunks[k].y()[rows[k]];
        }
        at = 0;
        touchedUntil = 0;
    }

    Chunk chunk() {
        return chunks[at];
    }

    /** The row's place in its chunk. */
    int row() {
        return rows[at];
    }

    double label() {
        return labels[at];
    }

    /** What the row's gradient is multiplied by, so that its mean over the draws is the weighted mean. */
    double factor() {
        return scalesByWeight ? chunk().weight(row()) * (double) examples.rows() / examples.totalWeight() : 1;
    }
}
