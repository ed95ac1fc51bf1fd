/** Pictures of scenes made without a window: stills, thumbnails and animated GIFs. */
@NullMarked
package dev.fulcrum.viewport.picture;

import org.jspecify.annotations.NullMarked;
