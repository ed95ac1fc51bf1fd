/** Internal: the JSON of the R.U.B.E. editor and the b2dJson loaders, which describes a Box2D 2 world. */
@NullMarked
package dev.fulcrum.formats.rube;

import org.jspecify.annotations.NullMarked;
