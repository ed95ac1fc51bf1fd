/** Mutable vectors, rotations and frames, which let a step run without allocating. */
@NullMarked
package dev.fulcrum.simulation.d3.math;

import org.jspecify.annotations.NullMarked;
