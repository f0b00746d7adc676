/** Proofs of how far a point is from the optimum. */
@NullMarked
package dev.optsh.solve.certificate;

import org.jspecify.annotations.NullMarked;
