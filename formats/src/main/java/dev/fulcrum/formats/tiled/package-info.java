/** Internal: imports the maps of the Tiled editor. Both of its formats are first brought to the shape of its JSON. */
@NullMarked
package dev.fulcrum.formats.tiled;

import org.jspecify.annotations.NullMarked;
