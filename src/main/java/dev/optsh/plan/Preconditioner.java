package dev.optsh.plan;

import org.ejml.data.DMatrixRMaj;

/** The {@code precondition} clause. The first two are taken at the start and kept, so that the theorems hold. */
public sealed interface Preconditioner {
    /** The diagonal of {@link Hessian}. */
    record Diagonal() implements Preconditioner {}

    /** The Hessian; for a loss with kinks, that of the squared loss. */
    record Hessian() implements Preconditioner {}

    record Matrix(DMatrixRMaj matrix) implements Preconditioner {}
}
