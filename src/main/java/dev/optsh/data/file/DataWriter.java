package dev.optsh.data.file;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.optsh.data.Chunk;
import dev.optsh.data.Column;
import dev.optsh.data.Columns;
import dev.optsh.data.Dataset;
import dev.optsh.data.Examples;
import dev.optsh.data.Labels;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.Standardize;
import dev.optsh.data.Storage;
import dev.optsh.data.StreamExamples;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Parallel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes a data set's rows so that they load as the same numbers. Chunks become text on all cores. */
final class DataWriter {
    /** About so many cells are turned into text by one task, and so many tasks run before their text is written. */
    private static final int TASK_CELLS = 1 << 17;

    private static final int TASKS = 16;

    private DataWriter() {}

    /** A table with no transform keeps its text columns; any other data set is written as its features. */
    static List<String> csv(Dataset data, Path file) {
        boolean asRead = data.preparation().transforms().isEmpty()
                && !data.isBalanced()
                && data.preparation().columns().equals(data.source().columns());
        List<Column> columns = asRead && data.source().columns() instanceof Columns.Table table
                ? table.columns()
                : data.columns().stream().map(Column::numbers).toList();
        Examples rows = asRead ? data.source().rows() : data.examples();
        Labels labels = data.source().labels();
        List<String> header = new ArrayList<>(columns.stream().map(Column::name).toList());
        boolean weighted = isWeighted(rows);
        if (weighted) {
            header.add(unused("weight", header));
        }
        if (data.isLabelled()) {
            header.add(unused(labels.column(), header));
        }
        AtomicFile.write(file, out -> {
            out.write(csvText(file, List.of(header)));
            writeRows(rows, columns.size(), file, out, chunk -> {
                if (chunk.x().columns() > columns.size()) {
                    throw new OptshException(
                            data.name() + " grows wider than its first rows",
                            "Save it as .libsvm, or leave out stream=true.");
                }
                List<List<String>> lines = new ArrayList<>();
                for (int i = 0; i < chunk.rows(); i++) {
                    List<String> cells = cells(columns, chunk.x().row(i));
                    if (weighted) {
                        cells.add(Numbers.exact(chunk.weight(i)));
                    }
                    if (data.isLabelled()) {
                        cells.add(labels.name(chunk.y()[i]));
                    }
                    lines.add(cells);
                }
                return csvText(file, lines);
            });
        });
        return List.of();
    }

    private static String unused(String name, List<String> header) {
        return header.contains(name) ? unused(name + "_", header) : name;
    }

    private static List<String> cells(List<Column> columns, double[] row) {
        List<String> cells = new ArrayList<>();
        for (int c = 0; c < row.length; c++) {
            if (columns.get(c).isText()) {
                cells.add(columns.get(c).categories().get((int) row[c]));
            } else {
                cells.add(Double.isNaN(row[c]) ? Column.MISSING : Numbers.exact(row[c]));
            }
        }
        return cells;
    }

    private static byte[] csvText(Path file, List<List<String>> lines) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (CsvWriter writer = CsvFile.writer(file, text)) {
            lines.forEach(cells -> CsvFile.writeRow(writer, cells));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toByteArray();
    }

    static List<String> libsvm(Dataset data, Path file) {
        Examples rows = data.examples();
        if (isWeighted(rows)) {
            throw new OptshException(
                    "a LIBSVM file cannot hold the rows' weights", "Save as .csv, or leave out the weights.");
        }
        Labels labels = data.source().labels();
        boolean signs = !labels.isNumeric() && labels.classes().size() == 2;
        int first = data.preparation().columns() instanceof Columns.Numbered numbered ? numbered.firstIndex() : 1;
        boolean centred = data.preparation().transforms().stream().anyMatch(Standardize.class::isInstance);
        AtomicFile.write(
                file,
                out -> writeRows(rows, centred ? data.d() : 1, file, out, chunk -> {
                    StringBuilder text = new StringBuilder();
                    for (int i = 0; i < chunk.rows(); i++) {
                        text.append(Numbers.exact(signs ? 2 * chunk.y()[i] - 1 : chunk.y()[i]));
                        appendEntries(chunk, i, first, text);
                        text.append('\n');
                    }
                    return text.toString().getBytes(StandardCharsets.US_ASCII);
                }));
        if (labels.isNumeric()) {
            return List.of();
        }
        return List.of(
                data.isLabelled()
                        ? "LIBSVM labels are numbers: " + Texts.listed(labels.classes()) + " became "
                                + (signs ? "-1 and 1" : "0, 1, …")
                        : "these rows have no label, so each was written with 0");
    }

    /** The very first row names the last index, and any index 0, even for a 0: a reader learns the width from them. */
    private static void appendEntries(Chunk chunk, int row, int first, StringBuilder text) {
        Block x = chunk.x();
        boolean top = chunk.firstRow() + row == 0;
        Block.EntryConsumer append = (j, value) -> {
            if (value != 0 || (top && (j + first == 0 || j == x.columns() - 1))) {
                text.append(' ').append(j + first).append(':').append(Numbers.exact(value));
            }
        };
        if (top) {
            Storage.dense(chunk.select(new int[] {row}).x()).forEach(0, append);
        } else {
            x.forEach(row, append);
        }
    }

    private static boolean isWeighted(Examples rows) {
        return (rows instanceof StreamExamples stream ? stream.head() : inMemory(rows)).isWeighted();
    }

    private static MemoryExamples inMemory(Examples rows) {
        if (rows instanceof MemoryExamples memory) {
            return memory;
        }
        throw new OptshException(
                "rows that are spread over a cluster cannot be saved as one file", "Run this part without --spark.");
    }

    private static void writeRows(
            Examples rows, int rowCells, Path file, OutputStream out, Function<Chunk, byte[]> text) throws IOException {
        if (rows instanceof StreamExamples stream) {
            try (StreamExamples.Reader reader = stream.open()) {
                for (Chunk chunk = reader.next(); chunk != null; chunk = reader.next()) {
                    writeChunks(List.of(chunk), rowCells, file, out, text);
                }
            }
        } else {
            writeChunks(inMemory(rows).chunks(), rowCells, file, out, text);
        }
    }

    /** A sparse chunk may be far longer as text, so the tasks are slices of chunks. */
    private static void writeChunks(
            List<Chunk> chunks, int rowCells, Path file, OutputStream out, Function<Chunk, byte[]> text)
            throws IOException {
        int most = Math.max(1, TASK_CELLS / Math.max(1, rowCells));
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
            for (byte[] bytes :
                    Parallel.map(batch.size(), k -> text.apply(batch.get(k).rows()))) {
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
