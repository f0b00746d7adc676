package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.data.file.Sample.Kind;
import dev.optsh.data.file.Sample.Line;
import dev.optsh.data.file.TableLayout.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Columns that can be read, but seldom mean as features what their owner takes them to mean. */
final class Doubts {
    private static final List<String> ROW_NUMBERS = List.of("id", "index", "unnamed: 0", "row", "rowid", "no", "nr");
    private static final List<String> ID_ENDINGS = List.of("_id", " id", "Id", "ID");

    /** More than so many different texts that are full of digits are hardly categories. */
    private static final int FEW = 3;

    private Doubts() {}

    /** A note on a feature column, from the table's first rows; null if nothing about it is doubtful. */
    static @Nullable String about(Field field, int column, List<Line> rows) {
        Set<String> cells = new HashSet<>();
        for (Line row : rows) {
            if (row.kind(column) != Kind.MISSING) {
                cells.add(row.cell(column));
            }
        }
        String name = Texts.quoted(field.name());
        int figures = 0;
        int whole = 0;
        String code = null;
        for (String cell : cells) {
            int digits = digits(cell);
            figures += digits > 0 && 3 * digits >= cell.length() ? 1 : 0;
            whole += digits == cell.length() ? 1 : 0;
            code = digits == cell.length() && digits > 2 && cell.startsWith("0") ? cell : code;
        }
        if (field.text()) {
            return figures > FEW && 2 * figures > cells.size()
                    ? "column " + name + " looks like dates, codes or amounts, and is read as categories: write drop="
                            + name + " to leave it out, or text=" + name + " if that is meant"
                    : null;
        }
        if (whole == cells.size() && whole > FEW && namesAnId(field.name())) {
            return "column " + name + " is a feature; if its numbers are only names, write drop=" + name;
        }
        return code == null || whole < cells.size()
                ? null
                : "column " + name + " is read as numbers; if " + Texts.quoted(code) + " is a code, write text=" + name;
    }

    private static int digits(String cell) {
        int count = 0;
        for (int k = 0; k < cell.length(); k++) {
            count += cell.charAt(k) >= '0' && cell.charAt(k) <= '9' ? 1 : 0;
        }
        return count;
    }

    private static boolean namesAnId(String name) {
        boolean id = ROW_NUMBERS.contains(name.toLowerCase(Locale.ROOT));
        for (String ending : ID_ENDINGS) {
            id |= name.endsWith(ending);
        }
        return id;
    }
}
