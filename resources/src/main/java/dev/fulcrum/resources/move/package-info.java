/** Moves and renames a project's files, with every path that leads to or from them. */
@NullMarked
package dev.fulcrum.resources.move;

import org.jspecify.annotations.NullMarked;
