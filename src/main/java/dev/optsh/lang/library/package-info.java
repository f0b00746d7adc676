/** The entries of the catalogue, one library for each topic. */
@NullMarked
package dev.optsh.lang.library;

import org.jspecify.annotations.NullMarked;
