/** Offered to other modules: a model's art as it is decoded, for drawing, fitting and export. */
@NullMarked
package dev.fulcrum.resources.art;

import org.jspecify.annotations.NullMarked;
