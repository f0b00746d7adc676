/** The user's own mathematics: expression graphs, their derivatives, convexity rules and compilation. */
@NullMarked
package dev.optsh.formula;

import org.jspecify.annotations.NullMarked;
