package dev.optsh.problem;

import dev.optsh.data.Chunk;

/** What the losses' block methods share. */
final class Rows {
    private Rows() {}

    /** Multiplies each row's value by its weight, in place. A row of weight 0 counts as 0 even where it overflowed. */
    static double[] weigh(double[] values, Chunk chunk) {
        double[] weights = chunk.weights();
        for (int i = 0; weights != null && i < values.length; i++) {
            values[i] = weights[i] == 0 ? 0 : weights[i] * values[i];
        }
        return values;
    }
}
