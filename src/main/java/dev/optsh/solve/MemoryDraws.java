package dev.optsh.solve;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.plan.Sampling;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Draws from rows in memory, as a {@link Sampling} says. */
final class MemoryDraws implements Draws {
    private final MemoryExamples examples;
    private final Sampling sampling;
    private final int rows;
    private final SplittableRandom random;

    /** For iid draws of weighted rows: the running sum of their weights. */
    private final double @Nullable [] cumulative;

    private final int[] permutation;
    private int position;

    MemoryDraws(MemoryExamples examples, Sampling sampling, SplittableRandom random) {
        this.examples = examples;
        this.sampling = sampling;
        this.rows = examples.size();
        this.random = random;
        this.cumulative = sampling == Sampling.IID && examples.isWeighted() ? cumulativeWeights(examples) : null;
        this.permutation = new int[sampling == Sampling.SHUFFLE || sampling == Sampling.ONCE ? rows : 0];
        for (int i = 0; i < permutation.length; i++) {
            permutation[i] = i;
        }
    }

    private static double[] cumulativeWeights(MemoryExamples examples) {
        double[] sums = new double[examples.size()];
        double sum = 0;
        for (Chunk chunk : examples.chunks()) {
            for (int i = 0; i < chunk.rows(); i++) {
                sum += chunk.weight(i);
                sums[(int) chunk.firstRow() + i] = sum;
            }
        }
        return sums;
    }

    @Override
    public void draw(Window window, int count) {
        for (int k = 0; k < count; k++) {
            int row = next();
            Chunk chunk = examples.chunkOf(row);
            window.chunks[k] = chunk;
            window.rows[k] = row - (int) chunk.firstRow();
        }
        window.size = count;
    }

    @Override
    public double unitWeight() {
        return sampling == Sampling.IID ? 0 : examples.totalWeight() / rows;
    }

    private int next() {
        if (sampling == Sampling.IID) {
            return cumulative == null
                    ? random.nextInt(rows)
                    : firstAbove(cumulative, random.nextDouble(cumulative[rows - 1]));
        }
        int at = position;
        position = at + 1 == rows ? 0 : at + 1;
        if (sampling == Sampling.CYCLIC) {
            return at;
        }
        int other = at + random.nextInt(rows - at);
        int row = permutation[other];
        permutation[other] = permutation[at];
        permutation[at] = row;
        return row;
    }

    private static int firstAbove(double[] sums, double level) {
        int low = 0;
        for (int count = sums.length; count > 1; count -= count / 2) {
            low += sums[low + count / 2 - 1] <= level ? count / 2 : 0;
        }
        return low;
    }
}
