/** Internal: imports DemiEngine's scenes and projects, whose components have our names and other meanings. */
@NullMarked
package dev.fulcrum.formats.demi;

import org.jspecify.annotations.NullMarked;
