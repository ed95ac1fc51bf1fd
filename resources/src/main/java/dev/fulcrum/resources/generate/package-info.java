/** Collider shapes computed from a model: a primitive, a hull, a mesh or convex pieces. */
@NullMarked
package dev.fulcrum.resources.generate;

import org.jspecify.annotations.NullMarked;
