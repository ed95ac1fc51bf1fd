/** Imports the maps of the Tiled editor. Both of its formats are first brought to the shape of its JSON. */
@NullMarked
package dev.fulcrum.resources.tiled;

import org.jspecify.annotations.NullMarked;
