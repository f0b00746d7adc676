/** Constants with their reasons, and the theorems that turn them into steps and bounds. */
@NullMarked
package dev.optsh.theory;

import org.jspecify.annotations.NullMarked;
