package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * A LIBSVM or SVMlight file.
 *
 * @param firstIndex the index of the first feature, unless a lower one turns up
 * @param lowestIndex the lowest index that is allowed
 */
record LibsvmLayout(boolean labelled, int firstIndex, int lowestIndex) implements Layout {
    private static final int LINES_LOOKED_AT = 200;
    private static final int BYTES_LOOKED_AT = 200;

    static LibsvmLayout of(Piece head, LoadOptions options) {
        if (options.label != null
                || options.weight != null
                || !options.drop.isEmpty()
                || !options.text.isEmpty()
                || options.separator != null
                || options.header != null) {
            throw new OptshException(
                    head.file + " is a LIBSVM file: each row starts with its label, and there are no named columns",
                    "Leave out label=, weight=, drop=, text=, separator= and header=. If it is a table, add format=\"csv\".");
        }
        int at = 0;
        while (at < head.length && firstWords(head, at).isEmpty()) {
            at = head.nextLine(at);
        }
        boolean labelled = at == head.length || !isEntry(firstWords(head, at).get(0));
        Integer first = options.firstIndex;
        return first == null ? new LibsvmLayout(labelled, 1, 0) : new LibsvmLayout(labelled, first, first);
    }

    /** Whether some early line is a label, or none, and then mostly entries. */
    static boolean resembles(Piece head) {
        for (int line = 0, at = 0; line < LINES_LOOKED_AT && at < head.length; line++, at = head.nextLine(at)) {
            List<String> words = firstWords(head, at);
            int entries = 0;
            for (String word : words) {
                entries += isEntry(word) ? 1 : 0;
            }
            if (entries == 0 && words.size() == 1 && words.get(0).indexOf(',') > 0) {
                return false;
            }
            if (entries > 1 ? entries >= words.size() - 2 : entries == 1 && isLoneEntry(words)) {
                return true;
            }
        }
        return false;
    }

    /** A row with one entry, as against a table's row with a time of day in it. */
    private static boolean isLoneEntry(List<String> words) {
        String last = words.getLast();
        boolean labelFirst = words.size() == 1 || (words.size() == 2 && !Double.isNaN(Texts.number(words.get(0))));
        return labelFirst && isEntry(last) && last.indexOf(',') < 0 && last.indexOf(';') < 0;
    }

    private static List<String> firstWords(Piece head, int lineStart) {
        int end = lineStart;
        while (end < lineStart + BYTES_LOOKED_AT && !Piece.isLineBreak(head.bytes[end]) && head.bytes[end] != '#') {
            end++;
        }
        List<String> words = new ArrayList<>();
        for (StringTokenizer line = new StringTokenizer(head.text(lineStart, end)); line.hasMoreTokens(); ) {
            words.add(line.nextToken());
        }
        return words;
    }

    private static boolean isEntry(String word) {
        int colon = word.indexOf(':');
        return colon > 0
                && colon == word.lastIndexOf(':')
                && (word.startsWith("qid:") || !Double.isNaN(Texts.number(word.substring(0, colon))));
    }

    @Override
    public long preamble() {
        return 0;
    }

    @Override
    public List<String> notes() {
        return List.of();
    }

    @Override
    public int cut(Piece piece) {
        return piece.lastLineEnd(piece.length);
    }

    @Override
    public void parse(Piece piece, Rows rows) {
        new LibsvmParser(this, piece, rows).parse();
    }

    @Override
    public Collector collector() {
        return new LibsvmCollector(labelled, firstIndex);
    }

    @Override
    public Layout settledBy(Collector head) {
        int first = ((LibsvmCollector) head).firstIndex();
        return new LibsvmLayout(labelled, first, first);
    }
}
