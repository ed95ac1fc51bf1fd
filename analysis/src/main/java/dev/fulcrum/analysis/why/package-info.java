/**
 * Why two entities meet or do not, and what would change that. Offered to other modules.
 */
@NullMarked
package dev.fulcrum.analysis.why;

import org.jspecify.annotations.NullMarked;
