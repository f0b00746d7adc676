package dev.optsh.data;

import dev.optsh.linalg.OptshException;
import java.util.List;
import java.util.Map;

/**
 * Rows as they were read: one number for each of the {@code columns}, before text is encoded or anything transformed.
 *
 * @param notes what the reader skipped or assumed
 * @param missing for each column that lacks some numbers, by name, the error for using it unfilled
 */
public record Source(
        String name,
        Columns columns,
        Labels labels,
        Examples rows,
        List<String> notes,
        Map<String, OptshException> missing) {
    public Source {
        notes = List.copyOf(notes);
        missing = Map.copyOf(missing);
    }

    /** Rows with nothing skipped and nothing missing. */
    public Source(String name, Columns columns, Labels labels, Examples rows) {
        this(name, columns, labels, rows, List.of(), Map.of());
    }

    /** Rows that are numbers throughout, known by position. */
    public static Source of(String name, Examples rows) {
        return new Source(name, new Columns.Plain(rows.columns()), Labels.numbers("y", rows), rows);
    }

    Source with(String newName, Examples newRows) {
        return new Source(newName, columns, labels, newRows, notes, missing);
    }

    /** If these rows were loaded without a label and have the named column, the same rows labelled by it. */
    Source labelledBy(String label) {
        if (labels.kind() != Labels.Kind.NONE
                || missing.containsKey(label)
                || !(columns instanceof Columns.Table table
                        && table.header()
                        && table.names().contains(label))) {
            return this;
        }
        int j = table.names().indexOf(label);
        Examples labelled = rows.map(rows.columns(), chunk -> {
            double[] y = new double[chunk.rows()];
            for (int i = 0; i < y.length; i++) {
                y[i] = chunk.x().row(i)[j];
            }
            return new Chunk(chunk.x(), y, chunk.weights(), chunk.firstRow());
        });
        Column column = table.columns().get(j);
        Labels found = new Labels(label, column.isText() ? Labels.Kind.TEXT : Labels.Kind.NUMBERS, column.categories());
        return new Source(name, columns, found, labelled, notes, missing);
    }
}
