package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.Column;
import dev.optsh.data.Columns;
import dev.optsh.data.Limits;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.Source;
import dev.optsh.data.Storage;
import dev.optsh.data.Texts;
import dev.optsh.data.file.LoadOptions.Missing;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A source on its way into memory: keeps the collector's chunks, dense or sparse by their density, and counts what befell. */
final class Loading {
    /** After so many bytes of rows, their share of the file tells what the whole will take. */
    private static final long FORECAST_BYTES = 16 << 20;

    /** An error holds its line, so past this many columns with gaps the rest share the first one's. */
    private static final int OWN_ERRORS = 32;

    final Collector collector;
    private final String name;
    private final LoadOptions options;
    private final List<String> notes;
    private final List<Chunk> kept = new ArrayList<>();
    private final Map<String, OptshException> gaps = new LinkedHashMap<>();
    private long rowCount;
    private long nonZeros;
    private long bytes;
    private long comments;
    private long headers;
    private long dropped;
    private long missing;

    Loading(String name, Layout layout, LoadOptions options) {
        this.name = name;
        this.options = options;
        this.collector = layout.collector();
        this.notes = new ArrayList<>(layout.notes());
    }

    void add(Rows rows, long linesBefore) {
        collector.add(rows, kept);
        keep();
        comments += rows.comments;
        headers += rows.headers;
        dropped += rows.dropped;
        missing += rows.missing;
        for (Map.Entry<String, Supplier<OptshException>> gap : rows.gaps.entrySet()) {
            if (!gaps.containsKey(gap.getKey())) {
                gaps.put(
                        gap.getKey(),
                        gaps.size() < OWN_ERRORS
                                ? Piece.moved(gap.getValue().get(), linesBefore)
                                : gaps.values().iterator().next());
            }
        }
    }

    /** Stores each chunk as the rows so far suggest, so that few need a second copy at the end. */
    private void keep() {
        for (Chunk chunk : collector.builder.take()) {
            Block x = chunk.x();
            rowCount += chunk.rows();
            nonZeros +=
                    x instanceof DenseBlock dense ? Storage.nonZeros(dense.matrix().data, x.entries()) : x.entries();
            Chunk stored = stored(chunk);
            bytes += (stored.x() instanceof DenseBlock ? 8L : 12L) * stored.x().entries() + 8L * chunk.rows();
            kept.add(stored);
        }
    }

    private Chunk stored(Chunk chunk) {
        if (options.stream || !collector.allowsSparse()) {
            return chunk;
        }
        boolean sparse =
                options.sparse == null ? Storage.prefersSparse(nonZeros, rowCount, collector.width()) : options.sparse;
        return chunk.with(sparse ? Storage.sparse(chunk.x()) : Storage.dense(chunk.x()));
    }

    /** Gives up early on a file that clearly will not fit, where a share {@code progress} of it has been read. */
    void requireRoom(double progress) {
        double forecast = bytes > FORECAST_BYTES ? (double) bytes / progress : 0;
        if (forecast > 1.25 * (double) Runtime.getRuntime().maxMemory()) {
            throw tooLarge(name, "about " + Limits.megabytes(forecast));
        }
        if (rowCount > Limits.ROWS_IN_MEMORY) {
            throw new OptshException(
                    name + " has more than " + Numbers.count(Limits.ROWS_IN_MEMORY) + " rows",
                    "Train in one pass over load(…, stream=true), or on a cluster with --spark.");
        }
    }

    static OptshException tooLarge(String name, String size) {
        return new OptshException(
                name + " is too large for memory: Java has " + Limits.heap() + ", and its rows take " + size,
                "Train in one pass, with load(…, stream=true) and `sample once`, or " + Limits.MORE_MEMORY + ".");
    }

    Source finish() {
        collector.endRows();
        keep();
        if (rowCount == 0) {
            throw dropped == 0
                    ? DataFile.noRows(name)
                    : new OptshException(
                            "every row of " + name + " has a missing cell, so none is left",
                            "Leave out the emptiest columns with drop=, or write missing=\"mean\".");
        }
        collector.finish(kept);
        kept.replaceAll(this::stored);
        MemoryExamples rows = new MemoryExamples(kept, collector.width());
        if (!(rows.totalWeight() > 0 && Double.isFinite(rows.totalWeight())) && !options.stream) {
            throw new OptshException(
                    "the weights of " + name + " add up to " + Numbers.exact(rows.totalWeight()),
                    "Their sum must be finite, and above 0.");
        }
        Columns columns = collector.columns();
        if (!options.stream) {
            noteCounts();
        }
        for (Column column : columns instanceof Columns.Table table ? table.columns() : List.<Column>of()) {
            noteManyTexts(column);
        }
        return new Source(name, columns, collector.labels(rows), rows, notes, gaps);
    }

    private void noteCounts() {
        if (comments > 0) {
            notes.add("skipped " + Texts.counted(comments, "comment line"));
        }
        if (headers > 0) {
            notes.add("skipped " + Texts.counted(headers, "repeated header"));
        }
        if (dropped > 0) {
            notes.add("dropped " + Texts.counted(dropped, "row") + " with a missing cell");
        }
        if (missing > 0) {
            notes.add(Texts.counted(missing, "missing number") + (options.missing == Missing.MEAN ? " filled in" : ""));
        }
    }

    private void noteManyTexts(Column column) {
        if (!column.isText()) {
            return;
        }
        String quoted = Texts.quoted(column.name());
        boolean doubted = notes.stream().anyMatch(note -> note.contains("drop=" + quoted));
        if (column.features() > 20 && column.features() > rowCount / 2 && !doubted) {
            notes.add("column " + quoted + " has " + Numbers.count(column.features())
                    + " different texts, each now a feature; if it only names or dates the rows, write drop=" + quoted);
        }
    }
}
