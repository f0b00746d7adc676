package dev.optsh.view;

import dev.optsh.data.Texts;
import java.util.ArrayList;
import java.util.List;

/** Named columns of cells, under a title that may be empty. */
public record Table(String title, List<String> columns, List<List<Cell>> rows) {
    /** A longer table shows its two ends. */
    private static final int MOST_ROWS = 120;

    private static final int END_ROWS = 10;

    public Table {
        for (List<Cell> row : rows) {
            if (row.size() != columns.size()) {
                throw new IllegalArgumentException(row.size() + " cells under " + columns);
            }
        }
    }

    public static Builder of(String title, String... columns) {
        return new Builder(title, List.of(columns));
    }

    public List<Cell> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }

    /** The table without the columns that have nothing in them. */
    public Table compact() {
        List<Integer> kept = new ArrayList<>();
        for (int j = 0; j < columns.size(); j++) {
            if (rows.isEmpty()
                    || column(j).stream().anyMatch(cell -> !cell.exact().isEmpty())) {
                kept.add(j);
            }
        }
        return new Table(
                title,
                kept.stream().map(columns::get).toList(),
                rows.stream().map(row -> kept.stream().map(row::get).toList()).toList());
    }

    /** Aligned columns, words to the left and numbers to the right, with no final newline. */
    public String text() {
        List<List<Cell>> shown = new ArrayList<>();
        shown.add(columns.stream().map(Cell::text).toList());
        boolean cut = rows.size() > MOST_ROWS;
        shown.addAll(cut ? rows.subList(0, END_ROWS) : rows);
        shown.addAll(cut ? rows.subList(rows.size() - END_ROWS, rows.size()) : List.of());

        int[] widths = new int[columns.size()];
        boolean[] numeric = new boolean[columns.size()];
        for (List<Cell> row : shown) {
            for (int j = 0; j < widths.length; j++) {
                widths[j] = Math.max(widths[j], Text.width(row.get(j).shown()));
                numeric[j] |= row.get(j) instanceof Cell.Quantity;
            }
        }

        List<String> lines = new ArrayList<>();
        for (List<Cell> row : shown) {
            StringBuilder line = new StringBuilder();
            for (int j = 0; j < widths.length; j++) {
                String cell = row.get(j).shown();
                line.append("  ").append(numeric[j] ? Text.padLeft(cell, widths[j]) : Text.padRight(cell, widths[j]));
            }
            lines.add(line.toString().stripTrailing());
        }
        if (cut) {
            lines.add(1 + END_ROWS, "  … " + Texts.counted(rows.size() - 2L * END_ROWS, "more row"));
        }
        return (title.isEmpty() ? "" : Text.hanging("", title) + "\n\n") + String.join("\n", lines);
    }

    /** Collects the rows. */
    public static final class Builder {
        private final String title;
        private final List<String> columns;
        private final List<List<Cell>> rows = new ArrayList<>();

        private Builder(String title, List<String> columns) {
            this.title = title;
            this.columns = new ArrayList<>(columns);
        }

        public Builder row(Cell... cells) {
            rows.add(new ArrayList<>(List.of(cells)));
            return this;
        }

        /** Adds a column after the others. */
        public Builder column(String name) {
            columns.add(name);
            return this;
        }

        /** Adds a cell to the last row. */
        public Builder cell(Cell cell) {
            rows.getLast().add(cell);
            return this;
        }

        public Table build() {
            return new Table(
                    title, List.copyOf(columns), rows.stream().map(List::copyOf).toList());
        }
    }
}
