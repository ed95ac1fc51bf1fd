package dev.fulcrum.formats.tiled;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.Following;
import dev.fulcrum.scene.geometry.Piece2D;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sends an object along the polyline that one of its properties names. */
final class MapPaths {
    /** A polygon is more often a zone, so it is a path only under such a name. */
    private static final Pattern PATH_NAME = Pattern.compile("(?i)path|route|track|waypoints");

    private static final List<Field<?>> FIELDS =
            List.of(PathMover.SPEED, PathMover.MODE, PathMover.WAIT, PathMover.SMOOTH);

    /** In its entity's frame. It is solid only if its own properties ask for that. */
    private record Line(List<Vec2> points, boolean closed, boolean solid) {}

    private final Map<String, Line> lines = new HashMap<>();

    void note(String entity, Piece2D piece, Traits traits, Traits layer) {
        boolean solid = Boolean.TRUE.equals(traits.collides()) && !Boolean.TRUE.equals(layer.collides());
        if (piece instanceof Piece2D.Chain chain) {
            lines.put(entity, new Line(chain.points(), chain.loop(), solid));
        } else if (piece instanceof Piece2D.Solid polygon) {
            lines.put(entity, new Line(polygon.points(), true, solid));
        }
    }

    /** An object that says that it is static or dynamic stays so, and keeps the property for the game. */
    Scene follow(Scene imported, Collection<String> objects, Report report) {
        Scene scene = imported;
        for (Entity entity : imported.entities()) {
            Component body = entity.rigidbody();
            String lineId = body == null || Rigidbody.type(body) == BodyType.KINEMATIC ? lineOf(entity) : null;
            if (lineId == null || !objects.contains(entity.id())) {
                continue;
            }
            Line line = requireNonNull(lines.get(lineId));
            Pose pose = imported.worldPose(lineId);
            scene = Following.follow(
                            scene,
                            entity.id(),
                            line.points().stream()
                                    .map(point -> pose.toWorld(point.toVec3()))
                                    .toList(),
                            line.closed())
                    .update(
                            entity.id(),
                            each -> each.update(
                                    Slot.first(PathMover.TYPE),
                                    mover -> tuned(tuned(mover, imported.entity(lineId), report), entity, report)));
            scene = line.solid() ? scene : scene.update(lineId, Following::withoutColliding);
            report.assumed(
                    entity.id(),
                    "It follows the line that its property names. A static or dynamic \"body_type\" keeps it off.");
        }
        return scene;
    }

    private @Nullable String lineOf(Entity entity) {
        for (Map.Entry<String, Data> property : GameData.own(entity).entrySet()) {
            String target = PropertyType.ENTITY.target(property.getValue().value());
            Line line = entity.id().equals(target) ? null : lines.get(target);
            if (line != null
                    && (!line.closed() || PATH_NAME.matcher(property.getKey()).find())) {
                return target;
            }
        }
        return null;
    }

    /** With the values of properties such as path_speed. */
    private static Component tuned(Component mover, Entity owner, Report report) {
        Component tuned = mover;
        for (Map.Entry<String, Data> property : GameData.own(owner).entrySet()) {
            for (Field<?> field : FIELDS) {
                try {
                    tuned = Traits.key(property.getKey()).equals("path" + field.key())
                            ? Traits.set(tuned, field, property.getValue().value())
                            : tuned;
                } catch (BadValueException bad) {
                    report.leftOut(
                            owner.id(),
                            "The custom property \"" + property.getKey() + "\" is unusable. " + bad.getMessage());
                }
            }
        }
        return tuned;
    }
}
