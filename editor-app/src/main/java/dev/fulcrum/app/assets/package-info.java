/** The Assets panel, and the sheets that make colliders from models and sprites. */
@NullMarked
package dev.fulcrum.app.assets;

import org.jspecify.annotations.NullMarked;
