package dev.optsh.data;

import java.io.Serializable;

/**
 * One visit to every row, summed into an accumulator. Runs of chunks are folded side by side, perhaps on other machines,
 * and then merged in row order, so a pass must capture only what can be serialized.
 */
public interface Pass<A extends Serializable> extends Serializable {
    A start();

    void add(A sum, Chunk chunk);

    /** Adds the sum of later rows to that of earlier ones. */
    void merge(A sum, A later);

    /** The most accumulators that one machine should hold: a large one costs more to make and merge than it gains. */
    default int mostParts() {
        return Integer.MAX_VALUE;
    }
}
