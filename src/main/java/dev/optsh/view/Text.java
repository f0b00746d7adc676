package dev.optsh.view;

import dev.optsh.linalg.Numbers;

/** Small pieces of wording and layout that every view shares. */
public final class Text {
    /** Prose is wrapped here, whatever the terminal, so that a script's output is the same everywhere. */
    private static final int LINE = 100;

    private Text() {}

    /** A user's text on one line, with everything that a terminal or an XML parser would act on made visible. */
    public static String safe(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            safe.append(Character.isISOControl(c) || reorders || c >= 0xFFFE ? '\uFFFD' : c);
        }
        return safe.toString();
    }

    public static String duration(double seconds) {
        return seconds < 0.9995
                ? Numbers.rounded(seconds * 1000, seconds < 0.1 ? 2 : 3) + " ms"
                : Numbers.brief(seconds) + " s";
    }

    /** A share with one decimal, which says 100% only of all. */
    public static String percent(double share) {
        long tenths = Math.min(Math.round(share * 1000), share < 1 ? 999 : 1000);
        return tenths == 1000 ? "100%" : tenths / 10 + "." + tenths % 10 + "%";
    }

    public static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    public static int width(String text) {
        return text.codePointCount(0, text.length());
    }

    /** At most so many characters, the last an ellipsis if some are cut. */
    public static String shortened(String text, int width) {
        return width(text) <= width ? text : text.substring(0, text.offsetByCodePoints(0, width - 1)) + "…";
    }

    /** The lead and then the text, whose further lines hang under its first. */
    public static String hanging(String lead, String text) {
        return hanging(lead, text, LINE);
    }

    public static String hanging(String lead, String text, int line) {
        String indent = "\n" + " ".repeat(width(lead));
        StringBuilder lines = new StringBuilder(lead);
        String before = "";
        for (String paragraph : text.split("\n", -1)) {
            lines.append(before);
            before = indent;
            int used = 0;
            for (String word : safe(paragraph).split(" ", -1)) {
                if (used > 0) {
                    boolean fits = width(lead) + used + 1 + width(word) <= line;
                    lines.append(fits ? " " : indent);
                    used = fits ? used + 1 : 0;
                }
                lines.append(word);
                used += width(word);
            }
        }
        return lines.toString();
    }
}
