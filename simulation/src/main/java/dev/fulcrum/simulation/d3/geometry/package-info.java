/** Triangle surfaces, and convexes as a collision test places them. */
@NullMarked
package dev.fulcrum.simulation.d3.geometry;

import org.jspecify.annotations.NullMarked;
