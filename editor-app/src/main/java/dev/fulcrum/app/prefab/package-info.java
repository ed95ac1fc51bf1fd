/** Prefabs in the window: their commands, and the tabs that follow each other's edits. */
@NullMarked
package dev.fulcrum.app.prefab;

import org.jspecify.annotations.NullMarked;
