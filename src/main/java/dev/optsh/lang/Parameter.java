package dev.optsh.lang;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a catalogue entry.
 *
 * @param types what it takes: any one of these
 * @param fallback its default, or null for a required one; {@code none} means that it may simply be left out
 * @param repeats whether it takes all the positional arguments that remain
 */
public record Parameter(
        String name, List<Type> types, @Nullable Value fallback, boolean repeats) {
    public boolean isRequired() {
        return fallback == null;
    }

    public boolean accepts(Type given) {
        for (Type type : types) {
            if (type.accepts(given)) {
                return true;
            }
        }
        return given == Type.NONE && fallback instanceof Value.None;
    }

    /** What it takes, in a sentence: "a number or a string". */
    public String phrase() {
        List<String> phrases = new ArrayList<>();
        for (Type type : types) {
            // Beside a result, the only other such value is a model that was loaded.
            phrases.add(type == Type.OTHER && types.contains(Type.RESULT) ? "a model" : type.phrase());
        }
        return String.join(" or ", phrases);
    }
}
