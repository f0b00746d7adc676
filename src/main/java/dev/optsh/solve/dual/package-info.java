/** Solvers for losses with a kink, which work on the rows' multipliers as well as on the weights. */
@NullMarked
package dev.optsh.solve.dual;

import org.jspecify.annotations.NullMarked;
