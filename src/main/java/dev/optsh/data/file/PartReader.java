package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.Dataset;
import dev.optsh.data.Examples;
import dev.optsh.data.Texts;
import dev.optsh.linalg.OptshException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.function.LongSupplier;

/** Reads the parts of some like files apart, on any machine, by the layout of the first file. */
public final class PartReader implements Serializable {
    private static final long serialVersionUID = 1;

    /** A part's rows, in its own numbering until {@link Outline#into} gives them that of the whole. */
    public record Part(Outline outline, List<Chunk> chunks) implements Serializable {}

    private final LoadOptions options;
    private final Layout layout;
    private final String header;
    private final boolean cuts;

    /** Works out the layout from the start of a file, and closes it. */
    public PartReader(String name, InputStream bytes, LoadOptions options) {
        this.options = options;
        try (Pieces pieces = new Pieces(new Input(name, bytes, 0, options.encoding), options.footer())) {
            this.layout = DataFile.survey(pieces, options);
            this.header = header(pieces);
            this.cuts = pieces.input.isPlain() && !hasQuotedBreak(pieces.head());
        }
    }

    /** Skips the lines above the rows, and gives the last if it is a header. */
    private String header(Pieces pieces) {
        boolean named = layout instanceof TableLayout table && table.header();
        pieces.skipLines(layout.preamble() - (named ? 1 : 0));
        Piece head = pieces.head();
        pieces.skipLines(named ? 1 : 0);
        return named ? head.text(0, head.lineEnd(0)).replace("\"", "").strip() : "";
    }

    private boolean hasQuotedBreak(Piece head) {
        return layout instanceof TableLayout
                && head.text(0, head.length)
                        .lines()
                        .anyMatch(line -> line.chars().filter(c -> c == '"').count() % 2 == 1);
    }

    /** Whether a file may be cut at any line break: not so if it is compressed, or has them within cells. */
    public boolean cutsAtLines() {
        return cuts;
    }

    /**
     * Reads some whole lines of a file, and closes them.
     *
     * @param linesBefore how many lines of the file lie above them; it is asked only for an error's place
     */
    public Part read(String name, InputStream lines, boolean startsFile, boolean endsFile, LongSupplier linesBefore) {
        try (Pieces pieces = new Pieces(new Input(name, lines, 0, options.encoding), endsFile ? options.footer() : 0)) {
            if (startsFile) {
                pieces.skipLines(options.skip);
                if (!header(pieces).equals(header)) {
                    throw new OptshException(
                            name + " does not have the first file's header, " + Texts.quoted(header),
                            "Give every file the same columns in the same order, or load them apart.");
                }
            }
            Loading loading = new Loading(name, layout, options);
            loading.read(pieces, share -> {});
            return loading.part();
        } catch (OptshException mistake) {
            throw Piece.moved(mistake, linesBefore.getAsLong());
        }
    }

    /** The data set of all parts' rows, once they are in the whole's numbering. */
    public Dataset join(String name, Outline whole, Examples rows) {
        if (layout instanceof TableLayout table) {
            whole.refuseSlips(table);
        }
        return DataFile.prepared(whole.source(name, rows, layout, options), options);
    }
}
