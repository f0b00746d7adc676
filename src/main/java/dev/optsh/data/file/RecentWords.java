package dev.optsh.data.file;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The codes of a piece's recent text cells, by their bytes: a category that comes again need not become a string. */
final class RecentWords {
    private static final int SLOT_BITS = 11;

    private record Word(int column, int start, int end, int code) {}

    private final byte[] text;
    private final ByteBuffer words;
    private final Word[] slots = new Word[1 << SLOT_BITS];

    RecentWords(Piece piece) {
        this.text = piece.bytes;
        this.words = piece.words();
    }

    /** The code of a like cell of the column, or −1. */
    int code(int column, int start, int end) {
        Word word = slots[slot(column, start, end)];
        return word != null && word.column == column && Arrays.equals(text, word.start, word.end, text, start, end)
                ? word.code
                : -1;
    }

    void put(int column, int start, int end, int code) {
        slots[slot(column, start, end)] = new Word(column, start, end, code);
    }

    /** Hashes the cell's first eight bytes and its last eight. */
    private int slot(int column, int start, int end) {
        int length = end - start;
        long bytes = length < Long.BYTES
                ? words.getLong(start) & ((1L << (Byte.SIZE * length)) - 1)
                : 31 * words.getLong(start) + words.getLong(end - Long.BYTES);
        return (int) (((bytes + ((long) column << 20)) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    }
}
