package dev.optsh.data.file;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import dev.optsh.data.Limits;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first rows of a table, blank ones aside, as one dialect splits them. */
record Sample(Piece head, Dialect dialect, List<Line> lines) {
    private static final int MOST_FAULTS = 20;

    /** What a cell holds, whichever the decimal mark. */
    enum Kind {
        NUMBER,
        MISSING,
        WORD
    }

    /** A row, and the line that it starts on, counted from 1. */
    record Line(long number, List<String> cells, List<Kind> kinds) {
        int width() {
            return cells.size();
        }

        int count(Kind kind) {
            int count = 0;
            for (Kind each : kinds) {
                count += each == kind ? 1 : 0;
            }
            return count;
        }

        /** How many words hold a mark that may be the true separator. */
        int unsplitWords() {
            int count = 0;
            for (int c = 0; c < width(); c++) {
                String cell = cells.get(c);
                count += kind(c) == Kind.WORD && (cell.contains(",") || cell.contains(";") || cell.contains("\t"))
                        ? 1
                        : 0;
            }
            return count;
        }

        /** The width without any empty cells at the end. */
        int filledWidth() {
            int width = width();
            while (cells.get(width - 1).isEmpty()) {
                width--;
            }
            return width;
        }

        String cell(int index) {
            return index < width() ? cells.get(index) : "";
        }

        Kind kind(int index) {
            return index < width() ? kinds.get(index) : Kind.MISSING;
        }
    }

    static Sample of(Piece head, Dialect dialect, int most, List<String> na) {
        List<Line> lines = new ArrayList<>();
        for (int start = 0, before = 0, faults = 0;
                start < head.length && lines.size() < most && faults < MOST_FAULTS;
                faults++) {
            Handler handler = new Handler(dialect, na, before);
            try {
                for (Line line : dialect.reader(head, start, handler, true)) {
                    if (!String.join("", line.cells).isEmpty() && lines.add(line) && lines.size() == most) {
                        break;
                    }
                }
                break;
            } catch (CsvParseException | UncheckedIOException malformed) {
                // Stray quotes make a line one word: harmless in a title, and in a row the parser will report them.
                before = handler.line();
                int at = head.startOfLine(before - 1);
                lines.add(new Line(before, List.of(head.text(at, head.lineEnd(at)) + " "), List.of(Kind.WORD)));
                start = head.nextLine(at);
            }
        }
        return new Sample(head, dialect, lines);
    }

    /** The commonest width among the later rows, which are the least likely to be titles. Of equals, the earliest. */
    int width() {
        Map<Integer, Integer> counts = new HashMap<>();
        int best = 0;
        for (Line line : lines.subList(lines.size() > 8 ? lines.size() / 2 : 0, lines.size())) {
            int count = counts.getOrDefault(line.width(), 0) + (line.cell(0).startsWith("#") ? 1 : 2);
            counts.put(line.width(), count);
            int most = counts.getOrDefault(best, 0);
            best = count > most || (count == most && best == 1) ? line.width() : best;
        }
        return best;
    }

    /** How much this looks like a table: the share of rows with the usual width, plus their share of numbers, less that of unsplit words. */
    double score() {
        int width = width();
        double rows = 0;
        double numbers = 0;
        for (Line line : lines) {
            if (line.width() == width) {
                rows++;
                numbers += line.count(Kind.NUMBER) - line.unsplitWords();
            }
        }
        return width < 2 ? 0 : 1 + rows / lines.size() + numbers / (rows * width);
    }

    OptshException error(String reason, String cure, Line line, int cell) {
        return dialect.error(reason, cure, head, line.number, cell);
    }

    void requireFewColumns() {
        if (width() > Limits.TABLE_COLUMNS) {
            throw new OptshException(
                    head.file + " has more than " + Numbers.count(Limits.TABLE_COLUMNS) + " columns",
                    "Save rows this wide in the LIBSVM format.");
        }
    }

    private static final class Handler extends AbstractBaseCsvCallbackHandler<Line> {
        private final Dialect dialect;
        private final List<String> na;
        private final int linesBefore;
        private List<String> cells = new ArrayList<>();
        private List<Kind> kinds = new ArrayList<>();

        Handler(Dialect dialect, List<String> na, int linesBefore) {
            this.linesBefore = linesBefore;
            this.dialect = dialect;
            this.na = na;
        }

        @Override
        protected void handleField(int index, char[] chars, int at, int length, boolean quoted) {
            if ((length > 0 || quoted || !dialect.isBlanks()) && cells.size() <= Limits.TABLE_COLUMNS) {
                String cell = Texts.tidy(new String(chars, at, length));
                cells.add(cell);
                kinds.add(kind(cell));
            }
        }

        /** The line on which the current row starts. */
        int line() {
            return linesBefore + (int) Math.max(1, getStartingLineNumber());
        }

        private Kind kind(String cell) {
            if (na.contains(cell) || Cells.isMissingNumber(cell)) {
                return Kind.MISSING;
            }
            return Cells.isNumber(cell) ? Kind.NUMBER : Kind.WORD;
        }

        @Override
        protected Line buildRecord() {
            Line line = new Line(line(), cells, kinds);
            cells = new ArrayList<>();
            kinds = new ArrayList<>();
            return line;
        }
    }
}
