package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.OptshException.Place;
import dev.optsh.view.Text;
import java.io.PrintWriter;
import java.io.StringWriter;

/** The one renderer of errors: the place and cause, the line with a caret, and the cure. */
public final class Diagnostic {
    /** A longer line is cut to this many characters around the caret. */
    private static final int WINDOW = 160;

    private Diagnostic() {}

    /** The message, with no final newline. */
    public static String render(OptshException error, boolean colour) {
        Place place = error.place().orElse(null);
        String where = place == null ? "" : Text.safe(place.file()) + ":" + place.line() + ":" + place.column() + ": ";
        return where
                + red("error:", colour)
                + " "
                + Display.defuse(error.reason())
                + (place == null || place.lineText().isBlank() ? "" : excerpt(place, colour))
                + (error.cure().isEmpty() ? "" : "\n" + Display.defuse(error.cure()))
                + (error instanceof Unforeseen && System.getenv("OPTSH_DEBUG") != null ? stackTrace(error) : "");
    }

    private static String stackTrace(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        return "\n" + trace;
    }

    private static String excerpt(Place place, boolean colour) {
        String line = place.lineText();
        int start = Math.clamp(place.column() - 1, 0, line.length());
        int from = line.length() <= WINDOW ? 0 : Math.max(0, start - WINDOW / 2);
        int to = Math.min(line.length(), from + WINDOW);
        int end = Math.max(start, Math.min(start + place.length(), to));
        String before = (from > 0 ? "…" : "") + visible(line.substring(from, start));
        String marked = visible(line.substring(start, end));
        String after = visible(line.substring(end, to)) + (to < line.length() ? "…" : "");
        String number = Long.toString(place.line());
        return "\n  " + number + " | " + before + marked + after
                + "\n  " + " ".repeat(number.length()) + " | " + " ".repeat(Text.width(before))
                + red("^".repeat(Math.max(1, Text.width(marked))), colour);
    }

    private static String visible(String text) {
        return Text.safe(text.replace("\t", "    "));
    }

    private static String red(String text, boolean colour) {
        return colour ? "\033[1;31m" + text + "\033[0m" : text;
    }
}
