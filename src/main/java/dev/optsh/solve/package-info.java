/** Methods, certificates, and the one driver that runs them. */
@NullMarked
package dev.optsh.solve;

import org.jspecify.annotations.NullMarked;
