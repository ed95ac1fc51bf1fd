/** Imports OBJ files as scenes. */
@NullMarked
package dev.fulcrum.formats.obj;

import org.jspecify.annotations.NullMarked;
