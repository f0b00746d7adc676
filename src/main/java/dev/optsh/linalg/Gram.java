package dev.optsh.linalg;

import java.io.Serializable;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.jspecify.annotations.Nullable;

/**
 * A running sum of factor·xxᵀ, where x is some columns of a row followed by a few extra numbers. Full rows wait in a
 * panel and are added a tile at a time; thin ones are added entry by entry.
 */
public final class Gram implements Serializable {
    private static final long serialVersionUID = 1;

    /** The kernel's tile is a few rows of the sum by one strip of its columns. */
    static final int STRIP = 24;

    /** Rows in the panel: a strip of them fills half of the first-level cache, and no two strips start in the same sets of it. */
    private static final int DEPTH = 102;

    /** How many products a tile takes in the time that one lone product does. */
    private static final int TILE_SPEEDUP = 12;

    private final int[] columns;
    /** For each column of a block, its place in x, or −1. */
    private final int[] places;
    /** The length of x, whose hidden last entry is a centred row's share of the shift. */
    private final int size;
    /** The size in whole strips. The padding comes first, where the upper triangle is lowest. */
    private final int width;

    private final double[] upper;
    private final int[] at;
    private final double[] entries;
    private double[] panel = {};
    private int depth;
    private double sign = 1;
    private double @Nullable [] shift;

    /** For the given rising columns of blocks that have {@code blockColumns}. */
    public Gram(int[] columns, int blockColumns, int extras) {
        this.columns = columns;
        this.places = new int[blockColumns];
        Arrays.fill(places, -1);
        for (int j = 0; j < columns.length; j++) {
            places[columns[j]] = j;
        }
        this.size = columns.length + extras + 1;
        this.width = (size + STRIP - 1) / STRIP * STRIP;
        this.upper = new double[width * width];
        this.at = new int[size];
        this.entries = new double[size];
    }

    /** The time that a row with so many entries takes in a sum of the given size, in lone products. */
    public static double cost(double entries, double size) {
        return Math.min(entries * entries / 2, size * (size + STRIP) / 2 / TILE_SPEEDUP + size) + entries;
    }

    public void add(Block block, int row, double factor, double[] extras) {
        if (factor == 0) {
            return;
        }
        if (block instanceof DenseBlock dense && fillsTiles(size)) {
            addToPanel(dense, row, factor, extras);
            return;
        }
        int count = 0;
        double share = 0;
        if (block instanceof DenseBlock dense) {
            count = gather(dense, row);
        } else if (block instanceof SparseBlock sparse) {
            count = gather(sparse, row);
        } else if (block instanceof CenteredBlock centered) {
            count = gather(centered.stored(), row);
            share = centered.share(row);
            shift = centered.shift();
        }
        for (int k = 0; k < extras.length; k++) {
            at[count] = columns.length + k;
            entries[count++] = extras[k];
        }
        if (share != 0) {
            at[count] = size - 1;
            entries[count++] = share;
        }
        if (fillsTiles(count)) {
            addToPanel(count, factor);
        } else {
            addProducts(count, factor);
        }
    }

    private boolean fillsTiles(int count) {
        return count * count * TILE_SPEEDUP > width * (width + 2 * STRIP);
    }

    private int gather(DenseBlock block, int row) {
        double[] values = block.matrix().data;
        for (int j = 0; j < columns.length; j++) {
            at[j] = j;
            entries[j] = values[row * places.length + columns[j]];
        }
        return columns.length;
    }

    private int gather(SparseBlock block, int row) {
        DMatrixSparseCSC stored = block.transposed();
        int count = 0;
        for (int k = stored.col_idx[row], end = stored.col_idx[row + 1]; k < end; k++) {
            int place = places[stored.nz_rows[k]];
            at[count] = place;
            entries[count] = stored.nz_values[k];
            count += place >= 0 ? 1 : 0;
        }
        return count;
    }

    private void addProducts(int count, double factor) {
        int padding = width - size;
        for (int a = 0; a < count; a++) {
            double scaled = factor * entries[a];
            int start = (padding + at[a]) * width + padding;
            for (int b = a; b < count; b++) {
                upper[start + at[b]] += scaled * entries[b];
            }
        }
    }

    private void addToPanel(int count, double factor) {
        double root = nextPanelRow(factor);
        spread(count);
        put(root, entries, 0, size);
    }

    private void addToPanel(DenseBlock block, int row, double factor, double[] extras) {
        double root = nextPanelRow(factor);
        double[] values = block.matrix().data;
        int start = row * places.length;
        if (columns.length == places.length) {
            put(root, values, start, columns.length);
        } else {
            for (int j = 0; j < columns.length; j++) {
                entries[j] = values[start + columns[j]];
            }
            put(root, entries, 0, columns.length);
        }
        for (int k = 0; k <= extras.length; k++) {
            panel[inPanel(width - size + columns.length + k)] = k < extras.length ? root * extras[k] : 0;
        }
    }

    /** The panel holds √|factor|·x, a strip at a time, for rows whose factors have one sign. Returns that root. */
    private double nextPanelRow(double factor) {
        if (panel.length == 0) {
            panel = new double[DEPTH * width];
        }
        if (depth == DEPTH || factor * sign < 0) {
            flush();
            sign = Math.signum(factor);
        }
        depth++;
        return Math.sqrt(Math.abs(factor));
    }

    /** Where a column of the panel's last row is. */
    private int inPanel(int column) {
        return column / STRIP * STRIP * DEPTH + (depth - 1) * STRIP + column % STRIP;
    }

    private void put(double root, double[] x, int xAt, int length) {
        int first = Math.min(length, STRIP - (width - size));
        Kernel kernel = Kernels.Best.KERNEL;
        kernel.scaleInto(root, x, xAt, panel, inPanel(width - size), first);
        for (int done = first, to = inPanel(STRIP); done < length; done += STRIP, to += STRIP * DEPTH) {
            kernel.scaleInto(root, x, xAt + done, panel, to, Math.min(STRIP, length - done));
        }
    }

    /** Moves the gathered entries to their places, with zeros between. */
    private void spread(int count) {
        int k = count - 1;
        for (int j = size - 1; j > k; j--) {
            entries[j] = k >= 0 && at[k] == j ? entries[k--] : 0;
        }
    }

    private void flush() {
        Kernel kernel = Kernels.Best.KERNEL;
        int rows = kernel.tileRows();
        int first = (width - size) / rows * rows;
        for (int strip = 0; depth > 0 && strip < width; strip += STRIP) {
            for (int i = first; i < strip + STRIP; i += rows) {
                int rowsAt = i / STRIP * STRIP * DEPTH + i % STRIP;
                int diagonal = Math.max(0, i - strip);
                kernel.addTile(panel, rowsAt, strip * DEPTH, depth, diagonal, sign, upper, i * width + strip, width);
            }
        }
        depth = 0;
    }

    /** Adds another sum of the same shape. */
    public void add(Gram other) {
        other.flush();
        Vectors.axpy(1, other.upper, upper);
        shift = shift == null ? other.shift : shift;
    }

    /** A new symmetric matrix: the sum so far, times {@code scale}. */
    public DMatrixRMaj matrix(double scale) {
        flush();
        int n = size - 1;
        double[] mean = new double[n];
        double[] withShare = new double[n];
        for (int j = 0; shift != null && j < n; j++) {
            mean[j] = j < columns.length ? shift[columns[j]] : 0;
            withShare[j] = sum(j, n) - mean[j] * sum(n, n) / 2;
        }
        DMatrixRMaj matrix = new DMatrixRMaj(n, n);
        for (int i = 0; i < n; i++) {
            for (int j = i; j < n; j++) {
                double entry = scale * (sum(i, j) - mean[i] * withShare[j] - mean[j] * withShare[i]);
                matrix.data[i * n + j] = entry;
                matrix.data[j * n + i] = entry;
            }
        }
        return matrix;
    }

    private double sum(int i, int j) {
        return upper[(width - size + i) * width + width - size + j];
    }
}
