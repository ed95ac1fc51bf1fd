/** A draw list in device pixels and the software rasteriser that turns it into a picture. Knows no scene and no JavaFX. */
@NullMarked
package dev.fulcrum.viewport.raster;

import org.jspecify.annotations.NullMarked;
