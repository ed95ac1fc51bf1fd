/** Mutable vectors, rotations and frames, which let a step run without allocating. */
@NullMarked
package dev.fulcrum.scene.math;

import org.jspecify.annotations.NullMarked;
