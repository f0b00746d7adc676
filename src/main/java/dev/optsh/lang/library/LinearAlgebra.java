package dev.optsh.lang.library;

import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Entry.Kind;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Spectrum;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.ejml.interfaces.decomposition.QRPDecomposition_F64;

/** Making vectors and matrices, and asking about them. */
final class LinearAlgebra {
    private static final int MAX_ENTRIES = 250_000_000;

    private LinearAlgebra() {}

    static List<Entry> entries() {
        return List.of(
                filled("zeros", 0),
                filled("ones", 1),
                Entry.of(Kind.MATH, "logspace")
                        .required("from", Type.NUMBER)
                        .required("to", Type.NUMBER)
                        .optional("count", Value.of(50))
                        .returns(Type.VECTOR)
                        .summary("`count` numbers from 10^from to 10^to, each the same multiple of the one before.")
                        .example("print logspace(-3, 0, 4)")
                        .body(call -> spaced(call, true)),
                Entry.of(Kind.MATH, "linspace")
                        .required("from", Type.NUMBER)
                        .required("to", Type.NUMBER)
                        .optional("count", Value.of(50))
                        .returns(Type.VECTOR)
                        .summary("`count` evenly spaced numbers, both ends included.")
                        .example("print linspace(0, 1, 5)")
                        .body(call -> spaced(call, false)),
                Entry.of(Kind.MATH, "eye")
                        .required("n", Type.NUMBER)
                        .returns(Type.MATRIX)
                        .summary("The n × n identity matrix.")
                        .example("print eye(2)")
                        .body(call -> {
                            int n = length(call.get("n"), 1);
                            return Value.of(CommonOps_DDRM.identity(requireRoom(n, n)));
                        }),
                Entry.of(Kind.MATH, "diag")
                        .required("x", Type.VECTOR, Type.MATRIX)
                        .summary("The matrix with this vector on its diagonal, or the diagonal of this matrix.")
                        .example("print diag([1, 10])")
                        .body(call -> diagonal(call.get("x"))),
                ofMatrix("transpose", Type.MATRIX)
                        .summary("The matrix with its rows as columns.")
                        .example("print transpose([[1, 2], [3, 4]])")
                        .body(call -> Value.of(CommonOps_DDRM.transpose(call.matrix("A"), null))),
                ofMatrix("solve", Type.ANY)
                        .required("b", Type.VECTOR, Type.MATRIX)
                        .summary("The x with A @ x = b; where A has more rows than columns, that of least squares.")
                        .example("print solve([[2, 1], [1, 3]], [3, 4])")
                        .body(LinearAlgebra::solve),
                ofMatrix("eigenvalues", Type.VECTOR)
                        .summary("The eigenvalues of a square matrix, from least to largest. They must be real.")
                        .example("print eigenvalues([[2, 1], [1, 2]])")
                        .body(call -> Value.of(eigenvalues(call.get("A")))),
                ofMatrix("spectral_norm", Type.NUMBER)
                        .formula("max ‖Av‖/‖v‖")
                        .summary("The largest singular value.")
                        .example("print spectral_norm(data.X)^2/data.n")
                        .body(call -> Value.of(
                                NormOps_DDRM.inducedP2(finite(call.get("A")).copy()))),
                ofMatrix("is_psd", Type.BOOLEAN)
                        .formula("vᵀAv ≥ 0 for every v")
                        .summary("Whether a square matrix is positive semidefinite, to rounding.")
                        .example("assert is_psd([[1, 1], [1, 1]])")
                        .body(call -> Value.of(Spectrum.of(Spectrum.symmetricPart(square(call.get("A"))))
                                .isSemidefinite())));
    }

    private static Entry.Builder ofMatrix(String name, Type result) {
        return Entry.of(Kind.MATH, name).required("A", Type.MATRIX).returns(result);
    }

    /** The length of a vector that is about to be made. */
    static int length(Operand operand, int least) {
        return (int) operand.whole(least, MAX_ENTRIES);
    }

    /** Returns the rows, if a matrix of this size may be made. */
    private static int requireRoom(int rows, int columns) {
        if ((long) rows * columns > MAX_ENTRIES) {
            throw new OptshException(
                    "a " + Numbers.count(rows) + " × " + Numbers.count(columns) + " matrix has more than "
                            + Numbers.count(MAX_ENTRIES) + " entries",
                    "Use a smaller one.");
        }
        return rows;
    }

    private static Entry filled(String name, double number) {
        return Entry.of(Kind.MATH, name)
                .required("n", Type.NUMBER)
                .optional("columns", Type.NUMBER)
                .summary("A vector of n " + name + ", or a matrix of n rows of them.")
                .example("print " + name + "(3), " + name + "(2, 2)")
                .body(call -> {
                    boolean matrix = call.has("columns");
                    int columns = matrix ? length(call.get("columns"), 1) : 1;
                    int rows = requireRoom(length(call.get("n"), matrix ? 1 : 0), columns);
                    double[] entries = new double[rows * columns];
                    Arrays.fill(entries, number);
                    return matrix ? Value.of(DMatrixRMaj.wrap(rows, columns, entries)) : Value.of(entries);
                });
    }

    private static Value spaced(Call call, boolean asExponents) {
        double from = call.number("from");
        double to = call.number("to");
        double[] points = new double[length(call.get("count"), 1)];
        int last = points.length - 1;
        for (int i = 0; i <= last; i++) {
            double x = i == 0 ? from : i == last ? to : from + (to - from) * i / last;
            // Dividing makes 10^-5 the same number as 1e-5.
            points[i] = !asExponents ? x : x < 0 ? 1 / Math.pow(10, -x) : Math.pow(10, x);
        }
        if (!Vectors.isFinite(points)) {
            throw new OptshException(
                    "these numbers are too large to hold",
                    asExponents
                            ? "Give the ends as exponents: logspace(-3, 0, 4) runs from 0.001 to 1."
                            : "Give finite ends.");
        }
        return Value.of(points);
    }

    private static Value diagonal(Operand x) {
        if (x.value() instanceof Value.Mat) {
            return Value.of(CommonOps_DDRM.extractDiag(x.matrix(), null).data);
        }
        double[] entries = Numeric.nonEmpty(x).entries();
        requireRoom(entries.length, entries.length);
        return Value.of(CommonOps_DDRM.diag(entries));
    }

    private static Value solve(Call call) {
        DMatrixRMaj a = finite(call.get("A"));
        DMatrixRMaj b = call.value("b") instanceof Value.Vec vector ? vector.column() : call.matrix("b");
        if (b.numRows != a.numRows) {
            throw call.get("b")
                    .error("the matrix has " + a.numRows + " rows, but this has " + b.numRows, "Give both as many.");
        }
        if (a.numRows < a.numCols || isSingular(a)) {
            throw call.get("A")
                    .error(
                            "the columns of this matrix depend on each other, so there is no single solution",
                            "Drop a column, or add a small multiple of eye(n) to a square matrix.");
        }
        DMatrixRMaj x = new DMatrixRMaj(a.numCols, b.numCols);
        CommonOps_DDRM.solve(a, b, x);
        return call.value("b") instanceof Value.Vec ? Value.of(x.data) : Value.of(x);
    }

    /** Judged with the rows and columns scaled, since mere units make no matrix singular. */
    private static boolean isSingular(DMatrixRMaj matrix) {
        DMatrixRMaj scaled = matrix.copy();
        for (int side = 0; side < 2; side++) {
            CommonOps_DDRM.transpose(scaled);
            for (int at = 0; at < scaled.getNumElements(); at += scaled.numCols) {
                double[] row = Arrays.copyOfRange(scaled.data, at, at + scaled.numCols);
                double size = Math.max(Vectors.largest(row, row.length), Double.MIN_NORMAL);
                for (int j = 0; j < row.length; j++) {
                    scaled.data[at + j] /= size;
                }
            }
        }
        QRPDecomposition_F64<DMatrixRMaj> qr = DecompositionFactory_DDRM.qrp(scaled.numRows, scaled.numCols);
        if (!qr.decompose(scaled) || qr.getRank() < matrix.numCols) {
            return true;
        }
        DMatrixRMaj r = qr.getR(null, true);
        int last = matrix.numCols - 1;
        return Math.abs(r.get(last, last)) <= 4 * matrix.numCols * Math.ulp(r.get(0, 0));
    }

    private static double[] eigenvalues(Operand operand) {
        DMatrixRMaj a = square(operand);
        if (MatrixFeatures_DDRM.isSymmetric(a, 1e-14) || MatrixFeatures_DDRM.isZeros(a, 0)) {
            return Spectrum.eigenvalues(Spectrum.symmetricPart(a));
        }
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(a.numRows, false, false);
        boolean real = eigen.decompose(a.copy());
        double[] values = new double[a.numRows];
        for (int i = 0; real && i < values.length; i++) {
            values[i] = eigen.getEigenvalue(i).real;
            real = eigen.getEigenvalue(i).isReal();
        }
        if (!real) {
            throw operand.error(
                    "this matrix is not symmetric, and its eigenvalues are not all real",
                    "For those of its quadratic form, take (A + transpose(A))/2.");
        }
        Arrays.sort(values);
        return values;
    }

    private static DMatrixRMaj square(Operand operand) {
        DMatrixRMaj a = finite(operand);
        if (a.numRows != a.numCols) {
            throw operand.error(
                    operand.role() + " must be square, but it is " + a.numRows + " × " + a.numCols,
                    "Give a square matrix, such as transpose(A) @ A.");
        }
        return a;
    }

    private static DMatrixRMaj finite(Operand operand) {
        if (MatrixFeatures_DDRM.hasUncountable(operand.matrix())) {
            throw operand.error("this matrix has an entry that is NaN or infinite", "Check how it was made.");
        }
        return operand.matrix();
    }
}
