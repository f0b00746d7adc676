package dev.optsh.data;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A column of a table: numbers if it has no categories, else text, which becomes one feature for each category. A cell is
 * stored as its number, NaN if that is missing, or as the index of its category.
 */
public record Column(String name, List<String> categories) implements Serializable {
    /** The category of a text cell that is missing. */
    public static final String MISSING = "";

    private static final Set<String> MISSING_SPELLINGS =
            Set.of(MISSING, "?", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "-nan", "null", "\\n");

    public Column {
        categories = List.copyOf(categories);
    }

    public static Column numbers(String name) {
        return new Column(name, List.of());
    }

    /** Whether the cell is one of the usual spellings of a missing value, in any letter case. */
    public static boolean isMissing(String cell) {
        return cell.length() <= 4 && MISSING_SPELLINGS.contains(cell.toLowerCase(Locale.ROOT));
    }

    public boolean isText() {
        return !categories.isEmpty();
    }

    public int features() {
        return Math.max(1, categories.size());
    }
}
