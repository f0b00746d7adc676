package dev.optsh.data;

import dev.optsh.linalg.Vectors;
import java.io.Serializable;

/** The commonest {@link Pass}: every chunk adds to an array of totals. */
public record SumPass(int length, Adder adder) implements Pass<double[]> {
    /** Adds one chunk's share to the totals. */
    @FunctionalInterface
    public interface Adder extends Serializable {
        void add(double[] totals, Chunk chunk);
    }

    @Override
    public double[] start() {
        return new double[length];
    }

    @Override
    public void add(double[] sum, Chunk chunk) {
        adder.add(sum, chunk);
    }

    @Override
    public void merge(double[] sum, double[] later) {
        Vectors.axpy(1, later, sum);
    }
}
