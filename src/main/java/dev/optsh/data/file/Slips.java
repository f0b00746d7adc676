package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.data.file.TableLayout.Field;
import dev.optsh.data.file.TableLayout.Role;
import dev.optsh.linalg.OptshException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Words that would quietly become a category or a class, though they are more likely a slip. */
final class Slips {
    private static final List<String> TOTALS = List.of("total", "totals", "total:", "grand total", "sum");

    /** Among more words than these, such as names, two that are nearly alike mean nothing. */
    private static final int FEW_WORDS = 100;

    private Slips() {}

    /** The words are in order of appearance, and the last row has the one at {@code lastRow}. */
    static void refuse(Field field, List<String> words, int lastRow, LoadOptions options) {
        String name = Texts.quoted(field.name());
        if (!options.vouchesForLastRows()
                && lastRow == words.size() - 1
                && TOTALS.contains(words.get(lastRow).toLowerCase(Locale.ROOT))) {
            throw new OptshException(
                    "the last row has " + Texts.quoted(words.get(lastRow)) + " in column " + name
                            + ", so it seems to sum up the others",
                    Totals.cure(1, options));
        }
        refuseTwins(field, words, options);
    }

    static void refuseTwins(Field field, List<String> words, LoadOptions options) {
        String name = Texts.quoted(field.name());
        String keep = "write load(…, text=" + name + ").";
        boolean label = field.role() == Role.LABEL;
        if (words.size() > FEW_WORDS || (label && !(options.newLabels.isEmpty() && options.renamings.isEmpty()))) {
            return;
        }
        Map<String, String> seen = new HashMap<>();
        for (String word : words) {
            String twin =
                    seen.put(Texts.loosely(word.endsWith(".") ? word.substring(0, word.length() - 1) : word), word);
            if (twin != null) {
                String both = Texts.listed(List.of(twin, word));
                throw new OptshException(
                        "column " + name + " has two spellings of what may be one " + (label ? "class: " : "category: ")
                                + both,
                        (label ? "Join them with labels=[[" + both + "]]" : "Spell them alike")
                                + ". If they do differ, " + keep);
            }
        }
    }
}
