/** The handles that move, turn and reshape the selection. */
@NullMarked
package dev.fulcrum.viewport.tool.handle;

import org.jspecify.annotations.NullMarked;
