/** From text to a located tree; the only user of ANTLR. */
@NullMarked
package dev.optsh.syntax;

import org.jspecify.annotations.NullMarked;
