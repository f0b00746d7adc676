package dev.optsh.data;

import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Rows that are read as they are used, in bounded memory. A file can be read again and again; a pipe only once. */
public final class StreamExamples implements Examples {
    /** What {@link #rows} and {@link #entries} answer. */
    public static final long UNKNOWN = -1;

    /** One reading, from the first row on. Later chunks are parsed ahead on other cores. */
    public interface Reader extends AutoCloseable {
        /** The next chunk, never empty and never narrower than the one before; null after the last. */
        @Nullable
        Chunk next();

        /** The share of the input that has been read, or NaN where its size is unknown. */
        double progress();

        @Override
        void close();
    }

    private final MemoryExamples head;
    private final Supplier<Reader> opener;

    public StreamExamples(MemoryExamples head, Supplier<Reader> opener) {
        this.head = head;
        this.opener = opener;
    }

    /** The first rows. A reader delivers them too. */
    public MemoryExamples head() {
        return head;
    }

    public Reader open() {
        return opener.get();
    }

    /** As far as its first rows tell. */
    @Override
    public boolean isWeighted() {
        return head.isWeighted();
    }

    @Override
    public long rows() {
        return UNKNOWN;
    }

    /** The width of the first rows. */
    @Override
    public int columns() {
        return head.columns();
    }

    @Override
    public long entries() {
        return UNKNOWN;
    }

    @Override
    public double totalWeight() {
        return Double.NaN;
    }

    @Override
    public <A extends Serializable> A fold(Pass<A> pass) {
        throw needsAllRows();
    }

    static OptshException needsAllRows() {
        return new OptshException(
                "this needs all of the rows at once, and a stream gives each only once",
                "Load the file without stream=true, or train in one pass: minimize … with sgd sample once.");
    }

    @Override
    public StreamExamples map(int columns, ChunkMap map) {
        return new StreamExamples(head.map(columns, map), () -> new Mapped(open(), map));
    }

    private record Mapped(Reader rows, ChunkMap map) implements Reader {
        @Override
        public @Nullable Chunk next() {
            Chunk chunk = rows.next();
            return chunk == null ? null : map.apply(chunk);
        }

        @Override
        public double progress() {
            return rows.progress();
        }

        @Override
        public void close() {
            rows.close();
        }
    }
}
