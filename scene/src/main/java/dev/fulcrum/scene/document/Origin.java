package dev.fulcrum.scene.document;

import dev.fulcrum.scene.edit.ValuePath;

/**
 * Where a value of the flat scene came from.
 *
 * @param place where it is written; for a default, the path that was asked about
 */
public record Origin(Source source, ValuePath place) {
    public enum Source {
        /** Written on the entity itself. */
        ENTITY,
        /** Written nowhere. */
        DEFAULT,
        /** A layer or a world that an ancestor gives. */
        ANCESTOR,
        /** A named surface, which replaces the collider's own material. */
        SURFACE,
        /** The scene's own settings. */
        SCENE,
        /** The project's settings. */
        PROJECT
    }
}
