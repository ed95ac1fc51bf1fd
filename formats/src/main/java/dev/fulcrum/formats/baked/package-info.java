/** Internal: the physics model as plain data, for other engines' loaders. */
@NullMarked
package dev.fulcrum.formats.baked;

import org.jspecify.annotations.NullMarked;
