/** Bounded reads, text decoding and atomic writes, shared by every file format. */
@NullMarked
package dev.fulcrum.resources.io;

import org.jspecify.annotations.NullMarked;
