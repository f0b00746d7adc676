package dev.optsh.data.file;

import dev.optsh.data.Limits;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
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

    /** A row, and where it starts: on which line, counted from 1, and at which byte. */
    record Line(long number, int start, List<String> cells, List<Kind> kinds) {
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
        long number = 1;
        for (int start = 0, faults = 0; start < head.length && lines.size() < most && faults < MOST_FAULTS; ) {
            List<String> cells = new ArrayList<>();
            int end = split(head, dialect, start, cells);
            if (end < 0) {
                // Stray quotes make a line one word: harmless in a title, and in a row the parser will report them.
                end = head.lineEnd(start);
                lines.add(new Line(number, start, List.of(head.text(start, end) + " "), List.of(Kind.WORD)));
                faults++;
            } else if (!String.join("", cells).isEmpty()) {
                lines.add(new Line(number, start, cells, kinds(cells, na)));
            }
            for (int next = head.nextLine(end); start < next; start = head.nextLine(start)) {
                number++;
            }
        }
        return new Sample(head, dialect, lines);
    }

    /** Adds a row's cells to the list, and gives where the last one ends; −1 if its quotes do not pair up. */
    private static int split(Piece head, Dialect dialect, int rowStart, List<String> cells) {
        int end = rowStart;
        for (int at = dialect.pastPadding(head, rowStart); at >= 0; at = dialect.nextCell(head, end)) {
            end = dialect.cellEnd(head, at);
            String cell = Dialect.text(head, at, end);
            if (cell == null) {
                return -1;
            }
            if (cells.size() <= Limits.TABLE_COLUMNS) {
                cells.add(cell);
            }
        }
        return end;
    }

    private static List<Kind> kinds(List<String> cells, List<String> na) {
        List<Kind> kinds = new ArrayList<>();
        for (String cell : cells) {
            boolean missing = na.contains(cell) || Cells.isMissingNumber(cell);
            kinds.add(missing ? Kind.MISSING : Cells.isNumber(cell) ? Kind.NUMBER : Kind.WORD);
        }
        return kinds;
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
        return dialect.error(reason, cure, head, line.start, cell);
    }

    void requireFewColumns() {
        if (width() > Limits.TABLE_COLUMNS) {
            throw new OptshException(
                    head.file + " has more than " + Numbers.count(Limits.TABLE_COLUMNS) + " columns",
                    "Save rows this wide in the LIBSVM format.");
        }
    }
}
