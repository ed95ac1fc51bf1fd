package dev.fulcrum.resources.io;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Bounds on a scene as a whole. What is past them is neither opened nor saved, so a saved scene always opens again. */
public final class Limits {
    public static final int MAX_ENTITIES = Instances.MOST_ENTITIES;
    /** Of instances within the sources of instances. */
    public static final int MAX_NESTING = 16;

    public static final int MAX_PARENT_DEPTH = 1000;
    private static final int MAX_COMPONENTS = 20_000;
    public static final int MAX_OUTLINE_POINTS = 100_000;

    private Limits() {}

    /** For an importer, which should call it before it builds the entities or the points. */
    public static void requireAtMost(int limit, long count, String things) {
        if (count > limit) {
            throw new BadValueException(
                    "The file is past the limit of " + limit + " " + things + ".", "Split or simplify it.");
        }
    }

    public static void checkSceneSize(int bytes, Path file) throws ResourceException {
        if (bytes > FileBytes.MAX_SIZE) {
            throw new ResourceException(file + ": not written, since at over " + (FileBytes.MAX_SIZE >> 20)
                    + " MB it could not be opened again. Split the scene, or keep terrain in a heightmap image.");
        }
    }

    public static void checkEntityCount(int count, String name) throws ResourceException {
        if (count > MAX_ENTITIES) {
            throw new ResourceException(
                    name + ": " + count + " entities is past the limit of " + MAX_ENTITIES + ". Split the scene.");
        }
    }

    public static void check(Scene scene, String name) throws ResourceException {
        checkEntityCount(scene.entities().size(), name);
        for (Entity entity : scene.entities()) {
            require(entity.components().size(), MAX_COMPONENTS, "components", name, entity);
            for (Component component : entity.components()) {
                if (component.is(PolygonCollider2D.TYPE)) {
                    require(
                            component.get(PolygonCollider2D.POINTS).size(),
                            MAX_OUTLINE_POINTS,
                            "points in a polygon",
                            name,
                            entity);
                }
                if (component.is(EdgeCollider2D.TYPE)) {
                    require(
                            component.get(EdgeCollider2D.POINTS).size(),
                            MAX_OUTLINE_POINTS,
                            "points in a chain",
                            name,
                            entity);
                }
            }
        }
        List<Entity> level = scene.roots();
        if (level.size() == scene.entities().size()) {
            return;
        }
        for (int depth = 0; !level.isEmpty(); depth++) {
            require(depth, MAX_PARENT_DEPTH, "ancestors", name, level.get(0));
            List<Entity> below = new ArrayList<>();
            for (Entity entity : level) {
                if (scene.find(entity.id()) == entity) {
                    below.addAll(scene.children(entity.id()));
                }
            }
            level = below;
        }
    }

    private static void require(int count, int limit, String things, String name, Entity entity)
            throws ResourceException {
        if (count > limit) {
            throw new ResourceException(name + ": entity \"" + entity.id() + "\": " + count + " " + things
                    + " is past the limit of " + limit + ". Spread them over several entities.");
        }
    }
}
