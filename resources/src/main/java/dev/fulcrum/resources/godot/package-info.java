@NullMarked
package dev.fulcrum.resources.godot;

import org.jspecify.annotations.NullMarked;
