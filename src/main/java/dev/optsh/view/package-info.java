/** What users see: reports, tables and JSON. */
@NullMarked
package dev.optsh.view;

import org.jspecify.annotations.NullMarked;
