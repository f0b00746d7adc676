package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** Collects rows of a known width, entry by entry, into chunks of one storage kind. */
public final class RowsBuilder {
    /** Half a megabyte of values: a chunk stays in the cache between the prediction and the gradient of a pass. */
    public static final int CHUNK_ENTRIES = 1 << 16;

    private final int columns;
    private final boolean sparse;
    private final List<Chunk> chunks = new ArrayList<>();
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
        if (entries == values.length) {
            indices = Arrays.copyOf(indices, 2 * entries);
            values = Arrays.copyOf(values, 2 * entries);
        }
        indices[entries] = column;
        values[entries++] = value;
    }

    public void endRow(double label, double weight) {
        if (rows == labels.length) {
            starts = Arrays.copyOf(starts, 2 * rows + 1);
            labels = Arrays.copyOf(labels, 2 * rows);
            weights = Arrays.copyOf(weights, 2 * rows);
        }
        labels[rows] = label;
        weights[rows] = weight;
        weighted |= weight != 1;
        starts[++rows] = entries;
        if ((sparse ? entries + rows : (long) rows * columns) >= CHUNK_ENTRIES) {
            flush();
        }
    }

    public MemoryExamples build() {
        flush();
        return new MemoryExamples(chunks, columns);
    }

    private void flush() {
        Block block = sparse ? sparseBlock() : denseBlock();
        chunks.add(new Chunk(block, Arrays.copyOf(labels, rows), weighted ? Arrays.copyOf(weights, rows) : null, 0));
        rows = 0;
        entries = 0;
        weighted = false;
    }

    private Block sparseBlock() {
        return new SparseBlock(
                rows,
                columns,
                Arrays.copyOf(starts, rows + 1),
                Arrays.copyOf(indices, entries),
                Arrays.copyOf(values, entries));
    }

    private Block denseBlock() {
        DMatrixRMaj matrix = new DMatrixRMaj(rows, columns);
        for (int i = 0; i < rows; i++) {
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                matrix.data[i * columns + indices[k]] = values[k];
            }
        }
        return new DenseBlock(matrix);
    }
}
