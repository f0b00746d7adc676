/** Scripts as JUnit tests, and assertions on results; the only user of JUnit. */
@NullMarked
package dev.optsh.junit;

import org.jspecify.annotations.NullMarked;
