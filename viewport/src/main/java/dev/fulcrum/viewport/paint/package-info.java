/** Turns a scene, or a frame of a run, into a draw list. Knows no JavaFX. */
@NullMarked
package dev.fulcrum.viewport.paint;

import org.jspecify.annotations.NullMarked;
