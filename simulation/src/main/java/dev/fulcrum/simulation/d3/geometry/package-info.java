/** Collision geometry, each piece in its own local space, with its bounds and mass. */
@NullMarked
package dev.fulcrum.simulation.d3.geometry;

import org.jspecify.annotations.NullMarked;
