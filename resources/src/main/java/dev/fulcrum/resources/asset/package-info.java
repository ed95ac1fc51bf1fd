/** Offered to other modules: the files that scenes refer to, which are colliders, images and their manifests. */
@NullMarked
package dev.fulcrum.resources.asset;

import org.jspecify.annotations.NullMarked;
