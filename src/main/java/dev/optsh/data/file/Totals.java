package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.data.file.TableLayout.Field;
import dev.optsh.data.file.TableLayout.Role;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.List;

/** Watches for a row near the end of a table that adds up the rows above it, whatever it is called. */
final class Totals {
    private static final int MOST_COLUMNS = 8;

    /** Means and the like may stand under the totals. */
    private static final int LAST_ROWS = 4;

    private static final int FEWEST_ROWS = 4;

    /** A spreadsheet adds up the numbers that it holds, and writes them rounded. */
    private static final double TOLERANCE = 1e-3;

    private final List<Sum> sums = new ArrayList<>();
    private final int width;
    private long rowCount;

    /** The latest row that looked like totals, counted from 1, and a column in which it did. */
    private long suspect;

    private String column = "";

    private static final class Sum {
        final String column;

        /** In a stored row; −1 for the label. */
        final int place;

        double total;
        double largest;

        Sum(String column, int place) {
            this.column = column;
            this.place = place;
        }

        /** Tells whether the number was the total so far, and larger than chance would let it be. */
        boolean add(double number) {
            double size = Math.abs(number);
            boolean isTotal = size > 2 * largest && Math.abs(number - total) <= TOLERANCE * size;
            if (!Double.isNaN(number)) {
                total += number;
                largest = size > largest ? size : largest;
            }
            return isTotal;
        }
    }

    Totals(TableLayout layout) {
        int place = 0;
        for (Field field : layout.fields()) {
            boolean feature = field.role() == Role.FEATURE;
            if (!field.text() && (field.role() == Role.LABEL || (feature && sums.size() < MOST_COLUMNS))) {
                sums.add(new Sum(field.name(), feature ? place : -1));
            }
            place += feature ? 1 : 0;
        }
        this.width = place;
    }

    void add(Rows rows) {
        for (int i = 0; i < rows.count; i++) {
            rowCount++;
            int matches = 0;
            for (Sum sum : sums) {
                boolean isTotal = sum.add(sum.place < 0 ? rows.labels[i] : rows.values[i * width + sum.place]);
                // One column may match by chance.
                if (isTotal && ++matches == Math.min(2, sums.size()) && rowCount > FEWEST_ROWS) {
                    suspect = rowCount;
                    column = sum.column;
                }
            }
        }
    }

    void refuse(LoadOptions options) {
        long fromEnd = rowCount - suspect + 1;
        if (suspect > 0 && fromEnd <= LAST_ROWS && !options.vouchesForLastRows()) {
            throw new OptshException(
                    (fromEnd == 1 ? "the last row" : "the first of the last " + fromEnd + " rows")
                            + " seems to sum up the others, as in column " + Texts.quoted(column),
                    cure(fromEnd, options));
        }
    }

    static String cure(long rows, LoadOptions options) {
        return "End the table above it: load(…, footer=" + (options.footer() + rows) + ")."
                + (options.footer() > 0 ? "" : " If it is a row like any other, write footer=0.");
    }
}
