/** Offered to other modules: JSON text to and from plain maps, lists, strings, numbers and booleans. */
@NullMarked
package dev.fulcrum.resources.json;

import org.jspecify.annotations.NullMarked;
