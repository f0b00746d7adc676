package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.Columns;
import dev.optsh.data.Labels;
import dev.optsh.data.RowsBuilder;
import dev.optsh.data.Storage;
import java.util.List;

/** Collects sparse rows, whose width is known only at the end, and whose indices start at 1 unless a 0 turns up. */
final class LibsvmCollector extends Collector {
    private final boolean labelled;
    private int firstIndex;
    private int highestIndex = -1;

    LibsvmCollector(boolean labelled, int firstIndex) {
        super(new RowsBuilder(1, true));
        this.labelled = labelled;
        this.firstIndex = firstIndex;
    }

    int firstIndex() {
        return firstIndex;
    }

    @Override
    void add(Rows rows, List<Chunk> kept) {
        if (rows.lowestIndex < firstIndex) {
            builder.endChunk();
            kept.addAll(builder.take());
            kept.replaceAll(chunk ->
                    chunk.with(Storage.renumbered(chunk.x(), 1, chunk.x().columns() + 1)));
            firstIndex = 0;
        }
        highestIndex = Math.max(highestIndex, rows.highestIndex);
        builder.widen(width());
        for (int i = 0; i < rows.count; i++) {
            builder.addSparse(rows.indices, rows.values, rows.starts[i], rows.starts[i + 1], firstIndex);
            builder.endRow(rows.labels[i], 1);
        }
    }

    @Override
    void finish(List<Chunk> kept) {
        kept.replaceAll(chunk -> chunk.with(Storage.renumbered(chunk.x(), 0, width())));
    }

    @Override
    Columns columns() {
        return new Columns.Numbered(width(), firstIndex);
    }

    @Override
    int width() {
        return Math.max(1, highestIndex + 1 - firstIndex);
    }

    @Override
    boolean allowsSparse() {
        return true;
    }

    @Override
    Labels labels() {
        return labelled ? new Labels("y", Labels.Kind.NUMBERS, List.of()) : Labels.NONE;
    }
}
