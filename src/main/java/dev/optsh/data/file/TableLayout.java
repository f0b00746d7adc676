package dev.optsh.data.file;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table of delimited text, with a field for each cell of a row. */
record TableLayout(
        Dialect dialect,
        char decimal,
        List<Field> fields,
        boolean header,
        long preamble,
        LoadOptions options,
        List<String> notes)
        implements Layout {
    /** What a column of the file is for. */
    enum Role {
        FEATURE,
        LABEL,
        WEIGHT,
        DROPPED,
        /** Left by a separator at the end of each line, or the like. It must stay empty. */
        EMPTY
    }

    /**
     * A column of the file.
     *
     * @param unit what may follow each number, or empty
     * @param checked whether words that look like slips are refused: not so where the caller vouched for the column
     * @param codes each word's code, where the words are settled beforehand
     */
    record Field(
            String name,
            Role role,
            boolean text,
            String unit,
            boolean checked,
            @Nullable Map<String, Integer> codes) implements Serializable {
        Field settled(Map<String, Integer> known) {
            return new Field(name, role, text, unit, checked, known);
        }

        /** The cell without the column's unit. */
        String amount(String cell) {
            return cell.endsWith(unit)
                    ? cell.substring(0, cell.length() - unit.length()).trim()
                    : cell;
        }

        boolean isCoded() {
            return text && (role == Role.FEATURE || role == Role.LABEL);
        }
    }

    int count(Role role) {
        int count = 0;
        for (Field field : fields) {
            count += field.role == role ? 1 : 0;
        }
        return count;
    }

    /** The label's place among the fields, or −1. */
    int labelField() {
        int c = fields.size() - 1;
        while (c >= 0 && fields.get(c).role != Role.LABEL) {
            c--;
        }
        return c;
    }

    @Override
    public int cut(Piece piece) {
        return dialect.cut(piece);
    }

    @Override
    public void parse(Piece piece, Rows rows) {
        new TableParser(this, piece, rows).parse();
    }

    @Override
    public Collector collector() {
        return new TableCollector(this);
    }

    @Override
    public Layout settledBy(Collector head) {
        return new TableLayout(
                dialect, decimal, ((TableCollector) head).settledFields(), header, preamble, options, notes);
    }
}
