package dev.optsh.data;

import java.io.Serializable;

/** Labelled rows as the solvers see them: numbers only. Random access is an extra that {@link MemoryExamples} has. */
public interface Examples {
    /** Maps a label to the number that a loss expects. */
    @FunctionalInterface
    interface LabelMap extends Serializable {
        double apply(double label);
    }

    /** Makes one chunk of another. It may run on another machine, or more than once. */
    @FunctionalInterface
    interface ChunkMap extends Serializable {
        Chunk apply(Chunk chunk);
    }

    long rows();

    int columns();

    /** How many numbers are stored: the cost of a pass. */
    long entries();

    /** The sum of the rows' weights, which is {@link #rows} where there are none. */
    double totalWeight();

    /** Whether some row has a weight of its own. */
    default boolean isWeighted() {
        return sum(1, (count, chunk) -> count[0] += chunk.weights() == null ? 0 : 1)[0] > 0;
    }

    /** Runs the pass on all cores. The order of every sum depends on the data alone. */
    <A extends Serializable> A fold(Pass<A> pass);

    /** Each chunk mapped to one that is {@code columns} wide. The map may leave rows out; they are numbered afresh. */
    Examples map(int columns, ChunkMap map);

    /** The same rows, shared, with each label mapped. */
    default Examples relabel(LabelMap map) {
        return map(columns(), chunk -> chunk.relabel(map));
    }

    default double[] sum(int length, SumPass.Adder adder) {
        return fold(new SumPass(length, adder));
    }
}
