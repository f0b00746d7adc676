package dev.optsh.data.file;

import dev.optsh.data.Limits;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Parses one piece of a LIBSVM file: lines of {@code label [qid:n] index:value … [# comment]}. */
final class LibsvmParser {
    private static final String FORM = "Write each row as a label and then index:value pairs, as in: +1 3:0.5 7:2.";

    private final LibsvmLayout layout;
    private final Piece piece;
    private final byte[] text;
    private final ByteBuffer words;
    private final Decimals decimals;
    private final Rows rows;
    private int at;
    private int entries;

    LibsvmParser(LibsvmLayout layout, Piece piece, Rows rows) {
        this.layout = layout;
        this.piece = piece;
        this.text = piece.bytes;
        this.words = piece.words();
        this.decimals = new Decimals(piece, '.');
        this.rows = rows;
        // An entry takes at least four bytes.
        rows.reserveValues(piece.length / 4 + 1);
        rows.indices = rows.indices.length == rows.values.length ? rows.indices : new int[rows.values.length];
    }

    void parse() {
        while (at < piece.length) {
            skipBlanks();
            if (!endsRow(text[at])) {
                row();
            }
            at = piece.nextLine(at);
            rows.lines++;
        }
    }

    private void row() {
        int lineStart = at;
        int first = entries;
        double label = layout.labelled() ? label() : 0;
        skipBlanks();
        if (text[at] == 'q' && piece.text(at, wordEnd(at)).startsWith("qid:")) {
            at = wordEnd(at);
            skipBlanks();
        }
        boolean plain = true;
        for (int previous = -1; !endsRow(text[at]); entries++) {
            int index = index();
            double value = value();
            rows.indices[entries] = index;
            rows.values[entries] = value;
            plain &= index > previous && value != 0;
            previous = index;
            skipBlanks();
        }
        if (entries > first) {
            endEntries(lineStart, first, plain);
        }
        rows.endRow(label, 1, entries);
    }

    private void endEntries(int lineStart, int first, boolean plain) {
        if (!plain) {
            sort(lineStart, first);
        }
        rows.lowestIndex = Math.min(rows.lowestIndex, rows.indices[first]);
        rows.highestIndex = Math.max(rows.highestIndex, rows.indices[entries - 1]);
        if (rows.lowestIndex < layout.lowestIndex()) {
            throw entryError(
                    "index 0, where indices were taken to start at 1",
                    "Say that they start at 0: load(…, first_index=0).",
                    lineStart,
                    0,
                    1);
        }
        if (!plain) {
            int end = entries;
            entries = first;
            for (int k = first; k < end; k++) {
                rows.indices[entries] = rows.indices[k];
                rows.values[entries] = rows.values[k];
                entries += rows.values[k] == 0 ? 0 : 1;
            }
        }
    }

    private double label() {
        int start = at;
        double label = number();
        if (Double.isFinite(label)) {
            return label;
        }
        String word = piece.text(start, wordEnd(start));
        if (word.indexOf(':') > 0) {
            throw wordError(start, "this row has no label, and the first row has one", FORM);
        }
        throw wordError(
                start,
                "the label " + Texts.quoted(word) + " is not a finite number",
                word.indexOf(',') > 0
                        ? "Give each row one label, with a point for its decimals. If this is a table, add format=\"csv\"."
                        : "Give each row a number as its label. Lines above the rows can be passed over with skip=.");
    }

    private int index() {
        int start = at;
        long bytes = words.getLong(start);
        int count = Decimals.leadingDigits(bytes);
        long index = Decimals.append(0, bytes, count);
        int p = start + count;
        for (int digit; (digit = text[p] - '0') >= 0 && digit <= 9 && index <= Limits.FEATURES; p++) {
            index = 10 * index + digit;
        }
        if (text[p] != ':' || p == start || index > Limits.FEATURES) {
            throw badIndex(start, index);
        }
        at = p + 1;
        return (int) index;
    }

    private OptshException badIndex(int start, long index) {
        String word = piece.text(start, wordEnd(start));
        int colon = word.indexOf(':');
        if (colon > 0 && index > Limits.FEATURES) {
            return wordError(
                    start,
                    "the index " + Texts.quoted(word.substring(0, colon)) + " is past the limit of "
                            + Numbers.count(Limits.FEATURES),
                    "Number the features from 1 without large gaps, or hash them into a smaller range.");
        }
        return colon > 0
                ? wordError(
                        start, Texts.quoted(word.substring(0, colon)) + " is no index: a whole number, 0 or more", FORM)
                : wordError(start, Texts.quoted(word) + " is not an index:value pair", FORM);
    }

    private double value() {
        int start = at;
        double value = number();
        if (!Double.isFinite(value)) {
            String word = piece.text(start, wordEnd(start));
            throw wordError(
                    start,
                    word.isEmpty()
                            ? "this entry has no value"
                            : "the value " + Texts.quoted(word) + " is not a finite number",
                    word.indexOf(',') >= 0
                            ? "Write decimals with a point, and set entries apart with spaces."
                            : "Put a number straight after the colon, or leave the entry out for 0.");
        }
        return value;
    }

    /** Reads a word as a number, or gives NaN. */
    private double number() {
        double number = decimals.read(at);
        at = decimals.end();
        return endsWord(text[at]) ? number : Double.NaN;
    }

    private void sort(int lineStart, int first) {
        long[] order = new long[entries - first];
        for (int k = 0; k < order.length; k++) {
            order[k] = (long) rows.indices[first + k] << Integer.SIZE | k;
        }
        Arrays.sort(order);
        double[] values = Arrays.copyOfRange(rows.values, first, entries);
        for (int k = 0; k < order.length; k++) {
            int index = (int) (order[k] >> Integer.SIZE);
            if (k > 0 && index == rows.indices[first + k - 1]) {
                throw entryError(
                        "index " + index + " stands twice in this row",
                        "Keep one of the two, or add them up.",
                        lineStart,
                        index,
                        2);
            }
            rows.indices[first + k] = index;
            rows.values[first + k] = values[(int) order[k]];
        }
    }

    /** An error at the given occurrence of an index in a row that has been read. */
    private OptshException entryError(String reason, String cure, int lineStart, int index, int occurrence) {
        int seen = 0;
        for (at = lineStart; !endsRow(text[at]); at = wordEnd(at), skipBlanks()) {
            String word = piece.text(at, wordEnd(at));
            if (Texts.number(word.substring(0, Math.max(0, word.indexOf(':')))) == index && ++seen == occurrence) {
                break;
            }
        }
        return wordError(at, reason, cure);
    }

    private OptshException wordError(int start, String reason, String cure) {
        return piece.error(reason, cure, start, wordEnd(start));
    }

    private void skipBlanks() {
        while (text[at] == ' ' || text[at] == '\t') {
            at++;
        }
    }

    private int wordEnd(int from) {
        int end = from;
        while (!endsWord(text[end])) {
            end++;
        }
        return end;
    }

    private static boolean endsWord(int b) {
        return b == ' ' || b == '\t' || endsRow(b);
    }

    private static boolean endsRow(int b) {
        return b <= '#' && (Piece.isLineBreak(b) || b == '#');
    }
}
