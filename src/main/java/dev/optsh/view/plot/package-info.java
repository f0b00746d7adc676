/** Plots as plain data, and their drawing in a terminal or as an image. */
@NullMarked
package dev.optsh.view.plot;

import org.jspecify.annotations.NullMarked;
