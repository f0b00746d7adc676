/** The language at work: values, the catalogue, the checker, the compiler to plans and the interpreter. */
@NullMarked
package dev.optsh.lang;

import org.jspecify.annotations.NullMarked;
