/** Blocks of rows, vectors, and the kernels under them. */
@NullMarked
package dev.optsh.linalg;

import org.jspecify.annotations.NullMarked;
