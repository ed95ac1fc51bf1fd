/** The physics model: what a scene means to any engine, as bodies, pieces, masses, materials, filters and joint frames. */
@NullMarked
package dev.fulcrum.scene.physics;

import org.jspecify.annotations.NullMarked;
