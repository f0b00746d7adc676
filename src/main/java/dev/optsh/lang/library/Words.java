package dev.optsh.lang.library;

import dev.optsh.data.Texts;
import dev.optsh.lang.Operand;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Arguments that are one of a few words. */
final class Words {
    private Words() {}

    /** The constant that a string names in lower case.  */
    static <E extends Enum<E>> E choice(Operand operand, Class<E> type) {
        String given = operand.string();
        List<String> words = Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = words.indexOf(given.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw operand.error(
                    operand.role() + " cannot be " + Texts.quoted(given), "Give one of " + Texts.listed(words) + ".");
        }
        return type.getEnumConstants()[index];
    }
}
