package dev.optsh.data;

import dev.optsh.linalg.Numbers;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Text from a user's file: made fit for comparing, and for a message. */
public final class Texts {
    private static final int LONGEST = 60;
    private static final int MOST = 12;

    private Texts() {}

    /** The cell without its padding, and with each accent, space and full-width character in its one usual form. */
    public static String tidy(String cell) {
        for (int k = 0; k < cell.length(); k++) {
            if (cell.charAt(k) > '~') {
                char[] chars = Normalizer.normalize(cell, Normalizer.Form.NFC).toCharArray();
                for (int at = 0; at < chars.length; at++) {
                    char c = chars[at];
                    chars[at] = Character.isSpaceChar(c) ? ' ' : c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c;
                }
                return new String(chars).trim();
            }
        }
        return cell.trim();
    }

    /** What is left of a name without its letter case and word breaks: {@code Body Mass} meets {@code body_mass}. */
    public static String loosely(String name) {
        return tidy(name).toLowerCase(Locale.ROOT).replace(" ", "").replace("_", "");
    }

    /** Maps a text to its place among the names; failing that, to the only name that it meets loosely; else to −1. */
    public static ToIntFunction<String> indexer(List<String> names) {
        Map<String, Integer> exact = new HashMap<>();
        Map<String, Integer> loose = new HashMap<>();
        for (int k = 0; k < names.size(); k++) {
            exact.put(names.get(k), k);
            loose.merge(loosely(names.get(k)), k, (first, second) -> -1);
        }
        return text -> {
            Integer place = exact.get(text);
            return place != null ? place : loose.getOrDefault(loosely(text), -1);
        };
    }

    /** The text with each control character, which a terminal might obey, as a blank or a replacement character. */
    public static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int k = 0; k < chars.length; k++) {
            if (Character.isISOControl(chars[k])) {
                chars[k] = Character.isWhitespace(chars[k]) ? ' ' : '\uFFFD';
            }
        }
        return new String(chars);
    }

    /** The text as a script would spell it, cut short if it is long. */
    public static String quoted(String text) {
        String cut = text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
        return '"' + printable(cut).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** The first few of the texts, quoted, with commas between. */
    public static String listed(List<String> texts) {
        List<String> shown = new ArrayList<>();
        for (String text : texts.subList(0, Math.min(MOST, texts.size()))) {
            shown.add(quoted(text));
        }
        int rest = texts.size() - shown.size();
        return String.join(", ", shown) + (rest > 0 ? " and " + Numbers.count(rest) + " more" : "");
    }

    /** {@code 1 row}, {@code 1,200 rows}. */
    public static String counted(long count, String noun) {
        return Numbers.count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** The finite number that the text spells in decimal, else NaN. */
    public static double number(String text) {
        for (int k = 0; k < text.length(); k++) {
            if ("0123456789+-.eE".indexOf(text.charAt(k)) < 0) {
                return Double.NaN;
            }
        }
        try {
            double number = Double.parseDouble(text);
            return Double.isFinite(number) ? number + 0.0 : Double.NaN;
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }
}
