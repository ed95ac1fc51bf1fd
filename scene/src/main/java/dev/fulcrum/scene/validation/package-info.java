@NullMarked
package dev.fulcrum.scene.validation;

import org.jspecify.annotations.NullMarked;
