/** Losses, penalties and domains, each stating its own constants, prox and conjugate. */
@NullMarked
package dev.optsh.problem;

import org.jspecify.annotations.NullMarked;
