/** The interactive shell. Only {@code Editor} and what it installs know JLine. */
@NullMarked
package dev.optsh.shell;

import org.jspecify.annotations.NullMarked;
