/** Collider and model assets: manifests, stable ids and loading on demand. */
@NullMarked
package dev.fulcrum.resources.asset;

import org.jspecify.annotations.NullMarked;
