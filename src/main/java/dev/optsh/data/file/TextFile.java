package dev.optsh.data.file;

import dev.optsh.data.Limits;
import dev.optsh.linalg.OptshException;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads a file that is no data set as data sets are read: decompressed, and without a byte-order mark. */
public final class TextFile {
    private static final int PIECE = 1 << 16;

    private TextFile() {}

    /** The text of its first so many bytes. */
    public static String start(Path file, int bytes) {
        try (Input input = FileNames.open(file, null)) {
            byte[] start = new byte[bytes];
            return new String(start, 0, input.read(start, 0, bytes), StandardCharsets.UTF_8);
        }
    }

    /** All of its text, which may fill a gigabyte or an eighth of the heap. */
    public static String read(Path file) {
        long most = Math.min(1_000_000_000, Runtime.getRuntime().maxMemory() / 8);
        try (Input input = FileNames.open(file, null)) {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            byte[] piece = new byte[PIECE];
            for (int length = PIECE; length == PIECE; ) {
                length = input.read(piece, 0, PIECE);
                text.write(piece, 0, length);
                if (text.size() > most) {
                    throw new OptshException(
                            input.name + " holds more than the " + Limits.megabytes((double) most)
                                    + " of text that can be read at once",
                            "Check that it is the right file; up to 1,000 MB, " + Limits.MORE_MEMORY + ".");
                }
            }
            return text.toString(StandardCharsets.UTF_8);
        }
    }
}
