/** What a command writes, and which existing files it may replace. */
@NullMarked
package dev.fulcrum.resources.output;

import org.jspecify.annotations.NullMarked;
