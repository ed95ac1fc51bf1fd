/** Loads a baked scene into libGDX's Box2D; start at {@link dev.fulcrum.gdx.Level}. Java 8, with no streams, for phones. */
package dev.fulcrum.gdx;
