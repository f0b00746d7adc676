package dev.optsh.problem;

import java.util.Optional;
import java.util.OptionalInt;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** An objective without data. Its {@link #fact}s hold over all of space. */
public non-sealed interface VectorFunction extends Term {
    double value(double[] w);

    /** Writes a (sub)gradient at w over {@code gradient}. */
    void gradient(double[] w, double[] gradient);

    /** A new matrix, or none where second derivatives are not known. */
    default Optional<DMatrixRMaj> hessian(double[] w) {
        return Optional.empty();
    }

    /** None where any length will do, and the start must tell. */
    default OptionalInt dimension() {
        return OptionalInt.empty();
    }

    /** This function for points as long as the start, if there is one. Its facts may depend on that length. */
    default VectorFunction sized(double @Nullable [] start) {
        return this;
    }

    /** A minimiser over all of space, where one is known in closed form. */
    default Optional<double[]> minimizer() {
        return Optional.empty();
    }

    /** Whether the Hessian is the same everywhere. */
    default boolean isQuadratic() {
        return false;
    }

    @Override
    default boolean needsData() {
        return false;
    }

    /** About how many operations a gradient takes. */
    default double cost(int size) {
        return (double) size * size;
    }
}
