package dev.optsh.data.file;

import dev.optsh.data.Limits;
import dev.optsh.linalg.OptshException;
import java.util.Arrays;
import java.util.function.ToIntFunction;

/** Cuts an input into pieces that can be parsed apart. */
final class Pieces implements AutoCloseable {
    /** Small enough for a piece and its rows to stay in a core's own cache. */
    private static final int PIECE_BYTES = 1 << 18;

    /** Enough to tell a title from a header from the rows, however long the lines are. */
    private static final int HEAD_LINES = 16;

    final Input input;
    private byte[] carried = {};
    private boolean ended;
    private int footer;
    private long linesSkipped;

    /** The last {@code footer} lines that are not blank will be in no piece. */
    Pieces(Input input, int footer) {
        this.input = input;
        this.footer = footer;
    }

    /** How many lines lie above the next piece, as long as none has been taken. */
    long linesSkipped() {
        return linesSkipped;
    }

    boolean isAtEnd() {
        return ended && carried.length == 0;
    }

    /** Fills the piece up to where {@code cut} says that its last whole row ends, or 0 if it has none; false at the end. */
    boolean next(Piece piece, ToIntFunction<Piece> cut) {
        int filled = carried.length;
        piece.reserve(filled);
        System.arraycopy(carried, 0, piece.bytes, 0, filled);
        for (int capacity = Math.max(PIECE_BYTES, 2 * filled); ; capacity *= 2) {
            if (!ended) {
                piece.reserve(capacity);
                filled += input.read(piece.bytes, filled, capacity - filled);
                ended = filled < capacity;
            }
            piece.endAt(filled);
            // Any lines at the end may prove to be the footer, so they wait for the next piece.
            piece.length = piece.startOfLast(footer);
            piece.last = ended;
            if (ended) {
                filled = piece.length;
                footer = 0;
            }
            int end = ended ? filled : cut.applyAsInt(piece);
            if (end > 0 || ended) {
                carried = Arrays.copyOfRange(piece.bytes, end, filled);
                piece.endAt(end);
                return end > 0;
            }
            if (filled >= Limits.LINE_BYTES) {
                throw new OptshException(
                        input.name + " has a row of more than " + (Limits.LINE_BYTES >> 20) + " MB",
                        "Check that it is a text file with a row on each line, and that no quote is left open.");
            }
        }
    }

    /** The next piece, which stays unread. */
    Piece peek(ToIntFunction<Piece> cut) {
        Piece piece = new Piece(input.name);
        next(piece, cut);
        unread(piece, 0);
        return piece;
    }

    /** The first lines, which stay unread. The last of them may end within a quoted cell. */
    Piece head() {
        return peek(piece -> {
            int end = piece.lastLineEnd(piece.length);
            return piece.startOfLine(HEAD_LINES) < end || piece.length >= Limits.LINE_BYTES / 8 ? end : 0;
        });
    }

    void skipLines(long count) {
        Piece piece = new Piece(input.name);
        for (long goal = linesSkipped + count;
                linesSkipped < goal && next(piece, all -> all.lastLineEnd(all.length)); ) {
            int at = 0;
            for (; linesSkipped < goal && at < piece.length; linesSkipped++) {
                at = piece.nextLine(at);
            }
            unread(piece, at);
        }
    }

    private void unread(Piece piece, int from) {
        byte[] bytes = Arrays.copyOfRange(piece.bytes, from, piece.length + carried.length);
        System.arraycopy(carried, 0, bytes, piece.length - from, carried.length);
        if (ended) {
            carried = bytes;
        } else {
            input.unread(bytes, 0, bytes.length);
            carried = new byte[0];
        }
    }

    @Override
    public void close() {
        input.close();
    }
}
