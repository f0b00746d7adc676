/** Reads and writes data files: LIBSVM and delimited text, plain or compressed. */
@NullMarked
package dev.optsh.data.file;

import org.jspecify.annotations.NullMarked;
