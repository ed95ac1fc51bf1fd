/** Immutable 2D and 3D cameras, and conversions between the world and the screen. */
@NullMarked
package dev.fulcrum.viewport.camera;

import org.jspecify.annotations.NullMarked;
