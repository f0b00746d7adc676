package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How a table's rows are split into cells: at a separator outside double quotes. A space stands for any run of blanks. It
 * works on the bytes in place, since a CSV library, which decodes and copies them first, takes twice as long over numbers.
 */
record Dialect(char separator) implements Serializable {
    boolean isBlanks() {
        return separator == ' ';
    }

    /** The separator in a sentence. */
    String name() {
        return switch (separator) {
            case ' ' -> "spaces";
            case '\t' -> "tabs";
            case ',' -> "commas";
            case ';' -> "semicolons";
            default -> "\"" + separator + "\"";
        };
    }

    /** Where the piece's last whole row ends, or 0. A line break within quotes ends none. */
    int cut(Piece piece) {
        int limit = piece.lastLineEnd(piece.length);
        if (!piece.contains('"')) {
            return limit;
        }
        int rowEnd = 0;
        for (int at = cellEnd(piece, 0); at < limit; at = cellEnd(piece, at + 1)) {
            rowEnd = Piece.isLineBreak(piece.bytes[at]) ? at + 1 : rowEnd;
        }
        return rowEnd;
    }

    /** An error about a cell, counted from 0, of the row that starts at {@code rowStart}. */
    OptshException error(String reason, String cure, Piece piece, int rowStart, int cell) {
        int start = pastPadding(piece, rowStart);
        for (int k = 0; k < cell; k++) {
            int end = cellEnd(piece, start);
            start = Piece.isLineBreak(piece.bytes[end]) ? end : pastPadding(piece, end + 1);
        }
        return piece.error(reason, cure, start, cellEnd(piece, start));
    }

    /** Where the cell after the one that ends at {@code end} starts, past its padding; −1 if the row has no more. */
    int nextCell(Piece piece, int end) {
        if (Piece.isLineBreak(piece.bytes[end])) {
            return -1;
        }
        int start = pastPadding(piece, end + 1);
        return isBlanks() && Piece.isLineBreak(piece.bytes[start]) ? -1 : start;
    }

    /** What a cell says, without its quotes and padding; null if its quotes do not pair up. */
    static @Nullable String text(Piece piece, int start, int end) {
        String cell = piece.text(start, end);
        if (piece.bytes[start] != '"') {
            return Texts.tidy(cell);
        }
        String quoted = cell.trim();
        if (quoted.length() < 2 || !quoted.endsWith("\"")) {
            return null;
        }
        String inner = quoted.substring(1, quoted.length() - 1);
        return inner.replace("\"\"", "").contains("\"") ? null : Texts.tidy(inner.replace("\"\"", "\""));
    }

    /** The separator or line break that ends the cell starting at {@code start}. */
    int cellEnd(Piece piece, int start) {
        byte[] bytes = piece.bytes;
        int at = pastPadding(piece, start);
        // A doubled quote closes the text and opens it again.
        while (bytes[at] == '"') {
            do {
                at++;
            } while (at < piece.length && bytes[at] != '"');
            at = Math.min(at + 1, piece.length);
        }
        while (bytes[at] != separator && !Piece.isLineBreak(bytes[at]) && !(isBlanks() && bytes[at] == '\t')) {
            at++;
        }
        return at;
    }

    int pastPadding(Piece piece, int from) {
        int at = from;
        while (piece.bytes[at] == ' ' || (piece.bytes[at] == '\t' && separator != '\t')) {
            at++;
        }
        return at;
    }
}
