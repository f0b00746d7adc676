package dev.optsh.bench;

import dev.optsh.data.Chunk;
import dev.optsh.data.Dataset;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.RowsBuilder;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/**
 * A workload as flat arrays: row after row, or compressed rows where it has {@code starts}. On disk it is a folder of
 * little-endian files, one for each array, which numpy reads as they are.
 */
final class RawRows {
    private static final int PIECE = 1 << 16;

    private final int columns;
    private final double[] labels;
    private final double[] values;
    private final int[] starts;
    private final int[] indices;

    RawRows(int columns, double[] labels, double[] values) {
        this(columns, labels, values, new int[0], new int[0]);
    }

    RawRows(int columns, double[] labels, double[] values, int[] starts, int[] indices) {
        this.columns = columns;
        this.labels = labels;
        this.values = values;
        this.starts = starts;
        this.indices = indices;
    }

    void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("shape"), labels.length + " " + columns);
        write(
                folder.resolve("labels"),
                labels.length,
                8,
                (to, at, n) -> to.asDoubleBuffer().put(labels, at, n));
        write(
                folder.resolve("values"),
                values.length,
                8,
                (to, at, n) -> to.asDoubleBuffer().put(values, at, n));
        if (starts.length > 0) {
            write(
                    folder.resolve("starts"),
                    starts.length,
                    4,
                    (to, at, n) -> to.asIntBuffer().put(starts, at, n));
            write(
                    folder.resolve("indices"),
                    indices.length,
                    4,
                    (to, at, n) -> to.asIntBuffer().put(indices, at, n));
        }
    }

    private interface Filler {
        void fill(ByteBuffer buffer, int at, int count);
    }

    private static void write(Path file, int length, int width, Filler filler) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(PIECE * width).order(ByteOrder.LITTLE_ENDIAN);
        try (var out = Files.newOutputStream(file)) {
            for (int at = 0; at < length; at += PIECE) {
                int count = Math.min(PIECE, length - at);
                filler.fill(buffer, at, count);
                out.write(buffer.array(), 0, count * width);
            }
        }
    }

    /** Reads chunk by chunk, so that the process never holds more than the data set. */
    static Dataset read(String name, Path folder) throws IOException {
        String[] shape = Files.readString(folder.resolve("shape")).split(" ");
        int n = Integer.parseInt(shape[0]);
        int d = Integer.parseInt(shape[1]);
        boolean sparse = Files.exists(folder.resolve("starts"));
        List<Chunk> chunks = new ArrayList<>();
        try (Input labels = new Input(folder.resolve("labels"));
                Input values = new Input(folder.resolve("values"));
                Input offsets = sparse ? new Input(folder.resolve("starts")) : null;
                Input indices = sparse ? new Input(folder.resolve("indices")) : null) {
            int[] starts = sparse
                    ? offsets.ints(n + 1)
                    : IntStream.rangeClosed(0, n).map(i -> i * d).toArray();
            for (int from = 0, to = 0; from < n; from = to) {
                int first = starts[from];
                while (to < n && starts[to] - first < RowsBuilder.CHUNK_ENTRIES) {
                    to++;
                }
                int entries = starts[to] - first;
                int[] local =
                        Arrays.stream(starts, from, to + 1).map(k -> k - first).toArray();
                Block block = sparse
                        ? new SparseBlock(to - from, d, local, indices.ints(entries), values.doubles(entries))
                        : new DenseBlock(DMatrixRMaj.wrap(to - from, d, values.doubles(entries)));
                chunks.add(new Chunk(block, labels.doubles(to - from), null, 0));
            }
        }
        return Dataset.of(name, new MemoryExamples(chunks, d));
    }

    private static final class Input implements AutoCloseable {
        private final FileChannel channel;
        private ByteBuffer buffer = ByteBuffer.allocateDirect(0);

        Input(Path file) throws IOException {
            channel = FileChannel.open(file, StandardOpenOption.READ);
        }

        double[] doubles(int count) throws IOException {
            double[] array = new double[count];
            next(count * Double.BYTES).asDoubleBuffer().get(array);
            return array;
        }

        int[] ints(int count) throws IOException {
            int[] array = new int[count];
            next(count * Integer.BYTES).asIntBuffer().get(array);
            return array;
        }

        private ByteBuffer next(int bytes) throws IOException {
            if (buffer.capacity() < bytes) {
                buffer = ByteBuffer.allocateDirect(2 * bytes).order(ByteOrder.LITTLE_ENDIAN);
            }
            buffer.clear().limit(bytes);
            while (buffer.hasRemaining()) {
                if (channel.read(buffer) < 0) {
                    throw new IOException("A cached workload is cut short: delete its folder.");
                }
            }
            return buffer.flip();
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }
}
