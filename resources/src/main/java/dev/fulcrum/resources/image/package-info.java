/** Sprite images, heightmaps and outlines traced from alpha. */
@NullMarked
package dev.fulcrum.resources.image;

import org.jspecify.annotations.NullMarked;
