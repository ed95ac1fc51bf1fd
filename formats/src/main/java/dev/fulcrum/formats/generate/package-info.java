/** Offered to other modules: colliders computed from a model, or traced from an image's alpha. */
@NullMarked
package dev.fulcrum.formats.generate;

import org.jspecify.annotations.NullMarked;
