package dev.optsh.data.file;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import dev.optsh.data.Column;
import dev.optsh.data.Texts;
import dev.optsh.data.file.LoadOptions.Missing;
import dev.optsh.data.file.TableLayout.Field;
import dev.optsh.data.file.TableLayout.Role;
import dev.optsh.linalg.OptshException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses one piece of a table. The library splits the cells, and each goes straight from its buffer into the rows. */
final class TableParser extends AbstractBaseCsvCallbackHandler<Rows> {
    private final TableLayout layout;
    private final Piece piece;
    private final Rows rows;
    private final Field[] fields;
    private final List<String> na;
    private final Set<Double> naNumbers = new HashSet<>();
    private final Missing missingRule;
    private final boolean blanks;
    private final char decimal;
    private final int width;
    private final int labelField;

    /** For each field, whether it is a feature or label whose numbers need no second look. */
    private final boolean[] plain;

    /** How many cells a row needs: all up to the last that is not {@link Role#EMPTY}. */
    private final int needed;

    private char[] withPoint = new char[32];

    // The row being read. A fault in it is only noted, since the row may yet prove blank, a comment or of another
    // width.
    private int cells;
    private int filled;
    private int out;
    private double label;
    private double weight;
    private boolean comment;
    private int missingCells;
    private final int[] missingFields;
    private int missingTarget;
    private int badCell;
    private String badText = "";
    private @Nullable OptshException failure;

    TableParser(TableLayout layout, Piece piece, Rows rows) {
        this.layout = layout;
        this.piece = piece;
        this.rows = rows;
        this.fields = layout.fields().toArray(new Field[0]);
        this.na = layout.options().na;
        this.missingRule = layout.options().missing;
        this.blanks = layout.dialect().isBlanks();
        this.decimal = layout.decimal();
        this.width = layout.count(Role.FEATURE);
        this.labelField = layout.labelField();
        this.plain = new boolean[fields.length];
        this.missingFields = new int[fields.length];
        for (String spelling : na) {
            naNumbers.add(Cells.number(spelling, decimal) + 0.0);
        }
        naNumbers.remove(Double.NaN);
        int last = 0;
        for (int c = 0; c < fields.length; c++) {
            plain[c] =
                    (fields[c].role() == Role.FEATURE || c == labelField) && !fields[c].text() && naNumbers.isEmpty();
            last = fields[c].role() == Role.EMPTY ? last : c;
            rows.words.add(fields[c].isCoded() && fields[c].codes() == null ? new HashMap<>() : Map.of());
        }
        this.needed = last + 1;
    }

    void parse() {
        try {
            for (Rows unused : layout.dialect().reader(piece, 0, this, false)) {
                if (failure != null) {
                    throw failure;
                }
            }
        } catch (CsvParseException | UncheckedIOException malformed) {
            piece.requireUtf8(piece.length);
            throw error(CellFaults.quotes(), cells);
        }
        rows.lines = piece.countLines();
    }

    @Override
    protected void handleBegin(long line) {
        cells = 0;
        filled = 0;
        out = rows.count * width;
        weight = 1;
        comment = false;
        missingCells = 0;
        missingTarget = -1;
        badCell = -1;
        rows.reserveValues(out + width);
    }

    @Override
    protected void handleField(int index, char[] chars, int at, int length, boolean quoted) {
        if (length == 0 && blanks && !quoted) {
            return;
        }
        int c = cells++;
        double number = c < plain.length && plain[c] ? plainNumber(chars, at, length) : Double.NaN;
        if (!Double.isFinite(number)) {
            cell(c, chars, at, length);
            return;
        }
        filled = cells;
        if (c == labelField) {
            label = number;
        } else {
            rows.values[out++] = number;
        }
    }

    /** The number in a cell that is nothing but a decimal, perhaps after spaces; else NaN. */
    private double plainNumber(char[] chars, int at, int length) {
        int end = at + length;
        int start = at;
        while (start < end && chars[start] == ' ') {
            start++;
        }
        int minus = start < end ? Decimals.is('-', chars[start]) : 0;
        long digits = 0;
        int point = -1;
        int p = start + minus;
        for (; p < end; p++) {
            int digit = chars[p] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = 10 * digits + digit;
            } else if (chars[p] == decimal && point < 0) {
                point = p;
            } else {
                break;
            }
        }
        int count = p - start - minus - (point < 0 ? 0 : 1);
        if (p == end && count > 0 && count <= Decimals.EXACT_DIGITS) {
            return Decimals.value(digits, point < 0 ? 0 : end - point - 1, minus);
        }
        // The library would also take Java's hexadecimal numbers and type suffixes.
        boolean isLong =
                count > 0 && (p == end || ((chars[p] | ' ') == 'e' && chars[end - 1] <= '9' && chars[end - 1] >= '0'));
        return isLong ? longNumber(chars, start, end - start) : Double.NaN;
    }

    private double longNumber(char[] chars, int at, int length) {
        try {
            return decimal == '.'
                    ? JavaDoubleParser.parseDouble(chars, at, length)
                    : JavaDoubleParser.parseDouble(swapMarks(chars, at, length), 0, length);
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    private char[] swapMarks(char[] chars, int at, int length) {
        withPoint = withPoint.length < length ? new char[length] : withPoint;
        for (int k = 0; k < length; k++) {
            char c = chars[at + k];
            withPoint[k] = c == ',' ? '.' : c == '.' ? ',' : c;
        }
        return withPoint;
    }

    private void cell(int c, char[] chars, int at, int length) {
        String cell = Texts.tidy(new String(chars, at, length));
        filled = cell.isEmpty() ? filled : cells;
        comment |= c == 0 && (cell.startsWith("#") || cell.startsWith("```"));
        if (c >= fields.length || fields[c].role() == Role.DROPPED) {
            return;
        }
        Field field = fields[c];
        if (field.role() == Role.EMPTY) {
            note(c, cell, cell.isEmpty());
            return;
        }
        boolean missing = na.contains(cell) || (field.text() ? Column.isMissing(cell) : isMissingNumber(cell));
        if (missing && field.role() != Role.FEATURE) {
            missingTarget = c;
        } else if (missing && (!field.text() || missingRule == Missing.DROP)) {
            missingFields[missingCells++] = c;
        }
        double value = field.text()
                ? code(c, missing ? Column.MISSING : Cells.text(cell))
                : missing ? Double.NaN : number(c, cell);
        switch (field.role()) {
            case LABEL -> label = value;
            case WEIGHT -> {
                weight = value;
                note(c, cell, !(value < 0));
            }
            default -> rows.values[out++] = value;
        }
    }

    private boolean isMissingNumber(String cell) {
        return Cells.isMissingNumber(cell)
                || (!naNumbers.isEmpty() && naNumbers.contains(Cells.number(cell, decimal) + 0.0));
    }

    private double number(int c, String cell) {
        double number = Cells.number(fields[c].amount(cell), decimal);
        note(c, cell, Double.isFinite(number));
        return number;
    }

    private int code(int c, String word) {
        Map<String, Integer> settled = fields[c].codes();
        Map<String, Integer> codes = settled == null ? rows.words.get(c) : settled;
        Integer code = codes.get(word);
        if (code != null) {
            return code;
        }
        if (settled == null) {
            codes.put(word, codes.size());
        } else if (!word.equals(Column.MISSING) || (fields[c].role() == Role.FEATURE && missingRule != Missing.DROP)) {
            note(c, word, false);
        }
        return codes.size() - 1;
    }

    private void note(int c, String cell, boolean good) {
        if (!good && badCell < 0) {
            badCell = c;
            badText = cell;
        }
    }

    /** Keeps a mistake for {@link #parse} to throw, since the library would wrap it. */
    @Override
    protected Rows buildRecord() {
        failure = failure == null ? endRow() : failure;
        return rows;
    }

    private @Nullable OptshException endRow() {
        if (filled == 0) {
            return null;
        }
        if (cells < needed || filled > fields.length) {
            rows.comments += comment ? 1 : 0;
            return comment
                    ? null
                    : error(
                            CellFaults.wrongWidth(layout, Math.max(filled, Math.min(cells, needed)), needed),
                            Math.min(cells, fields.length));
        }
        if (badCell >= 0) {
            return error(CellFaults.of(layout, badCell, badText), badCell);
        }
        if (missingRule == Missing.DROP && (missingCells > 0 || missingTarget >= 0)) {
            rows.dropped++;
            return null;
        }
        if (missingTarget >= 0) {
            return error(CellFaults.missing(layout, missingTarget), missingTarget);
        }
        // A table without a label is there to be predicted, and the model may fill its gaps or not need their columns.
        if (missingCells > 0 && missingRule == Missing.ERROR && (labelField >= 0 || layout.options().stream)) {
            return error(CellFaults.missing(layout, missingFields[0]), missingFields[0]);
        }
        for (int k = 0; k < missingCells; k++) {
            int c = missingFields[k];
            long line = getStartingLineNumber();
            rows.gaps.putIfAbsent(fields[c].name(), () -> error(CellFaults.missing(layout, c), line, c));
        }
        rows.missing += missingCells;
        rows.endRow(label, weight, out);
        return null;
    }

    private OptshException error(OptshException fault, int cell) {
        return error(fault, getStartingLineNumber(), cell);
    }

    private OptshException error(OptshException fault, long line, int cell) {
        return layout.dialect().error(fault.reason(), fault.cure(), piece, line, cell);
    }
}
