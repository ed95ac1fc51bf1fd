/**
 * Sweep and tune: one scene run many times, with other values. Offered to other modules.
 */
@NullMarked
package dev.fulcrum.analysis.tune;

import org.jspecify.annotations.NullMarked;
