package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** Collects rows into chunks of one storage kind. Where a chunk ends depends on the rows alone. */
public final class RowsBuilder {
    /** Half a megabyte of values: a chunk stays in the cache between the prediction and the gradient of a pass. */
    public static final int CHUNK_ENTRIES = 1 << 16;

    private final boolean sparse;
    private final List<Chunk> chunks = new ArrayList<>();
    private int columns;
    private int[] starts = new int[65];
    private double[] labels = new double[64];
    private double[] weights = new double[64];
    private int[] indices = new int[256];
    private double[] values = new double[256];
    private int rows;
    private int entries;
    private boolean weighted;

    public RowsBuilder(int columns, boolean sparse) {
        this.columns = columns;
        this.sparse = sparse;
    }

    /** Adds an entry to the current row. Columns must rise. */
    public void add(int column, double value) {
        if (value == 0) {
            return;
        }
        if (sparse) {
            reserve(1);
            indices[entries] = column;
            values[entries++] = value;
        } else {
            reserve(columns);
            values[entries + column] = value;
        }
    }

    /** Gives the current row, of a dense builder, the cells from {@code at} on. */
    public void addDense(double[] cells, int at) {
        reserve(columns);
        System.arraycopy(cells, at, values, entries, columns);
    }

    /** Gives the current row, of a sparse builder, a slice of entries whose column 0 has the index {@code first}. */
    public void addSparse(int[] rowIndices, double[] rowValues, int from, int to, int first) {
        int count = to - from;
        reserve(count);
        System.arraycopy(rowValues, from, values, entries, count);
        for (int k = 0; k < count; k++) {
            indices[entries + k] = rowIndices[from + k] - first;
        }
        entries += count;
    }

    /** Makes the sparse chunks from here on at least so wide. */
    public void widen(int width) {
        columns = Math.max(columns, width);
    }

    public void endRow(double label, double weight) {
        if (rows == labels.length) {
            starts = Arrays.copyOf(starts, 2 * rows + 1);
            labels = Arrays.copyOf(labels, 2 * rows);
            weights = Arrays.copyOf(weights, 2 * rows);
        }
        if (!sparse) {
            reserve(columns);
            entries += columns;
        }
        labels[rows] = label;
        weights[rows] = weight;
        weighted |= weight != 1;
        starts[++rows] = entries;
        if ((sparse ? entries + rows : Math.max(entries, rows)) >= CHUNK_ENTRIES) {
            endChunk();
        }
    }

    /** Ends the current chunk early. */
    public void endChunk() {
        if (rows == 0) {
            return;
        }
        chunks.add(new Chunk(block(), Arrays.copyOf(labels, rows), weighted ? Arrays.copyOf(weights, rows) : null, 0));
        if (!sparse) {
            Arrays.fill(values, 0, entries, 0);
        }
        rows = 0;
        entries = 0;
        weighted = false;
    }

    /** Hands over the chunks that have ended, and forgets them. */
    public List<Chunk> take() {
        List<Chunk> ended = List.copyOf(chunks);
        chunks.clear();
        return ended;
    }

    public MemoryExamples build() {
        endChunk();
        return new MemoryExamples(chunks, columns);
    }

    private void reserve(int more) {
        if (entries + more > values.length) {
            values = Arrays.copyOf(values, Math.max(entries + more, 2 * values.length));
            indices = sparse ? Arrays.copyOf(indices, values.length) : indices;
        }
    }

    private Block block() {
        double[] stored = Arrays.copyOf(values, entries);
        return sparse
                ? new SparseBlock(
                        rows, columns, Arrays.copyOf(starts, rows + 1), Arrays.copyOf(indices, entries), stored)
                : new DenseBlock(DMatrixRMaj.wrap(rows, columns, stored));
    }
}
