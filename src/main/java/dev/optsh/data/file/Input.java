package dev.optsh.data.file;

import dev.optsh.linalg.OptshException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** The text of a file or a pipe as UTF-8 bytes: decompressed, and without a byte-order mark. */
final class Input implements AutoCloseable {
    private static final int MAGIC = 6;
    private static final String UTF8_MARK = "\u00EF\u00BB\u00BF";

    final String name;
    private final long size;
    private final Counting raw;
    private InputStream text;
    private boolean plain;

    /** {@code size} is that of the raw bytes, or 0 where it is unknown. */
    Input(String name, InputStream bytes, long size, @Nullable String encoding) {
        this.name = name;
        this.size = size;
        this.raw = new Counting(bytes);
        this.text = raw;
        try {
            decompress();
            decode(encoding);
        } catch (IOException failure) {
            close();
            throw unreadable(failure);
        }
    }

    private void decompress() throws IOException {
        String magic = peek();
        if (magic.startsWith("\u001F\u008B")) {
            text = new GZIPInputStream(text, 1 << 16);
        } else if (magic.startsWith("BZh") && magic.endsWith("1A")) {
            text = Compressed.open("bzip2", text);
        } else if (magic.startsWith("\u00FD7zXZ")) {
            text = Compressed.open("xz", text);
        }
        plain = text instanceof PushbackInputStream;
    }

    private void decode(@Nullable String encoding) throws IOException {
        String mark = peek();
        if (mark.startsWith(UTF8_MARK)) {
            text.readNBytes(UTF8_MARK.length());
        } else if (mark.startsWith("\u00FF\u00FE") || mark.startsWith("\u00FE\u00FF")) {
            text = Transcoded.open(text, StandardCharsets.UTF_16);
        } else if (encoding != null && !encoding.equals(StandardCharsets.UTF_8.name())) {
            text = Transcoded.open(text, Charset.forName(encoding));
        }
        plain &= text instanceof PushbackInputStream;
    }

    /** Whether the raw bytes are the text. */
    boolean isPlain() {
        return plain;
    }

    /** The next few bytes, one to a character, which stay unread. */
    private String peek() throws IOException {
        PushbackInputStream in = new PushbackInputStream(text, MAGIC);
        text = in;
        byte[] bytes = in.readNBytes(MAGIC);
        in.unread(bytes);
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    /** Reads as many bytes as asked for, or fewer at the end. */
    int read(byte[] into, int at, int length) {
        try {
            return text.readNBytes(into, at, length);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    /** Puts bytes back, to be read first. */
    void unread(byte[] bytes, int from, int to) {
        text = new SequenceInputStream(new ByteArrayInputStream(bytes, from, to - from), text);
    }

    /** The share that has been read, or NaN. */
    double progress() {
        return size == 0 ? Double.NaN : Math.min(1, (double) raw.count / (double) size);
    }

    private OptshException unreadable(IOException failure) {
        if (failure instanceof CharacterCodingException) {
            return new OptshException(name + " is not in the encoding given", "Name its own: load(…, encoding=…).");
        }
        String cause = failure instanceof EOFException ? "it ends too soon" : String.valueOf(failure.getMessage());
        return new OptshException(
                "cannot read " + name + ": " + cause, "Check that the file is whole; if not, fetch or write it again.");
    }

    @Override
    public void close() {
        try {
            raw.close();
            text.close();
        } catch (IOException harmless) {
            // Nothing was written, so nothing is lost.
        }
    }

    private static final class Counting extends FilterInputStream {
        long count;

        Counting(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            int read = in.read(into, at, length);
            count += Math.max(0, read);
            return read;
        }

        /** Never 0: gzip would take that for the end, and drop the members still to come down a pipe. */
        @Override
        public int available() {
            return 1;
        }
    }

    /** A class apart, like the next, so that a plain file loads none of the library. */
    private static final class Compressed {
        private Compressed() {}

        static InputStream open(String kind, InputStream in) throws CompressorException {
            return new CompressorStreamFactory(true).createCompressorInputStream(kind, new BufferedInputStream(in));
        }
    }

    private static final class Transcoded {
        private Transcoded() {}

        static InputStream open(InputStream in, Charset charset) throws IOException {
            return ReaderInputStream.builder()
                    .setReader(new InputStreamReader(in, charset.newDecoder()))
                    .setCharset(StandardCharsets.UTF_8)
                    .get();
        }
    }
}
