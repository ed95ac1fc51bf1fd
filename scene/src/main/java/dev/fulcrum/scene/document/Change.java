package dev.fulcrum.scene.document;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What has just happened to a session. What differs is worked out on request, so a listener pays for what it asks.
 *
 * @param before what was shown; for an edit, before any of its previews
 * @param selects whether the selection changed with it
 */
public record Change(Cause cause, Document before, Document after, boolean selects) {
    public enum Cause {
        EDIT,
        PREVIEW,
        /** A preview was cancelled, or an edit came to nothing. */
        DROPPED_PREVIEW,
        UNDO,
        REDO,
        /** The scene was read again, or it was rewritten to follow its files. */
        RELOAD,
        /** The source of an instance changed. */
        SOURCE,
        RUN_START,
        /** Cues, scripts or rewinding changed the running scene. */
        RUN,
        RUN_END,
        SELECTION,
        /** The assets, or what the file is known to hold. */
        FILES
    }

    /** The ids of the entities that were added, removed or edited. */
    @SuppressWarnings("ReferenceEquality") // documents share what an edit leaves alone
    public Set<String> entities() {
        Scene was = before.scene();
        Scene now = after.scene();
        Set<String> ids = new LinkedHashSet<>();
        if (was.entities() != now.entities()) {
            now.entities().stream()
                    .filter(entity -> was.find(entity.id()) != entity && !entity.equals(was.find(entity.id())))
                    .map(Entity::id)
                    .forEach(ids::add);
            was.entities().stream()
                    .map(Entity::id)
                    .filter(id -> !now.contains(id))
                    .forEach(ids::add);
        }
        return ids;
    }

    /** The settings that changed, or moved between the scene and the project. */
    public List<Field<?>> settings() {
        return after.settingsChangedSince(before);
    }
}
