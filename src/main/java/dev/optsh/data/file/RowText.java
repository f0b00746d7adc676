package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.Column;
import dev.optsh.data.Columns;
import dev.optsh.data.Dataset;
import dev.optsh.data.Examples;
import dev.optsh.data.Labels;
import dev.optsh.data.Standardize;
import dev.optsh.data.Storage;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * A data set as the text of a file that loads as the same numbers.
 *
 * @param rowCells about how many numbers a row's line holds
 * @param notes what the format cannot hold
 */
public record RowText(Examples rows, String header, Lines lines, int rowCells, List<String> notes) {
    /** Spells a chunk's rows. It may run on another machine. */
    @FunctionalInterface
    public interface Lines extends Serializable {
        String of(Chunk chunk);
    }

    /** LIBSVM if the file's name ends in .libsvm or .svm, else CSV. */
    public static RowText of(Dataset data, String file) {
        return FileNames.formatOf(file) == LoadOptions.FileFormat.LIBSVM ? libsvm(data) : csv(data, file);
    }

    /** A table with no transform keeps its text columns; any other data set is written as its features. */
    private static RowText csv(Dataset data, String file) {
        boolean asRead = data.preparation().transforms().isEmpty()
                && !data.isBalanced()
                && data.preparation().columns().equals(data.source().columns());
        List<Column> columns = asRead && data.source().columns() instanceof Columns.Table table
                ? table.columns()
                : data.columns().stream().map(Column::numbers).toList();
        Examples rows = asRead ? data.source().rows() : data.examples();
        Labels labels = data.source().labels();
        List<String> header = new ArrayList<>(columns.stream().map(Column::name).toList());
        boolean weighted = rows.isWeighted();
        if (weighted) {
            header.add(unused("weight", header));
        }
        if (data.isLabelled()) {
            header.add(unused(labels.column(), header));
        }
        String name = data.name();
        boolean labelled = data.isLabelled();
        Lines lines = chunk -> {
            if (chunk.x().columns() > columns.size()) {
                throw new OptshException(
                        name + " grows wider than its first rows", "Save it as .libsvm, or leave out stream=true.");
            }
            List<List<String>> table = new ArrayList<>();
            for (int i = 0; i < chunk.rows(); i++) {
                List<String> cells = cells(columns, chunk.x().row(i));
                if (weighted) {
                    cells.add(Numbers.exact(chunk.weight(i)));
                }
                if (labelled) {
                    cells.add(labels.name(chunk.y()[i]));
                }
                table.add(cells);
            }
            return CsvFile.text(file, table);
        };
        return new RowText(rows, CsvFile.text(file, List.of(header)), lines, columns.size(), List.of());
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

    private static RowText libsvm(Dataset data) {
        Examples rows = data.examples();
        if (rows.isWeighted()) {
            throw new OptshException(
                    "a LIBSVM file cannot hold the rows' weights", "Save as .csv, or leave out the weights.");
        }
        Labels labels = data.source().labels();
        boolean signs = !labels.isNumeric() && labels.classes().size() == 2;
        int first = data.preparation().columns() instanceof Columns.Numbered numbered ? numbered.firstIndex() : 1;
        boolean centred = data.preparation().transforms().stream().anyMatch(Standardize.class::isInstance);
        Lines lines = chunk -> {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < chunk.rows(); i++) {
                text.append(Numbers.exact(signs ? 2 * chunk.y()[i] - 1 : chunk.y()[i]));
                appendEntries(chunk, i, first, text);
                text.append('\n');
            }
            return text.toString();
        };
        String note = data.isLabelled()
                ? "LIBSVM labels are numbers: " + Texts.listed(labels.classes()) + " became "
                        + (signs ? "-1 and 1" : "0, 1, …")
                : "these rows have no label, so each was written with 0";
        return new RowText(rows, "", lines, centred ? data.d() : 1, labels.isNumeric() ? List.of() : List.of(note));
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
}
