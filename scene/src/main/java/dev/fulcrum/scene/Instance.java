package dev.fulcrum.scene;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What an entity that names a source has expanded to. A flat scene keeps it, so that an edit of a part can be told from
 * what the source gave.
 *
 * @param root the entity's own fields at the time
 * @param source flat, named after its file, and with its paths as the placing scene would write them; null if it could not be had
 * @param pose the root's in the world, where a joint to the world depends on it; otherwise the identity
 * @param firstGroup the collision group that stands for the source's first private one; the rest count down
 * @param parts in the order of the source's entities
 */
public record Instance(
        Component root, @Nullable Scene source, Pose pose, int firstGroup, List<Entity> parts, List<Problem> problems) {
    /** Stands between an instance's id and a part's id in the source. */
    public static final char SEPARATOR = ':';

    public String id() {
        return root.get(Entity.ID);
    }

    /** The id in the scene of one of the source's entities. */
    public String partId(String sourceId) {
        return id() + SEPARATOR + sourceId;
    }

    /** The id in the source of one of its parts. */
    public String sourceId(String partId) {
        return partId.substring(id().length() + 1);
    }

    /** Whether an id of the scene is one of its parts. */
    public boolean has(String id) {
        return source != null && isWithin(id, id()) && source.contains(sourceId(id));
    }

    /** Whether its source is a scene, which is edited here; if not, it is another tool's file. */
    public boolean isPrefab() {
        String reference = root.get(Entity.INSTANCE);
        String file = source != null && reference.startsWith("asset://")
                ? source.header().get(Scene.NAME)
                : reference;
        return file.toLowerCase(Locale.ROOT).endsWith(".scene.json");
    }

    /** Whether an id is spelt as a part of the instance would be. */
    public static boolean isWithin(String id, String instance) {
        return id.length() > instance.length() && id.charAt(instance.length()) == SEPARATOR && id.startsWith(instance);
    }

    /** The shortest start of an id, up to a separator, that passes a test; null if none does. */
    public static @Nullable String outermost(String id, Predicate<String> test) {
        for (int end = id.indexOf(SEPARATOR); end >= 0; end = id.indexOf(SEPARATOR, end + 1)) {
            if (test.test(id.substring(0, end))) {
                return id.substring(0, end);
            }
        }
        return null;
    }
}
