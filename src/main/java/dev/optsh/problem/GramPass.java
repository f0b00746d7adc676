package dev.optsh.problem;

import dev.optsh.data.Chunk;
import dev.optsh.data.Pass;
import dev.optsh.linalg.Gram;
import java.io.Serializable;

/** Sums {@code count} Gram matrices of the same columns in one visit to the rows. */
@SuppressWarnings("ArrayRecordComponent")
public record GramPass(int[] columns, int blockColumns, int extras, int count, Adder adder) implements Pass<Gram[]> {
    /** Adds a chunk's rows to each sum. */
    @FunctionalInterface
    public interface Adder extends Serializable {
        void add(Gram[] sums, Chunk chunk);
    }

    @Override
    public Gram[] start() {
        Gram[] sums = new Gram[count];
        for (int k = 0; k < count; k++) {
            sums[k] = new Gram(columns, blockColumns, extras);
        }
        return sums;
    }

    @Override
    public void add(Gram[] sums, Chunk chunk) {
        adder.add(sums, chunk);
    }

    @Override
    public void merge(Gram[] sums, Gram[] later) {
        for (int k = 0; k < count; k++) {
            sums[k].add(later[k]);
        }
    }

    @Override
    public int mostParts() {
        long side = columns.length + 32L;
        return (int) Math.max(2, (1 << 18) / (count * side * side));
    }
}
