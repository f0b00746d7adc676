package dev.optsh.data.file;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.optsh.linalg.OptshException;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;

/** How a table's rows are split into cells: at a separator outside double quotes. A space stands for any run of blanks. */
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

    /** Splits the piece from {@code start} on. With blanks as the separator, the handler must ignore empty, unquoted cells. */
    <T> CsvReader<T> reader(Piece piece, int start, CsvCallbackHandler<T> handler, boolean lenient) {
        byte[] bytes = isBlanks() ? withoutTabs(piece) : piece.bytes;
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .skipEmptyLines(false)
                .allowUnclosedQuote(lenient)
                // This takes the library's slower parser, which a piece with no quotes does not need.
                .trimWhitespacesAroundQuotes(!isBlanks() && piece.contains('"'))
                .build(
                        handler,
                        new InputStreamReader(
                                new ByteArrayInputStream(bytes, start, piece.length - start),
                                StandardCharsets.UTF_8.newDecoder()));
    }

    private static byte[] withoutTabs(Piece piece) {
        if (!piece.contains('\t')) {
            return piece.bytes;
        }
        byte[] bytes = piece.bytes.clone();
        for (int k = 0; k < piece.length; k++) {
            bytes[k] = bytes[k] == '\t' ? (byte) ' ' : bytes[k];
        }
        return bytes;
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

    /** An error about a cell, counted from 0, of the row that starts on a line of the piece, counted from 1. */
    OptshException error(String reason, String cure, Piece piece, long line, int cell) {
        int start = cellStart(piece, piece.startOfLine(line - 1), cell);
        return piece.error(reason, cure, start, cellEnd(piece, start));
    }

    private int cellStart(Piece piece, int rowStart, int cell) {
        int at = pastPadding(piece, rowStart);
        for (int k = 0; k < cell; k++) {
            int end = cellEnd(piece, at);
            if (Piece.isLineBreak(piece.bytes[end])) {
                return end;
            }
            at = pastPadding(piece, end + 1);
        }
        return at;
    }

    /** The separator or line break that ends the cell starting at {@code start}. */
    private int cellEnd(Piece piece, int start) {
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

    private int pastPadding(Piece piece, int from) {
        int at = from;
        while (piece.bytes[at] == ' ' || (piece.bytes[at] == '\t' && separator != '\t')) {
            at++;
        }
        return at;
    }
}
