/** Characters and path movers, which are the same in both dimensions. */
@NullMarked
package dev.fulcrum.simulation.core.motion;

import org.jspecify.annotations.NullMarked;
