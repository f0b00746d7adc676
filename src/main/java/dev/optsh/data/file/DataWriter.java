package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.RemoteExamples;
import dev.optsh.data.StreamExamples;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Parallel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes rows to a file. Chunks become text on all cores. */
final class DataWriter {
    /** About so many cells are turned into text by one task, and so many tasks run before their text is written. */
    private static final int TASK_CELLS = 1 << 17;

    private static final int TASKS = 16;

    private DataWriter() {}

    static void write(RowText text, Path file) {
        if (text.rows() instanceof RemoteExamples) {
            throw new OptshException(
                    "rows that are spread over a cluster cannot be saved as one file",
                    "Save them from a script, as a folder.");
        }
        AtomicFile.write(file, out -> {
            out.write(text.header().getBytes(StandardCharsets.UTF_8));
            if (text.rows() instanceof StreamExamples stream) {
                try (StreamExamples.Reader reader = stream.open()) {
                    for (Chunk chunk = reader.next(); chunk != null; chunk = reader.next()) {
                        write(List.of(chunk), text, file, out);
                    }
                }
            } else {
                write(((MemoryExamples) text.rows()).chunks(), text, file, out);
            }
        });
    }

    /** A sparse chunk may be far longer as text, so the tasks are slices of chunks. */
    private static void write(List<Chunk> chunks, RowText text, Path file, OutputStream out) throws IOException {
        int most = Math.max(1, TASK_CELLS / Math.max(1, text.rowCells()));
        List<Slice> slices = new ArrayList<>();
        for (Chunk chunk : chunks) {
            for (int from = 0; from < chunk.rows(); from += most) {
                slices.add(new Slice(chunk, from, Math.min(chunk.rows(), from + most)));
            }
        }
        for (int done = 0; done < slices.size(); done += TASKS) {
            if (Thread.currentThread().isInterrupted()) {
                throw FileNames.interrupted(file.toString());
            }
            List<Slice> batch = slices.subList(done, Math.min(slices.size(), done + TASKS));
            for (byte[] bytes : Parallel.map(
                    batch.size(), k -> text.lines().of(batch.get(k).rows()).getBytes(StandardCharsets.UTF_8))) {
                out.write(bytes);
            }
        }
    }

    private record Slice(Chunk chunk, int from, int to) {
        Chunk rows() {
            Chunk rows = chunk.select(IntStream.range(from, to).toArray());
            return new Chunk(rows.x(), rows.y(), rows.weights(), chunk.firstRow() + from);
        }
    }
}
