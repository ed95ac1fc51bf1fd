/** The scene document: immutable entities and components, and the descriptors of their fields. */
@NullMarked
package dev.fulcrum.scene;

import org.jspecify.annotations.NullMarked;
