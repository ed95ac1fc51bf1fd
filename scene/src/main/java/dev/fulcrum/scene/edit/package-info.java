@NullMarked
package dev.fulcrum.scene.edit;

import org.jspecify.annotations.NullMarked;
