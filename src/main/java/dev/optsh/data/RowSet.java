package dev.optsh.data;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Which rows of which source a data set holds. It is small, and a result keeps it in place of the rows themselves. */
public final class RowSet {
    /** Stands for the source's content, so that two loads of one file meet. */
    private final long origin;

    private final long size;

    /** For each row its place in the source, or null where these are all of its rows. */
    private final int @Nullable [] places;

    private RowSet(long origin, long size, int @Nullable [] places) {
        this.origin = origin;
        this.size = size;
        this.places = places;
    }

    static RowSet all(Examples rows) {
        if (!(rows instanceof MemoryExamples memory)) {
            return new RowSet(System.identityHashCode(rows), Math.max(0, rows.rows()), null);
        }
        long origin = 31 * rows.rows() + rows.entries();
        for (Chunk chunk : memory.chunks()) {
            origin = Permutation.mix(origin + Arrays.hashCode(chunk.y()));
            origin = Permutation.mix(origin + Double.doubleToLongBits(chunk.x().squaredNorm(0)));
            origin = Permutation.mix(origin + Double.doubleToLongBits(chunk.x().squaredNorm(chunk.rows() - 1)));
        }
        return new RowSet(origin, rows.rows(), null);
    }

    RowSet select(int[] picked) {
        int[] selected = picked.clone();
        for (int i = 0; places != null && i < picked.length; i++) {
            selected[i] = places[picked[i]];
        }
        return new RowSet(origin, picked.length, selected);
    }

    /** How many of the other's rows are among these. */
    public long countAmong(RowSet other) {
        if (origin != other.origin) {
            return 0;
        }
        if (places == null) {
            return other.size;
        }
        BitSet mine = new BitSet();
        for (int place : places) {
            mine.set(place);
        }
        return other.places == null
                ? mine.cardinality()
                : Arrays.stream(other.places).filter(mine::get).count();
    }
}
