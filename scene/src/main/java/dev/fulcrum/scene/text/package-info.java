/** Numbers and suggested names, as messages give them. */
@NullMarked
package dev.fulcrum.scene.text;

import org.jspecify.annotations.NullMarked;
