/** The JavaFX viewport: it shows a scene or a run, moves the camera, and hands other input to a tool layer. */
@NullMarked
package dev.fulcrum.viewport;

import org.jspecify.annotations.NullMarked;
