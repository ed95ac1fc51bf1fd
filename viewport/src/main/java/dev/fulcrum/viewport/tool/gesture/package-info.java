/** What every tool builds on: gestures, snapping, and drawing over the picture. */
@NullMarked
package dev.fulcrum.viewport.tool.gesture;

import org.jspecify.annotations.NullMarked;
