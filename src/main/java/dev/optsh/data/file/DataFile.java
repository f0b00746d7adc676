package dev.optsh.data.file;

import dev.optsh.data.Dataset;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.Source;
import dev.optsh.data.StreamExamples;
import dev.optsh.data.file.LoadOptions.FileFormat;
import dev.optsh.data.file.LoadOptions.Missing;
import dev.optsh.linalg.OptshException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads and saves data sets: LIBSVM or delimited text, plain or compressed with gzip, bzip2 or xz. */
public final class DataFile {
    /** A stream's classes and categories are those of its first so many bytes. */
    private static final int STREAM_HEAD_BYTES = 1 << 20;

    private DataFile() {}

    public static Dataset load(Path file) {
        return load(file, new LoadOptions());
    }

    public static Dataset load(Path file, LoadOptions options) {
        return load(file, options, share -> {});
    }

    /** Tells {@code progress} the share read so far, or NaN. An interrupt of the calling thread ends the load. */
    public static Dataset load(Path file, LoadOptions options, DoubleConsumer progress) {
        Path found = FileNames.existing(file);
        Supplier<Input> opener = () -> FileNames.open(found, options.encoding);
        return load(opener.get(), Files.isRegularFile(found) ? opener : null, options, progress);
    }

    /** Reads a pipe, such as standard input, and closes it. */
    public static Dataset load(String name, InputStream bytes, LoadOptions options, DoubleConsumer progress) {
        return load(new Input(name, bytes, 0, options.encoding), null, options, progress);
    }

    /** Writes LIBSVM if the name ends in .libsvm or .svm, else CSV; gives notes on what the format could not hold. */
    public static List<String> save(Dataset data, Path file) {
        RowText text = RowText.of(data, file.toString());
        DataWriter.write(text, file);
        return text.notes();
    }

    private static Dataset load(
            Input input, @Nullable Supplier<Input> reopener, LoadOptions options, DoubleConsumer progress) {
        Pieces pieces = new Pieces(input, options.footer());
        boolean keepOpen = false;
        try {
            Layout layout = survey(pieces, options);
            pieces.skipLines(layout.preamble());
            Source source = options.stream
                    ? stream(pieces, reopener, layout, options)
                    : read(pieces, layout, options, progress);
            Dataset data = prepared(source, options);
            keepOpen = options.stream && reopener == null;
            return data;
        } catch (OutOfMemoryError full) {
            throw Loading.tooLarge(input.name, "more");
        } finally {
            if (!keepOpen) {
                pieces.close();
            }
        }
    }

    /** The data set of rows that have been read, with what the options say of classes and missing numbers. */
    public static Dataset prepared(Source source, LoadOptions options) {
        Dataset data = Dataset.of(Relabelling.apply(source, options));
        if (options.missing == Missing.MEAN) {
            return data.fillMissing();
        }
        if (data.isLabelled()) {
            // Encodes the text columns now, rather than in the first solve's time.
            data.examples();
        }
        return data;
    }

    /** Works out the layout of what lies below the lines that the options skip. */
    static Layout survey(Pieces pieces, LoadOptions options) {
        pieces.skipLines(options.skip);
        Piece head = pieces.head();
        try {
            requireText(head);
            FileFormat format = options.format == null ? formatOf(head) : options.format;
            return format == FileFormat.LIBSVM ? LibsvmLayout.of(head, options) : TableSurvey.layout(head, options);
        } catch (OptshException mistake) {
            throw Piece.moved(mistake, options.skip);
        }
    }

    private static FileFormat formatOf(Piece head) {
        FileFormat named = FileNames.formatOf(head.file);
        return named != null ? named : LibsvmLayout.resembles(head) ? FileFormat.LIBSVM : FileFormat.CSV;
    }

    private static void requireText(Piece head) {
        String start = head.text(0, Math.min(head.length, 512));
        if (start.startsWith("PK\3\4")) {
            throw new OptshException(
                    head.file + " is a spreadsheet or a zip archive", "Save the sheet as CSV, or unpack the archive.");
        }
        if (start.indexOf(0) >= 0 && start.indexOf(0) <= head.lineEnd(0) + 1) {
            throw new OptshException(
                    head.file + " is not UTF-8 text",
                    "Give a CSV or LIBSVM file. If it is one, name its encoding, as in load(…, encoding=\"UTF-16LE\").");
        }
    }

    private static Source read(Pieces pieces, Layout layout, LoadOptions options, DoubleConsumer progress) {
        Loading loading = new Loading(pieces.input.name, layout, options);
        loading.read(pieces, progress);
        return loading.finish();
    }

    private static Source stream(
            Pieces pieces, @Nullable Supplier<Input> reopener, Layout layout, LoadOptions options) {
        String name = pieces.input.name;
        if (options.missing == Missing.MEAN) {
            throw new OptshException(
                    "the means of a stream are not known until it has ended",
                    "Write missing=\"drop\", or leave out stream=true.");
        }
        Rows first = new Rows();
        first.clear();
        try {
            layout.parse(pieces.peek(piece -> piece.length < STREAM_HEAD_BYTES ? 0 : layout.cut(piece)), first);
        } catch (OptshException mistake) {
            throw Piece.moved(mistake, pieces.linesSkipped());
        }
        Loading loading = new Loading(name, layout, options);
        loading.add(first, pieces.linesSkipped());
        Source head = loading.finish();
        Layout settled = layout.settledBy(loading.collector);
        Supplier<Pieces> readings =
                reopener == null ? once(pieces) : again(reopener, pieces.linesSkipped(), options.footer());
        StreamExamples rows = new StreamExamples(
                (MemoryExamples) head.rows(),
                () -> new StreamReader(readings.get(), settled, head.rows().columns()));
        return new Source(name, head.columns(), head.labels(), rows, head.notes(), head.missing());
    }

    private static Supplier<Pieces> once(Pieces pieces) {
        AtomicReference<@Nullable Pieces> unread = new AtomicReference<>(pieces);
        return () -> {
            Pieces taken = unread.getAndSet(null);
            if (taken == null) {
                throw new OptshException(
                        pieces.input.name + " is a pipe, and has been read",
                        "Save it as a file to read it more than once.");
            }
            return taken;
        };
    }

    private static Supplier<Pieces> again(Supplier<Input> reopener, long preamble, int footer) {
        return () -> {
            Pieces pieces = new Pieces(reopener.get(), footer);
            pieces.skipLines(preamble);
            return pieces;
        };
    }

    static OptshException noRows(String name) {
        return new OptshException(name + " has no rows", "Give a CSV or LIBSVM file with at least one row of data.");
    }
}
