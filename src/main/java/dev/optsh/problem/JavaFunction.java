package dev.optsh.problem;

import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** An objective without data, from lambdas, which must leave w as it is. */
public record JavaFunction(
        String name,
        Part<Double> valueAt,
        Part<double[]> gradientAt,
        @Nullable Part<double[][]> hessianAt,
        Givens givens)
        implements VectorFunction, Declarable<JavaFunction> {
    @FunctionalInterface
    public interface Part<T> extends Serializable {
        T at(double[] w);
    }

    public static JavaFunction of(Part<Double> value, Part<double[]> gradient) {
        return new JavaFunction("a Java function", value, gradient, null, Givens.NONE);
    }

    /** With second derivatives, for Newton's method. */
    public JavaFunction withHessian(Part<double[][]> hessian) {
        return new JavaFunction(name, valueAt, gradientAt, hessian, givens);
    }

    @Override
    public JavaFunction declared(String newName, Givens facts) {
        return new JavaFunction(newName, valueAt, gradientAt, hessianAt, facts);
    }

    @Override
    public double value(double[] w) {
        return valueAt.at(w);
    }

    @Override
    public void gradient(double[] w, double[] gradient) {
        double[] given = gradientAt.at(w);
        requireLength(given.length, w, "gradient");
        System.arraycopy(given, 0, gradient, 0, w.length);
    }

    @Override
    public Optional<DMatrixRMaj> hessian(double[] w) {
        if (hessianAt == null) {
            return Optional.empty();
        }
        double[][] rows = hessianAt.at(w);
        requireLength(rows.length, w, "Hessian");
        for (double[] row : rows) {
            requireLength(row.length, w, "Hessian");
        }
        return Optional.of(new DMatrixRMaj(rows));
    }

    private void requireLength(int length, double[] w, String part) {
        if (length != w.length) {
            throw new OptshException(
                    "the " + part + " of " + name + " has length " + length + ", but w has " + w.length,
                    "Return one entry for each weight, and check the length of the start.");
        }
    }

    @Override
    public Convexity convexity() {
        return givens.convexity(OPAQUE);
    }

    @Override
    public boolean isSmooth() {
        return givens.smooth();
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        return givens.fact(constant);
    }
}
