package dev.optsh.data;

import java.io.Serializable;

/** Labelled rows as the solvers see them: numbers only. Random access is an extra that {@link MemoryExamples} has. */
public interface Examples {
    /** Maps a label to the number that a loss expects. */
    @FunctionalInterface
    interface LabelMap extends Serializable {
        double apply(double label);
    }

    long rows();

    int columns();

    /** How many numbers are stored: the cost of a pass. */
    long entries();

    /** The sum of the rows' weights, which is {@link #rows} where there are none. */
    double totalWeight();

    /** Runs the pass on all cores. The order of every sum depends on the data alone. */
    <A extends Serializable> A fold(Pass<A> pass);

    /** The same rows, shared, with each label mapped. */
    Examples relabel(LabelMap map);

    default double[] sum(int length, SumPass.Adder adder) {
        return fold(new SumPass(length, adder));
    }
}
