package dev.optsh.data.file;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Writes tables as CSV. Text that a spreadsheet would run as a formula gets an apostrophe, which {@code load} removes. */
public final class CsvFile {
    private CsvFile() {}

    /** Writes atomically, with tabs between the cells if the name ends in .tsv. */
    public static void write(Path file, List<String> header, Iterable<? extends List<String>> rows) {
        AtomicFile.write(file, out -> {
            try (CsvWriter writer = format(file.toString()).build(out)) {
                writeRow(writer, header);
                for (List<String> row : rows) {
                    writeRow(writer, row);
                }
            }
        });
    }

    /** Some rows as a file of that name would hold them. */
    public static String text(String file, List<List<String>> rows) {
        StringWriter text = new StringWriter();
        try (CsvWriter writer = format(file).build(text)) {
            rows.forEach(cells -> writeRow(writer, cells));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static CsvWriter.CsvWriterBuilder format(String file) {
        return CsvWriter.builder()
                .fieldSeparator(FileNames.formatEnding(file).equals("tsv") ? '\t' : ',')
                .lineDelimiter(LineDelimiter.LF);
    }

    private static void writeRow(CsvWriter writer, List<String> cells) {
        String[] safe = new String[cells.size()];
        for (int c = 0; c < safe.length; c++) {
            safe[c] = Cells.defuse(cells.get(c));
        }
        writer.writeRecord(safe);
    }
}
