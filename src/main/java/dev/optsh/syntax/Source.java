package dev.optsh.syntax;

import dev.optsh.linalg.OptshException.Place;

/** A script's text, with the name that messages give it. */
public record Source(String name, String text) {
    /** The line and column of the characters from {@code start} up to {@code end}. */
    public Place place(int start, int end) {
        int lineStart = text.lastIndexOf('\n', start - 1) + 1;
        int lineEnd = lineStart;
        while (lineEnd < text.length() && text.charAt(lineEnd) != '\n' && !text.startsWith("\r\n", lineEnd)) {
            lineEnd++;
        }
        int line = 1;
        for (int at = text.indexOf('\n'); at >= 0 && at < lineStart; at = text.indexOf('\n', at + 1)) {
            line++;
        }
        int length = Math.max(1, Math.min(end, lineEnd) - start);
        return new Place(name, line, start - lineStart + 1, length, text.substring(lineStart, lineEnd));
    }
}
