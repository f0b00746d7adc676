package dev.optsh.lang.library;

import dev.optsh.lang.Operand;
import dev.optsh.lang.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.ejml.data.DMatrixRMaj;

/**
 * The numbers of a number, vector or matrix, row after row. True counts as 1 and false as 0.
 *
 * @param shape no sizes for a number, one for a vector, two for a matrix
 */
@SuppressWarnings("ArrayRecordComponent")
record Numeric(double[] entries, List<Integer> shape) {
    static Numeric of(Operand operand) {
        Value value = operand.value();
        if (value instanceof Value.Vec vector) {
            return new Numeric(vector.values(), List.of(vector.size()));
        }
        if (value instanceof Value.Mat) {
            DMatrixRMaj matrix = operand.matrix();
            return new Numeric(
                    Arrays.copyOf(matrix.data, matrix.getNumElements()), List.of(matrix.numRows, matrix.numCols));
        }
        if (!(value instanceof Value.Items)) {
            return new Numeric(new double[] {number(operand)}, List.of());
        }
        List<Operand> items = operand.items();
        if (!(items.get(0).value() instanceof Value.Sequence first)) {
            return new Numeric(items.stream().mapToDouble(Numeric::number).toArray(), List.of(items.size()));
        }
        // Rows of truths, as a comparison of matrices gives.
        double[] entries = new double[items.size() * first.size()];
        for (int i = 0; i < items.size(); i++) {
            Numeric row = of(items.get(i));
            if (!row.shape.equals(List.of(first.size()))) {
                throw operand.error("the rows of this list differ in length", "Give a vector or a matrix.");
            }
            System.arraycopy(row.entries, 0, entries, i * first.size(), first.size());
        }
        return new Numeric(entries, List.of(items.size(), first.size()));
    }

    private static double number(Operand operand) {
        return operand.value() instanceof Value.Bool truth ? (truth.value() ? 1 : 0) : operand.number();
    }

    static Numeric nonEmpty(Operand operand) {
        Numeric numbers = of(operand);
        if (numbers.entries.length == 0) {
            throw operand.error(operand.role() + " is empty", "Give it at least one number.");
        }
        return numbers;
    }

    /** Entry i; a number stands for every entry. */
    double get(int i) {
        return entries[shape.isEmpty() ? 0 : i];
    }

    /** Whichever of the two gives its shape to a result taken entry by entry. */
    Numeric wider(Numeric other, Operand blame) {
        if (!shape.isEmpty() && !other.shape.isEmpty() && !shape.equals(other.shape)) {
            throw blame.error(
                    "this is " + other.phrase() + ", but it is paired with " + phrase(),
                    "Give both one size, or make one of them a number.");
        }
        return shape.isEmpty() ? other : this;
    }

    /** A value of this shape. */
    Value filledWith(IntToDoubleFunction entry) {
        double[] values = new double[entries.length];
        Arrays.setAll(values, entry);
        return switch (shape.size()) {
            case 0 -> Value.of(values[0]);
            case 1 -> Value.of(values);
            default -> Value.of(DMatrixRMaj.wrap(shape.get(0), shape.get(1), values));
        };
    }

    private String phrase() {
        return shape.size() == 1
                ? "a vector of " + shape.get(0)
                : "a " + shape.get(0) + " × " + shape.get(1) + " matrix";
    }
}
