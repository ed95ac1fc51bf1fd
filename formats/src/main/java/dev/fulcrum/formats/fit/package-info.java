/** Offered to other modules: colliders that are fitted to art, in scenes, prefabs and collider files, and kept in step with it. */
@NullMarked
package dev.fulcrum.formats.fit;

import org.jspecify.annotations.NullMarked;
