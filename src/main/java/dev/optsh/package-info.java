/** What an embedder imports: {@link dev.optsh.Optsh} runs text, and {@link dev.optsh.Dsl} builds the same in Java. */
@NullMarked
package dev.optsh;

import org.jspecify.annotations.NullMarked;
