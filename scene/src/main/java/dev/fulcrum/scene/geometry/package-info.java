@NullMarked
package dev.fulcrum.scene.geometry;

import org.jspecify.annotations.NullMarked;
