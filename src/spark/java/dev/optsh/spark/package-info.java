/** Rows on a Spark cluster. Spark holds the chunks and folds them; all else is the code that runs on one machine. */
@NullMarked
package dev.optsh.spark;

import org.jspecify.annotations.NullMarked;
