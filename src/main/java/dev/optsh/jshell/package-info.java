/** Runs {@code java} blocks with the JDK's JShell, in this process. */
@NullMarked
package dev.optsh.jshell;

import org.jspecify.annotations.NullMarked;
