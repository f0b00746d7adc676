package dev.optsh.data;

import dev.optsh.linalg.Parallel;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Rows held in this process, with random access: row i is row {@code i − firstRow} of {@code chunkOf(i)}. */
public final class MemoryExamples implements Examples {
    /** A pass is cut into at most this many stripes, however many threads there are. */
    private static final int MAX_STRIPES = 16;

    /** A stripe must outweigh the cost of handing it to a thread, and of its own accumulator. */
    private static final int MIN_STRIPE_ENTRIES = 1 << 16;

    private static final int MIN_STRIPE_ENTRIES_PER_COLUMN = 32;
    private static final int INDEX_SHIFT = 6;

    private final Chunk[] chunks;
    private final int columns;
    private final int rows;
    private final long entries;
    private final double totalWeight;

    /** For every 64th row, the chunk that holds it. */
    private final int[] index;

    /** Joins the chunks in order, numbering their rows afresh. */
    public MemoryExamples(List<Chunk> parts, int columns) {
        List<Chunk> numbered = new ArrayList<>();
        long rowCount = 0;
        long entryCount = 0;
        double weight = 0;
        for (Chunk part : parts) {
            if (part.rows() > 0) {
                numbered.add(new Chunk(part.x(), part.y(), part.weights(), rowCount));
                rowCount += part.rows();
                entryCount += part.x().entries();
                weight += part.totalWeight();
            }
        }
        this.chunks = numbered.toArray(new Chunk[0]);
        this.columns = columns;
        this.rows = Math.toIntExact(rowCount);
        this.entries = entryCount;
        this.totalWeight = weight;
        this.index = new int[(rows >>> INDEX_SHIFT) + 1];
        for (int k = 1; k << INDEX_SHIFT < rows; k++) {
            index[k] = chunkFrom(index[k - 1], k << INDEX_SHIFT);
        }
    }

    public List<Chunk> chunks() {
        return List.of(chunks);
    }

    public Chunk chunkOf(int row) {
        return chunks[chunkFrom(index[row >>> INDEX_SHIFT], row)];
    }

    private int chunkFrom(int earliest, int row) {
        int c = earliest;
        while (c + 1 < chunks.length && row >= chunks[c + 1].firstRow()) {
            c++;
        }
        return c;
    }

    /** {@link #rows}, as an index. */
    public int size() {
        return rows;
    }

    @Override
    public boolean isWeighted() {
        for (Chunk chunk : chunks) {
            if (chunk.weights() != null) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long rows() {
        return rows;
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public long entries() {
        return entries;
    }

    @Override
    public double totalWeight() {
        return totalWeight;
    }

    @Override
    public <A extends Serializable> A fold(Pass<A> pass) {
        long worthwhile = Math.min(
                pass.mostParts(),
                entries / Math.max(MIN_STRIPE_ENTRIES, (long) MIN_STRIPE_ENTRIES_PER_COLUMN * columns));
        // A power of two shares evenly among the usual numbers of cores.
        int stripes = Integer.highestOneBit(Math.clamp(Math.min(worthwhile, chunks.length), 1, MAX_STRIPES));
        List<A> sums = Parallel.map(stripes, stripe -> {
            A sum = pass.start();
            for (int c = stripe * chunks.length / stripes; c < (stripe + 1) * chunks.length / stripes; c++) {
                pass.add(sum, chunks[c]);
            }
            return sum;
        });
        A total = sums.get(0);
        for (int stripe = 1; stripe < stripes; stripe++) {
            pass.merge(total, sums.get(stripe));
        }
        return total;
    }

    @Override
    public MemoryExamples map(int width, ChunkMap map) {
        return new MemoryExamples(Parallel.map(chunks.length, c -> map.apply(chunks[c])), width);
    }

    /** A copy of the given rows, in the given order, stored as these are. */
    public MemoryExamples gather(int[] picked) {
        int perChunk = (int) Math.max(1, RowsBuilder.CHUNK_ENTRIES * (long) rows / (entries + rows + 1));
        List<Chunk> parts = Parallel.map((int) ((picked.length + (long) perChunk - 1) / perChunk), part -> {
            int first = part * perChunk;
            Chunk[] owners = new Chunk[Math.min(perChunk, picked.length - first)];
            int[] places = new int[owners.length];
            for (int i = 0; i < owners.length; i++) {
                owners[i] = chunkOf(picked[first + i]);
                places[i] = (int) (picked[first + i] - owners[i].firstRow());
            }
            return RowCopy.of(chunks[0].x(), owners, places);
        });
        return new MemoryExamples(parts, columns);
    }

    @Override
    public MemoryExamples relabel(LabelMap map) {
        List<Chunk> relabelled = new ArrayList<>();
        for (Chunk chunk : chunks) {
            relabelled.add(chunk.relabel(map));
        }
        return new MemoryExamples(relabelled, columns);
    }
}
