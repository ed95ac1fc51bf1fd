/** What each entity looks like, kept from frame to frame for drawing and picking. Knows no JavaFX. */
@NullMarked
package dev.fulcrum.viewport.figure;

import org.jspecify.annotations.NullMarked;
