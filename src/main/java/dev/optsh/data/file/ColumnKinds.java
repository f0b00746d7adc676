package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.data.file.Sample.Kind;
import dev.optsh.data.file.Sample.Line;
import dev.optsh.data.file.TableLayout.Field;
import dev.optsh.data.file.TableLayout.Role;
import dev.optsh.linalg.OptshException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells from a table's first rows which columns hold numbers, and how these are written. */
record ColumnKinds(Sample sample, List<Line> rows) {
    /** Up to so many whole amounts, such as "36 months" and "60 months", are categories. */
    private static final int FEW_AMOUNTS = 4;

    Field field(int column, String name, Role role) {
        boolean words = role != Role.DROPPED && holdsText(column);
        String unit = words ? unit(column) : "";
        return new Field(name, role, words && unit.isEmpty() && role != Role.WEIGHT, unit, true, null);
    }

    /** The first unit of a column whose words are nearly all amounts; else empty. */
    private String unit(int column) {
        Set<String> amounts = new HashSet<>();
        Set<String> others = new HashSet<>();
        String first = "";
        boolean fractional = false;
        for (Line row : rows) {
            if (row.kind(column) == Kind.WORD) {
                String cell = row.cell(column);
                String unit = Cells.unit(cell);
                (unit.isEmpty() ? others : amounts).add(cell);
                first = first.isEmpty() ? unit : first;
                fractional |= !unit.isEmpty()
                        && cell.substring(0, cell.length() - unit.length()).contains(".");
            }
        }
        return amounts.size() > 4 * others.size() && (fractional || amounts.size() > FEW_AMOUNTS) ? first : "";
    }

    /**
     * A column is text only if words outnumber numbers, both in all and among its distinct cells. So neither a stray word
     * nor a frequent "unknown" turns numbers into categories: the parser refuses the word instead.
     */
    private boolean holdsText(int column) {
        Set<String> words = new HashSet<>();
        Set<String> numbers = new HashSet<>();
        int lead = 0;
        boolean marks = false;
        for (Line row : rows) {
            Kind kind = row.kind(column);
            if (kind != Kind.MISSING) {
                (kind == Kind.WORD ? words : numbers).add(row.cell(column));
                lead += kind == Kind.WORD ? 1 : -1;
            } else {
                marks |= row.cell(column).equalsIgnoreCase("none");
            }
        }
        return (lead > 0 && words.size() > numbers.size()) || (marks && words.isEmpty() && numbers.isEmpty());
    }

    /** The mark under which more cells are numbers. Where every marked cell reads either way, as 1,234 does, it may ask. */
    char decimalMark(List<Field> fields) {
        int pointLead = 0;
        boolean decided = false;
        OptshException doubt = null;
        for (Line row : rows) {
            for (int c = 0; c < fields.size(); c++) {
                if (row.kind(c) == Kind.MISSING
                        || fields.get(c).text()
                        || fields.get(c).role() == Role.DROPPED) {
                    continue;
                }
                String cell = fields.get(c).amount(row.cell(c));
                double withPoint = Cells.number(cell, '.');
                double withComma = Cells.number(cell, ',');
                if (Double.isNaN(withPoint) != Double.isNaN(withComma)) {
                    pointLead += Double.isNaN(withComma) ? 1 : -1;
                    decided = true;
                } else if (doubt == null
                        && Double.compare(withPoint, withComma) != 0
                        && (cell.contains(",") || sample.dialect().separator() == ';')) {
                    doubt = sample.error(
                            "the mark in " + Texts.quoted(cell) + " may start the decimals or set the thousands apart",
                            "Name the decimal mark: load(…, decimal=\".\") or load(…, decimal=\",\").",
                            row,
                            c);
                }
            }
        }
        if (!decided && doubt != null) {
            throw doubt;
        }
        return pointLead >= 0 ? '.' : ',';
    }
}
