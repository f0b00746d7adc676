/** A run as plain data: method, step, averaging, sampling and stopping. */
@NullMarked
package dev.optsh.plan;

import org.jspecify.annotations.NullMarked;
