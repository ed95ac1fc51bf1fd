/** Convex 3D solids: their hulls, faces and mass. */
@NullMarked
package dev.fulcrum.scene.solid;

import org.jspecify.annotations.NullMarked;
