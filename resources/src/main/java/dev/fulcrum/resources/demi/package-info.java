/** Imports DemiEngine's scenes and projects, whose components have our names and other meanings. */
@NullMarked
package dev.fulcrum.resources.demi;

import org.jspecify.annotations.NullMarked;
