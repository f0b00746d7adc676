package dev.optsh.lang;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Operator;
import dev.optsh.syntax.Span;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Arithmetic on numbers, vectors and matrices whose types have been checked. */
final class Arithmetic {
    /** The most entries that a range, list, string or product may have. */
    static final int MAX_ENTRIES = 100_000_000;

    private Arithmetic() {}

    static void requireRoom(double entries, Span at) {
        if (!(entries <= MAX_ENTRIES)) {
            throw at.error(
                    "this would have " + Numbers.brief(entries) + " entries, and the limit is "
                            + Numbers.count(MAX_ENTRIES),
                    "Make it smaller.");
        }
    }

    static double apply(Operator operator, double a, double b) {
        return switch (operator) {
            case PLUS -> a + b;
            case MINUS -> a - b;
            case TIMES -> a * b;
            case DIVIDE -> a / b;
            case POWER -> Math.pow(a, b);
            default -> throw new IllegalArgumentException(operator.symbol());
        };
    }

    static Value apply(Expr.Binary at, Value left, Value right) {
        if (at.operator() == Operator.MATMUL) {
            return product(at, left, right);
        }
        if (left instanceof Value.Sequence
                && right instanceof Value.Sequence
                && !shape(left).equals(shape(right))) {
            throw misfit(at, left, right, "Entry by entry, both sides need the same size.");
        }
        return elementwise(at.operator(), left, right);
    }

    static Value negate(Operand operand) {
        if (!Operators.isNumeric(operand.value().type())) {
            throw operand.mismatch(Type.NUMBER.phrase());
        }
        return elementwise(Operator.TIMES, Value.of(-1), operand.value());
    }

    private static Value elementwise(Operator operator, Value left, Value right) {
        double[] a = entries(left);
        double[] b = entries(right);
        int strideA = left instanceof Value.Num ? 0 : 1;
        int strideB = right instanceof Value.Num ? 0 : 1;
        Value shaped = strideA == 0 ? right : left;
        double[] result =
                new double[shaped instanceof Value.Mat m ? m.matrix().getNumElements() : entries(shaped).length];
        for (int i = 0; i < result.length; i++) {
            result[i] = apply(operator, a[i * strideA], b[i * strideB]);
        }
        if (shaped instanceof Value.Mat m) {
            return Value.of(DMatrixRMaj.wrap(m.matrix().numRows, m.matrix().numCols, result));
        }
        return shaped instanceof Value.Num ? Value.of(result[0]) : Value.of(result);
    }

    private static double[] entries(Value value) {
        return value instanceof Value.Num number ? new double[] {number.value()} : storage(value).data;
    }

    private static DMatrixRMaj storage(Value value) {
        return value instanceof Value.Vec vector ? vector.column() : ((Value.Mat) value).matrix();
    }

    private static Value product(Expr.Binary at, Value left, Value right) {
        DMatrixRMaj a = left instanceof Value.Vec row ? DMatrixRMaj.wrap(1, row.size(), row.values()) : storage(left);
        DMatrixRMaj b = storage(right);
        if (a.numCols != b.numRows) {
            throw misfit(
                    at, left, right, "The left side needs as many columns as the right has rows; see `transpose`.");
        }
        if (left instanceof Value.Vec && right instanceof Value.Vec) {
            return Value.of(Vectors.dot(a.data, b.data));
        }
        requireRoom((double) a.numRows * b.numCols, at.span());
        DMatrixRMaj product = CommonOps_DDRM.mult(a, b, new DMatrixRMaj(a.numRows, b.numCols));
        return left instanceof Value.Mat && right instanceof Value.Mat ? Value.of(product) : Value.of(product.data);
    }

    static OptshException misfit(Expr.Binary at, Value left, Value right, String cure) {
        return at.span()
                .error("`" + at.operator().symbol() + "` cannot take " + shape(left) + " and " + shape(right), cure);
    }

    private static String shape(Value value) {
        return value instanceof Value.Mat m
                ? "a " + m.matrix().numRows + " × " + m.matrix().numCols + " matrix"
                : value.phrase() + " of length " + ((Value.Sequence) value).size();
    }
}
