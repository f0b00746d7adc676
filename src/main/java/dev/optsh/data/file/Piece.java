package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.linalg.OptshException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Some whole lines of a file, as UTF-8. A newline always follows the last byte, so a parser needs no other bound. */
final class Piece {
    /** Room after the text, for that newline and for reading eight bytes at a time. */
    private static final int PADDING = 32;

    final String file;
    byte[] bytes = new byte[PADDING];
    int length;

    /** Whether the file ends with it. */
    boolean last;

    Piece(String file) {
        this.file = file;
    }

    void reserve(int capacity) {
        if (bytes.length < capacity + PADDING) {
            bytes = Arrays.copyOf(bytes, capacity + PADDING);
        }
    }

    void endAt(int end) {
        length = end;
        bytes[end] = '\n';
    }

    static boolean isLineBreak(int b) {
        return b == '\n' || b == '\r';
    }

    int lineEnd(int from) {
        int at = from;
        while (!isLineBreak(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The start of the line after the one that {@code from} is in. */
    int nextLine(int from) {
        int end = lineEnd(from);
        return Math.min(length, end + (bytes[end] == '\r' && bytes[end + 1] == '\n' ? 2 : 1));
    }

    /** Where a line starts, counting from 0. */
    int startOfLine(long line) {
        int at = 0;
        for (long k = 0; k < line && at < length; k++) {
            at = nextLine(at);
        }
        return at;
    }

    /** The end of the last line that is surely whole before {@code limit}, or 0. */
    int lastLineEnd(int limit) {
        // A carriage return at the very end may be the first half of a line break.
        int at = limit > 0 && bytes[limit - 1] == '\r' ? limit - 1 : limit;
        while (at > 0 && !isLineBreak(bytes[at - 1])) {
            at--;
        }
        return at;
    }

    /** Where the last so many lines start, not counting blank ones; 0 if there are no more than those. */
    int startOfLast(int lines) {
        int at = length;
        for (int left = lines; left > 0 && at > 0; ) {
            do {
                at--;
            } while (at > 0 && !isLineBreak(bytes[at - 1]));
            left -= isBlank(at) ? 0 : 1;
        }
        return at;
    }

    /** How many lines from there on are not blank. */
    int filledLinesFrom(int lineStart) {
        int lines = 0;
        for (int at = lineStart; at < length; at = nextLine(at)) {
            lines += isBlank(at) ? 0 : 1;
        }
        return lines;
    }

    /** A spreadsheet writes a blank row as its separators. */
    private boolean isBlank(int lineStart) {
        int at = lineStart;
        while (" \t,;|".indexOf(bytes[at]) >= 0) {
            at++;
        }
        return isLineBreak(bytes[at]);
    }

    boolean contains(char ascii) {
        return count(ascii) > 0;
    }

    /** How many line breaks there are, where CR LF is one. */
    int countLines() {
        int lines = count('\n');
        if (contains('\r')) {
            for (int at = 0; at < length; at++) {
                lines += bytes[at] == '\r' && (bytes[at + 1] != '\n' || at + 1 == length) ? 1 : 0;
            }
        }
        return lines;
    }

    /** Counts eight bytes at a time: adding 0x7F sets the top bit of every byte that is not 0. */
    private int count(char ascii) {
        ByteBuffer words = words();
        long pattern = 0x0101010101010101L * ascii;
        long low = 0x7F7F7F7F7F7F7F7FL;
        int count = 0;
        int at = 0;
        for (; at + Long.BYTES <= length; at += Long.BYTES) {
            long difference = words.getLong(at) ^ pattern;
            count += Long.bitCount(~(((difference & low) + low) | difference | low));
        }
        for (; at < length; at++) {
            count += bytes[at] == ascii ? 1 : 0;
        }
        return count;
    }

    /** The bytes, to be read eight at a time. */
    ByteBuffer words() {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    /** Refuses bytes that are not UTF-8. */
    void requireUtf8(int end) {
        ByteBuffer unread = ByteBuffer.wrap(bytes, 0, end);
        if (StandardCharsets.UTF_8
                .newDecoder()
                .decode(unread, CharBuffer.allocate(end), true)
                .isError()) {
            throw error(
                    "this is not UTF-8 text",
                    "Name the file's encoding, as in load(…, encoding=\"windows-1252\").",
                    unread.position(),
                    unread.position() + 1);
        }
    }

    /** An error about a range of bytes. Its line counts from this piece's first: see {@link #moved}. */
    OptshException error(String reason, String cure, int from, int to) {
        long line = 1;
        int start = 0;
        for (; lineEnd(start) < from && nextLine(start) <= from; start = nextLine(start)) {
            line++;
        }
        int end = lineEnd(start);
        int first = Math.min(from, end);
        int column = text(start, first).length() + 1;
        int width = Math.max(1, text(first, Math.max(first, Math.min(to, end))).length());
        return new OptshException(
                reason, cure, new OptshException.Place(file, line, column, width, Texts.printable(text(start, end))));
    }

    /** A piece's error, with its line counted from the top of the file. */
    static OptshException moved(OptshException error, long linesBefore) {
        return error.place()
                .map(at -> new OptshException(
                        error.reason(),
                        error.cure(),
                        new OptshException.Place(
                                at.file(), at.line() + linesBefore, at.column(), at.length(), at.lineText())))
                .orElse(error);
    }
}
