/** The command line. */
@NullMarked
package dev.optsh.cli;

import org.jspecify.annotations.NullMarked;
