/** Instances: how an entity that names another file expands to that file's entities, and how edits of those fold back. */
@NullMarked
package dev.fulcrum.scene.prefab;

import org.jspecify.annotations.NullMarked;
