package dev.fulcrum.scene.prefab;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What instances multiply. It is counted before anything is built, since a few small files can name each other into
 * billions.
 *
 * @param characters in ids
 * @param points of polygons and chains, and cells of tilemaps
 */
record Bulk(long entities, long characters, long components, long points) {
    private static final long MOST_CHARACTERS = 20_000_000;
    private static final long MOST_COMPONENTS = 2_000_000;
    private static final long MOST_POINTS = 20_000_000;

    /** A scene's own entities count only by their number. The limits on its file bound the rest. */
    static Bulk own(int entities) {
        return new Bulk(entities, 0, 0, 0);
    }

    static Bulk of(List<Entity> entities) {
        long characters = 0;
        long components = 0;
        long points = 0;
        for (Entity entity : entities) {
            characters += entity.id().length();
            components += entity.components().size();
            for (Component component : entity.components()) {
                points += pointsOf(component);
            }
        }
        return new Bulk(entities.size(), characters, components, points);
    }

    private static long pointsOf(Component component) {
        if (component.is(PolygonCollider2D.TYPE)) {
            return component.get(PolygonCollider2D.POINTS).size();
        }
        if (component.is(EdgeCollider2D.TYPE)) {
            return component.get(EdgeCollider2D.POINTS).size();
        }
        return component.is(Tilemap2D.TYPE)
                ? component.get(Tilemap2D.TILES).stream().mapToLong(List::size).sum()
                : 0;
    }

    /** With the parts of one more instance, whose id goes before each of theirs. */
    Bulk plus(String root, Bulk source) {
        return new Bulk(
                entities + source.entities,
                characters + source.characters + (root.length() + 1L) * source.entities,
                components + source.components,
                points + source.points);
    }

    /** The limit that it is past, if any. */
    @Nullable
    String excess() {
        if (entities > Instances.MOST_ENTITIES) {
            return Instances.MOST_ENTITIES + " entities";
        }
        if (characters > MOST_CHARACTERS) {
            return MOST_CHARACTERS + " characters in the ids of parts";
        }
        if (components > MOST_COMPONENTS) {
            return MOST_COMPONENTS + " components on parts";
        }
        return points > MOST_POINTS ? MOST_POINTS + " points and tiles in parts" : null;
    }
}
