/** Experiments that put a result's guarantee to the test, and take its risk apart. */
@NullMarked
package dev.optsh.model.verify;

import org.jspecify.annotations.NullMarked;
