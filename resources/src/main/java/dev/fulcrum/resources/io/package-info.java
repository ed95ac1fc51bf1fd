/** Offered to other modules: paths and references, bounded reads, text decoding and atomic writes. */
@NullMarked
package dev.fulcrum.resources.io;

import org.jspecify.annotations.NullMarked;
