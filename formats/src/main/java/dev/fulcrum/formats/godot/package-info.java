/** Internal: exports Godot 4 scenes. */
@NullMarked
package dev.fulcrum.formats.godot;

import org.jspecify.annotations.NullMarked;
