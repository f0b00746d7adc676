package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.data.file.TableLayout.Field;
import dev.optsh.data.file.TableLayout.Role;
import dev.optsh.linalg.OptshException;

/** The cause and cure of each thing that can be wrong with a cell or a row of a table. */
final class CellFaults {
    private static final int LONGEST_FOOTER = 8;

    private CellFaults() {}

    /** The fault of a row that is among the file's last so many lines, with the cure for a footer if they are few. */
    static OptshException orFooter(OptshException fault, int lines, LoadOptions options) {
        return lines > LONGEST_FOOTER
                ? fault
                : new OptshException(
                        fault.reason(),
                        fault.cure() + " If the table ends above this line, write footer=" + (options.footer() + lines)
                                + ".");
    }

    static OptshException quotes() {
        return new OptshException(
                "the quotes in this row do not pair up",
                "Put quotes around the whole cell, and write a quote within it twice.");
    }

    static OptshException wrongWidth(TableLayout layout, int cells, int columns) {
        return new OptshException(
                "this row has " + Texts.counted(cells, "cell") + ", and the table has "
                        + Texts.counted(columns, "column"),
                cells < columns
                        ? "Give the row a cell for each column, or delete it if it is no part of the table."
                        : "Cells are set apart by " + layout.dialect().name()
                                + ": put quotes around a cell that holds any.");
    }

    static OptshException missing(TableLayout layout, int column) {
        Field field = layout.fields().get(column);
        String name = Texts.quoted(field.name());
        if (field.role() != Role.FEATURE) {
            return new OptshException(
                    "this row has no " + (field.role() == Role.LABEL ? "label" : "weight") + " in column " + name,
                    "Fill it in, or leave such rows out: load(…, missing=\"drop\").");
        }
        return new OptshException(
                "a number is missing in column " + name,
                "Leave such rows out with load(…, missing=\"drop\"), fill in the column's mean with missing=\"mean\", or leave the column out with drop="
                        + name + ".");
    }

    static OptshException of(TableLayout layout, int column, String cell) {
        Field field = layout.fields().get(column);
        String name = Texts.quoted(field.name());
        String text = Texts.quoted(cell);
        double number = Cells.number(field.amount(cell), layout.decimal());
        char otherMark = layout.decimal() == '.' ? ',' : '.';
        if (field.role() == Role.EMPTY) {
            return new OptshException(
                    text + " stands in a column that has no name, and was empty until here",
                    "Give the column a name, or leave it out: load(…, drop=" + column + ").");
        }
        if (field.text()) {
            return new OptshException(
                    "column " + name + " has " + text + ", which the first rows of the stream did not",
                    field.role() == Role.LABEL
                            ? "Name every class of a stream beforehand: load(…, classes=[…])."
                            : "Load the file without stream=true, or leave the column out: drop=" + name + ".");
        }
        if (Double.isInfinite(number)) {
            return new OptshException(
                    text + " in column " + name + " is infinite",
                    "Write a finite number, or have it count as missing: load(…, na=" + text + ").");
        }
        if (number < 0) {
            return new OptshException("the weight " + text + " is negative", "Give every row a weight of 0 or more.");
        }
        if (!Double.isNaN(Cells.number(cell, otherMark))) {
            return new OptshException(
                    text + " in column " + name + " has the decimal mark \"" + otherMark
                            + "\", and the table was read with \"" + layout.decimal() + "\"",
                    "Use one mark throughout. If it is this one, write load(…, decimal=\"" + otherMark + "\").");
        }
        return new OptshException(
                "column " + name + " holds numbers"
                        + (field.unit().isEmpty() ? "" : " in " + Texts.printable(field.unit())) + ", and " + text
                        + " is not one",
                "Mend the cell. If it stands for a missing number, write load(…, na=" + text
                        + "); if the column holds categories, text=" + name + ".");
    }
}
