/** Offered to other modules: what a command writes, and which existing files it may replace. */
@NullMarked
package dev.fulcrum.formats.output;

import org.jspecify.annotations.NullMarked;
