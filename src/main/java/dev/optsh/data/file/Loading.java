package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.Limits;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.Source;
import dev.optsh.data.Storage;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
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
    private final Layout layout;
    private final List<Chunk> kept = new ArrayList<>();
    private final Map<String, OptshException> gaps = new LinkedHashMap<>();
    private long rowCount;
    private long nonZeros;
    private long bytes;
    private Skipped skipped = Skipped.NOTHING;

    Loading(String name, Layout layout, LoadOptions options) {
        this.name = name;
        this.options = options;
        this.collector = layout.collector();
        this.layout = layout;
    }

    /** Adds all the rows that are left, and tells {@code progress} the share read so far. */
    void read(Pieces pieces, DoubleConsumer progress) {
        ReadAhead ahead = new ReadAhead(pieces, layout);
        for (Rows rows = ahead.next(); rows != null; rows = ahead.next()) {
            if (Thread.currentThread().isInterrupted()) {
                throw FileNames.interrupted(name);
            }
            add(rows, ahead.linesBefore());
            requireRoom(pieces.input.progress());
            progress.accept(pieces.input.progress());
        }
    }

    void add(Rows rows, long linesBefore) {
        collector.add(rows, kept);
        keep();
        skipped = skipped.plus(new Skipped(rows.comments, rows.headers, rows.dropped, rows.missing));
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
    private void requireRoom(double progress) {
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

    PartReader.Part part() {
        collector.endRows();
        keep();
        if (rowCount > 0) {
            collector.finish(kept);
        }
        kept.replaceAll(this::stored);
        return new PartReader.Part(new Outline(collector.columns(), collector.labels(), skipped, gaps), kept);
    }

    Source finish() {
        return part().outline().source(name, new MemoryExamples(kept, collector.width()), layout, options);
    }
}
