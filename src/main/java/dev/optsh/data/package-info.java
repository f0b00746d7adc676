/** Data sets, their readers, transforms and generators. */
@NullMarked
package dev.optsh.data;

import org.jspecify.annotations.NullMarked;
