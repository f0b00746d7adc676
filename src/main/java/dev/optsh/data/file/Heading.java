package dev.optsh.data.file;

import dev.optsh.data.Columns;
import dev.optsh.data.Texts;
import dev.optsh.data.file.LoadOptions.ColumnRef;
import dev.optsh.data.file.Sample.Kind;
import dev.optsh.data.file.Sample.Line;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What stands above a table's rows.
 *
 * @param names the header's cells, one for each column; empty without a header
 * @param titles how many of the sample's lines come before the header, or before the rows
 * @param units whether a line of units, or the like, stands under the header
 */
record Heading(List<String> names, int titles, boolean units, int width) {
    boolean hasHeader() {
        return !names.isEmpty();
    }

    /** The sample's lines that are rows. */
    List<Line> rows(Sample sample) {
        return sample.lines()
                .subList(
                        titles + (hasHeader() ? 1 : 0) + (units ? 1 : 0),
                        sample.lines().size());
    }

    String name(int column) {
        return hasHeader() && !names.get(column).isEmpty() ? names.get(column) : Columns.nameOf(column);
    }

    static Heading of(Sample sample, LoadOptions options) {
        return new Search(sample, options).heading();
    }

    /** Finds the first row by its numbers, and then looks above it. */
    private static final class Search {
        private static final String SAY_WHICH = "Say which: load(…, header=true) or load(…, header=false).";

        private final Sample sample;
        private final LoadOptions options;
        private final List<Line> lines;
        private final int width;
        private final List<Integer> numberColumns = new ArrayList<>();

        Search(Sample sample, LoadOptions options) {
            this.sample = sample;
            this.options = options;
            this.lines = sample.lines();
            this.width = sample.width();
            for (int c = 0; c < width; c++) {
                int lead = 0;
                for (Line line : lines.subList(lines.size() / 2, lines.size())) {
                    lead += !fits(line) || line.kind(c) == Kind.MISSING ? 0 : line.kind(c) == Kind.NUMBER ? 1 : -1;
                }
                if (lead >= 0 && hasNumber(c)) {
                    numberColumns.add(c);
                }
            }
        }

        private boolean hasNumber(int column) {
            for (Line line : lines) {
                if (fits(line) && line.kind(column) == Kind.NUMBER) {
                    return true;
                }
            }
            return false;
        }

        Heading heading() {
            int first = firstRow(0);
            // In prose above the table, a line may happen to have the right width and a number in it.
            if (first == 0 || !(namesLabel(lines.get(first - 1)) || marked(lines.get(first - 1)))) {
                first = firstRow(numberColumns.size() / 2);
            }
            int header = Boolean.FALSE.equals(options.header) ? -1 : headerAbove(first);
            if (header < 0 && isHeader(first)) {
                header = first;
            }
            int titles = header >= 0 ? header : first;
            for (int k = 0; k < titles; k++) {
                requireTitle(lines.get(k), header < 0 && k == titles - 1);
            }
            return header < 0 ? new Heading(List.of(), titles, false, width) : named(header);
        }

        private boolean fits(Line line) {
            return line.width() >= width && line.filledWidth() <= width;
        }

        /** The first line that could be a row, with at most so many words where numbers belong; else the last line. */
        private int firstRow(int strayWords) {
            int first = 0;
            while (first < lines.size() - 1 && !isRow(lines.get(first), strayWords)) {
                first++;
            }
            return first;
        }

        private boolean isRow(Line line, int strayWords) {
            return fits(line)
                    && !isPaddedTitle(line)
                    && !(line.cell(0).startsWith("#") && numberColumns.contains(0))
                    && wordsOverNumbers(line) <= strayWords;
        }

        private boolean isPaddedTitle(Line line) {
            return width > 1
                    && line.kind(0) == Kind.WORD
                    && line.filledWidth() == 1
                    && (width > 2 || line.equals(lines.get(0)))
                    && lines.getLast().filledWidth() > 1;
        }

        private int wordsOverNumbers(Line line) {
            int words = 0;
            for (int c : numberColumns) {
                words += line.kind(c) == Kind.WORD ? 1 : 0;
            }
            return words;
        }

        /** The line that names the label, else the top one of the full lines just above the first row, else −1. */
        private int headerAbove(int first) {
            for (int k = first - 1; k >= 0; k--) {
                if (namesLabel(lines.get(k)) && lines.get(k).width() > 1) {
                    return k;
                }
            }
            int header = -1;
            for (int k = first - 1; k >= 0 && couldName(lines.get(k)); k--) {
                boolean adjoins = lines.get(k).number() + 1 == lines.get(k + 1).number();
                if (header >= 0
                        && (sample.dialect().isBlanks()
                                || !adjoins
                                || lines.get(k).filledWidth() < width)) {
                    break;
                }
                header = k;
            }
            return header;
        }

        private boolean couldName(Line line) {
            int cells = marked(line) ? line.width() - 1 : line.width();
            boolean prose = line.cell(0).startsWith("#") && sample.dialect().isBlanks() && cells != width;
            return !isPaddedTitle(line)
                    && !prose
                    && line.count(Kind.WORD) > 0
                    && (cells == width || fits(line) || (cells == width - 1 && cells > 1));
        }

        /** Whether the line starts with a mark that is no name, as in "# y x" and "Data: y x". */
        private boolean marked(Line line) {
            return sample.dialect().isBlanks()
                    && (line.cell(0).equals("#") || line.cell(0).endsWith(":"));
        }

        private boolean namesLabel(Line line) {
            if (options.label instanceof ColumnRef.Name label) {
                for (String cell : line.cells()) {
                    if (Texts.loosely(cell).equals(Texts.loosely(label.name()))) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** Whether a line that could be the first row is the header instead. */
        private boolean isHeader(int index) {
            Line line = lines.get(index);
            if (options.header != null || namesLabel(line)) {
                return !Boolean.FALSE.equals(options.header);
            }
            int words = wordsOverNumbers(line);
            if (numberColumns.isEmpty() || words == numberColumns.size()) {
                return !recurs(index);
            }
            if (words > 0) {
                int c = numberColumns.stream()
                        .filter(k -> line.kind(k) == Kind.WORD)
                        .findFirst()
                        .orElseThrow();
                throw sample.error(
                        "this may be a header with numbers among its names, or a row with the word "
                                + Texts.quoted(line.cell(c)) + " in a column of numbers",
                        SAY_WHICH,
                        line,
                        c);
            }
            if (countsColumns(line)) {
                throw sample.error("this may be a header that numbers the columns, or a row", SAY_WHICH, line, 0);
            }
            return false;
        }

        private boolean recurs(int index) {
            for (Line later : lines.subList(index + 1, lines.size())) {
                for (int c = 0; c < width; c++) {
                    if (later.kind(c) == Kind.WORD
                            && later.cell(c).equals(lines.get(index).cell(c))) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** Whether the line is 0, 1, 2, …, perhaps with a word at either end, in a table too large for that to be chance. */
        private boolean countsColumns(Line line) {
            int next = 0;
            for (int c = 0; c < width; c++) {
                if (line.kind(c) == Kind.NUMBER && !line.cell(c).equals(Integer.toString(next++))) {
                    return false;
                }
            }
            return next >= 4 && lines.size() > 10;
        }

        /** Refuses to pass over a line that may be a damaged row, or a damaged header. */
        private void requireTitle(Line line, boolean aboveRows) {
            int numbers = line.count(Kind.NUMBER);
            boolean delimited = !sample.dialect().isBlanks();
            boolean rowLike = line.count(Kind.WORD) == 0
                    || (delimited && numbers > 1)
                    || (aboveRows && fits(line) && !isPaddedTitle(line));
            boolean headerLike = aboveRows
                    && (delimited
                            ? line.filledWidth() > 1
                                    || line.cell(0).indexOf(sample.dialect().separator()) >= 0
                            : line.width() == width + 1);
            if ((rowLike || headerLike) && !line.cell(0).startsWith("#")) {
                long skip = options.skip + line.number();
                throw sample.error(
                        fits(line)
                                ? "this line has words where the rows below have numbers"
                                : "this line has " + Texts.counted(line.width(), "cell") + ", and the rows below have "
                                        + width,
                        "Mend the line or, if it is no part of the table, pass over it: load(…, skip=" + skip + ").",
                        line,
                        0);
            }
        }

        private Heading named(int header) {
            Line line = lines.get(header);
            List<String> names = new ArrayList<>(line.cells().subList(marked(line) ? 1 : 0, line.width()));
            names.replaceAll(Cells::text);
            if (!names.isEmpty()
                    && names.get(0).startsWith("# ")
                    && !names.get(0).startsWith("# of")) {
                names.set(0, Texts.tidy(names.get(0).substring(1)));
            }
            List<Line> rows = lines.subList(header + 1, lines.size());
            if (names.size() == width - 1 && !isEmpty(rows, width - 1) && namesRows(rows)) {
                names.add(0, "");
            }
            while (names.size() < width && isEmpty(rows, names.size())) {
                names.add("");
            }
            if (names.size() < width) {
                throw mismatch(line, names.size());
            }
            // A longer header makes each short row an error in its own place.
            return new Heading(names, header, rows.size() > 1 && givesUnits(rows.get(0)), names.size());
        }

        private boolean givesUnits(Line line) {
            boolean dashes = line.count(Kind.WORD) == 0 && line.cells().contains("-");
            return numberColumns.size() > 1
                    && fits(line)
                    && line.count(Kind.NUMBER) == 0
                    && (dashes || wordsOverNumbers(line) > 0);
        }

        private OptshException mismatch(Line header, int names) {
            boolean commas = sample.dialect().separator() == ',';
            return sample.error(
                    "the header has " + Texts.counted(names, "name") + ", and the rows below have " + width + " cells",
                    "Give each column a name" + (commas ? ", and put quotes around any cell with a comma in it." : "."),
                    header,
                    0);
        }

        private static boolean isEmpty(List<Line> rows, int column) {
            return rows.stream().allMatch(row -> row.cell(column).isEmpty());
        }

        /** Whether the first cells name the rows, as R writes them: distinct words, or 1, 2, 3, … */
        private static boolean namesRows(List<Line> rows) {
            Set<String> seen = new HashSet<>();
            for (Line row : rows) {
                if (!seen.add(row.cell(0))
                        || (row.kind(0) != Kind.WORD && !row.cell(0).equals("" + seen.size()))) {
                    return false;
                }
            }
            return rows.size() > 2;
        }
    }
}
