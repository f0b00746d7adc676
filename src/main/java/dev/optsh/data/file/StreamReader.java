package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.StreamExamples;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** One reading of a file whose layout is settled, a chunk at a time. */
final class StreamReader implements StreamExamples.Reader {
    private final Pieces pieces;
    private final ReadAhead ahead;
    private final Collector collector;
    private final Deque<Chunk> ready = new ArrayDeque<>();
    private boolean ended;
    private long rowsGiven;

    /** No chunk is narrower than {@code width}. */
    StreamReader(Pieces pieces, Layout layout, int width) {
        this.pieces = pieces;
        this.ahead = new ReadAhead(pieces, layout);
        this.collector = layout.collector();
        collector.builder.widen(width);
    }

    @Override
    public @Nullable Chunk next() {
        while (ready.isEmpty() && !ended) {
            Rows rows = ahead.next();
            if (rows == null) {
                ended = true;
                collector.endRows();
            } else {
                collector.add(rows, new ArrayList<>());
            }
            ready.addAll(collector.builder.take());
        }
        Chunk chunk = ready.poll();
        if (chunk == null) {
            return null;
        }
        rowsGiven += chunk.rows();
        return new Chunk(chunk.x(), chunk.y(), chunk.weights(), rowsGiven - chunk.rows());
    }

    @Override
    public double progress() {
        return pieces.input.progress();
    }

    @Override
    public void close() {
        pieces.close();
    }
}
