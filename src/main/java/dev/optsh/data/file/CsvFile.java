package dev.optsh.data.file;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Writes tables as CSV. Text that a spreadsheet would run as a formula gets an apostrophe, which {@code load} removes. */
public final class CsvFile {
    private CsvFile() {}

    /** Writes atomically, with tabs between the cells if the name ends in .tsv. */
    public static void write(Path file, List<String> header, Iterable<? extends List<String>> rows) {
        AtomicFile.write(file, out -> {
            try (CsvWriter writer = writer(file, out)) {
                writeRow(writer, header);
                for (List<String> row : rows) {
                    writeRow(writer, row);
                }
            }
        });
    }

    static CsvWriter writer(Path file, OutputStream out) {
        return CsvWriter.builder()
                .fieldSeparator(FileNames.formatEnding(file.toString()).equals("tsv") ? '\t' : ',')
                .lineDelimiter(LineDelimiter.LF)
                .build(out);
    }

    static void writeRow(CsvWriter writer, List<String> cells) {
        String[] safe = new String[cells.size()];
        for (int c = 0; c < safe.length; c++) {
            safe[c] = Cells.defuse(cells.get(c));
        }
        writer.writeRecord(safe);
    }
}
