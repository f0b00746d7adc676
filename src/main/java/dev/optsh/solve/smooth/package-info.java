/** Solvers for smooth objectives: a quadratic model of the curvature, a step to its minimiser, and a line search. */
@NullMarked
package dev.optsh.solve.smooth;

import org.jspecify.annotations.NullMarked;
