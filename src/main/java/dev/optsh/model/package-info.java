/** Results, prediction, scores and model files. */
@NullMarked
package dev.optsh.model;

import org.jspecify.annotations.NullMarked;
