package dev.optsh.data.file;

import dev.optsh.data.Column;
import dev.optsh.data.file.LoadOptions.Missing;
import dev.optsh.data.file.TableLayout.Field;
import dev.optsh.data.file.TableLayout.Role;
import dev.optsh.linalg.OptshException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses one piece of a table. Plain numbers go straight from its bytes into the rows, and any other cell by way of its text. */
final class TableParser {
    private final TableLayout layout;
    private final Piece piece;
    private final Rows rows;
    private final Field[] fields;
    private final List<String> na;
    private final Set<Double> naNumbers = new HashSet<>();
    private final Missing missingRule;
    private final Dialect dialect;
    private final Decimals decimals;
    private final RecentWords recent;
    private final char decimal;
    private final int width;
    private final int labelField;

    /** For each field, whether it is a feature or label whose numbers need no second look. */
    private final boolean[] plain;

    /** How many cells a row needs: all up to the last that is not {@link Role#EMPTY}. */
    private final int needed;

    private boolean knownUtf8;

    // The row being read. A fault in it is only noted, since it may yet prove blank, a comment or of another width.
    private int rowStart;
    private int cells;
    private int filled;
    private int out;
    private double label;
    private double weight;
    private boolean comment;
    private int ownNames;
    private int missingCells;
    private final int[] missingFields;
    private int missingTarget;
    private int badCell;
    private String badText = "";

    TableParser(TableLayout layout, Piece piece, Rows rows) {
        this.layout = layout;
        this.piece = piece;
        this.rows = rows;
        this.fields = layout.fields().toArray(new Field[0]);
        this.na = layout.options().na;
        this.missingRule = layout.options().missing;
        this.dialect = layout.dialect();
        this.decimals = new Decimals(piece, layout.decimal());
        this.recent = new RecentWords(piece);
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
            plain[c] = (fields[c].role() == Role.FEATURE || c == labelField) && !fields[c].text();
            last = fields[c].role() == Role.EMPTY ? last : c;
            rows.words.add(fields[c].isCoded() && fields[c].codes() == null ? new HashMap<>() : Map.of());
        }
        this.needed = last + 1;
    }

    void parse() {
        for (rowStart = 0; rowStart < piece.length; ) {
            beginRow();
            int end = readCells();
            endRow();
            rowStart = piece.nextLine(end);
        }
        rows.lines = piece.countLines();
    }

    private void beginRow() {
        cells = 0;
        filled = 0;
        out = rows.count * width;
        weight = 1;
        comment = false;
        ownNames = 0;
        missingCells = 0;
        missingTarget = -1;
        badCell = -1;
        rows.reserveValues(out + width);
    }

    /** Gives where the row's last cell ends. */
    private int readCells() {
        int end = rowStart;
        for (int at = dialect.pastPadding(piece, rowStart); at >= 0; at = dialect.nextCell(piece, end)) {
            int c = cells++;
            end = c < plain.length && plain[c] ? plainNumber(c, at) : -1;
            if (end < 0) {
                end = dialect.cellEnd(piece, at);
                int code = recent.code(c, at, end);
                if (code >= 0) {
                    store(c, code);
                } else {
                    cell(c, at, end);
                }
            }
        }
        return end;
    }

    /** Stores a cell that is nothing but a decimal, perhaps in quotes, and gives its end; −1 for any other cell. */
    private int plainNumber(int c, int start) {
        byte[] bytes = piece.bytes;
        boolean quoted = bytes[start] == '"';
        double number = decimals.read(quoted ? start + 1 : start);
        int end = decimals.end();
        if ((quoted && bytes[end++] != '"')
                || !(bytes[end] == dialect.separator() || Piece.isLineBreak(bytes[end]))
                || !Double.isFinite(number)
                || (!naNumbers.isEmpty() && naNumbers.contains(number + 0.0))) {
            return -1;
        }
        store(c, number);
        return end;
    }

    private void store(int c, double value) {
        filled = cells;
        if (c == labelField) {
            label = value;
        } else {
            rows.values[out++] = value;
        }
    }

    private String text(int c, int start, int end) {
        String cell = Dialect.text(piece, start, end);
        if (cell == null) {
            throw error(CellFaults.quotes(), c);
        }
        if (!knownUtf8 && cell.indexOf('\uFFFD') >= 0) {
            piece.requireUtf8(piece.length);
            knownUtf8 = true;
        }
        return cell;
    }

    private void cell(int c, int start, int end) {
        String cell = text(c, start, end);
        ownNames += c < fields.length && (cell.equals(fields[c].name()) || (c == 0 && cell.isEmpty())) ? 1 : 0;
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
        // A cell that has a bearing on its row must be looked at each time.
        if (field.text() && !missing && !comment && !cell.equals(field.name()) && badCell < 0) {
            recent.put(c, start, end, (int) value);
        }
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

    private void endRow() {
        if (filled == 0) {
            return;
        }
        // Files that were joined end to end repeat the header.
        if (ownNames > 1 && ownNames == filled && filled == needed) {
            rows.headers++;
        } else if (cells >= needed && filled <= fields.length) {
            keepRow();
        } else if (comment) {
            rows.comments++;
        } else {
            throw refusal(
                    CellFaults.wrongWidth(layout, Math.max(filled, Math.min(cells, needed)), needed),
                    Math.min(cells, fields.length));
        }
    }

    private void keepRow() {
        if (badCell >= 0) {
            throw refusal(CellFaults.of(layout, badCell, badText), badCell);
        }
        if (missingRule == Missing.DROP && (missingCells > 0 || missingTarget >= 0)) {
            rows.dropped++;
            return;
        }
        if (missingTarget >= 0) {
            throw refusal(CellFaults.missing(layout, missingTarget), missingTarget);
        }
        // A table without a label is there to be predicted, and the model may fill its gaps or not need their columns.
        if (missingCells > 0 && missingRule == Missing.ERROR && (labelField >= 0 || layout.options().stream)) {
            throw refusal(CellFaults.missing(layout, missingFields[0]), missingFields[0]);
        }
        for (int k = 0; k < missingCells; k++) {
            int c = missingFields[k];
            int start = rowStart;
            rows.gaps.putIfAbsent(fields[c].name(), () -> error(CellFaults.missing(layout, c), start, c));
        }
        rows.missing += missingCells;
        rows.endRow(label, weight, out);
    }

    /** The error for a row, which may be the start of a footer if good rows lie above it and few lines below. */
    private OptshException refusal(OptshException fault, int cell) {
        int left = piece.last && rows.count > 0 ? piece.filledLinesFrom(rowStart) : Integer.MAX_VALUE;
        return error(left > rows.count ? fault : CellFaults.orFooter(fault, left, layout.options()), cell);
    }

    private OptshException error(OptshException fault, int cell) {
        return error(fault, rowStart, cell);
    }

    private OptshException error(OptshException fault, int row, int cell) {
        return dialect.error(fault.reason(), fault.cure(), piece, row, cell);
    }
}
