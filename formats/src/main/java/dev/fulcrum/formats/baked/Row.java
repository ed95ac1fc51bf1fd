package dev.fulcrum.formats.baked;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.physics.Mount;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object in the making. Its numbers lose their rounding noise, and its choices become their names. */
final class Row {
    private static final double STEPS = 1e9;
    private static final MathContext DIGITS = new MathContext(12);

    final Map<String, @Nullable Object> plain = new LinkedHashMap<>();

    Row put(String key, @Nullable Object value) {
        plain.put(key, plain(value));
        return this;
    }

    /** For a value that is plain data already, and must stay as it was written. */
    Row exact(String key, @Nullable Object value) {
        plain.put(key, value);
        return this;
    }

    /** For masses and the like, which may be far smaller than any length. */
    static double significant(double value) {
        return new BigDecimal(value).round(DIGITS).doubleValue();
    }

    /** Each field under its own key, with its default if it is not set. */
    Row fields(Component component, Field<?>... fields) {
        for (Field<?> field : fields) {
            exact(field.key(), encoded(component, field));
        }
        return this;
    }

    Row vector(String key, Vec3 value, boolean flat) {
        return put(key, flat ? value.xy() : value);
    }

    /** A position, with an angle in 2D and a quaternion in 3D. */
    Row pose(Pose pose, boolean flat) {
        vector("position", pose.position(), flat);
        if (!flat) {
            return put("quaternion", pose.rotation());
        }
        double angle = tidy(pose.rotation().angleZ());
        return put("angle", angle == -180 ? 180.0 : angle);
    }

    /** Says which entity the row is of, and where that is on its body, or in the world if it has none. */
    Row on(PhysicsModel model, Entity entity, boolean flat) {
        return put("entity", entity.id())
                .put("active", model.scene().isActive(entity))
                .put("body", model.mount(entity).owner())
                .pose(placed(model, entity), flat);
    }

    /** Like {@link #on}, with a scale. Art beneath a static collider is on that, so that it goes when a game removes a coin. */
    Row worn(PhysicsModel model, Entity entity, boolean flat) {
        Scene scene = model.scene();
        Entity wearer = model.mount(entity).owner() != null
                ? null
                : scene.nearest(
                        entity,
                        each -> each.dimension() == entity.dimension()
                                && model.mount(each).isOwnedBy(each));
        on(model, entity, flat);
        if (wearer == null) {
            return vector("scale", placed(model, entity).scale(), flat);
        }
        Pose pose = scene.worldPose(wearer).withScale(Vec3.ONE).relative(scene.worldPose(entity));
        return put("body", wearer.id()).pose(pose, flat).vector("scale", pose.scale(), flat);
    }

    /** The pose that {@link #on} writes, with the entity's whole scale. */
    static Pose placed(PhysicsModel model, Entity entity) {
        Mount mount = model.mount(entity);
        return mount.owner() == null ? model.scene().worldPose(entity) : mount.inBody();
    }

    /** As in a cue's path. Components may be equal, so it goes by identity. */
    @SuppressWarnings("ReferenceEquality")
    static String slot(Entity entity, Component component) {
        int index = (int) entity.all(component.type()).stream()
                .takeWhile(each -> each != component)
                .count();
        return new Slot(component.type(), index).toString();
    }

    private static <T> @Nullable Object encoded(Component component, Field<T> field) {
        return field.kind().encode(component.get(field));
    }

    static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Double number) {
            return tidy(number);
        } else if (value instanceof Row row) {
            return row.plain;
        } else if (value instanceof Vec2 vector) {
            return List.of(tidy(vector.x()), tidy(vector.y()));
        } else if (value instanceof Vec3 vector) {
            return List.of(tidy(vector.x()), tidy(vector.y()), tidy(vector.z()));
        } else if (value instanceof Quat turn) {
            return List.of(tidy(turn.x()), tidy(turn.y()), tidy(turn.z()), tidy(turn.w()));
        } else if (value instanceof Enum<?> choice) {
            return choice.name().toLowerCase(Locale.ROOT);
        }
        return value instanceof List<?> list ? list.stream().map(Row::plain).toList() : value;
    }

    /** To the nearest billionth. */
    private static double tidy(double value) {
        return Math.rint(value * STEPS) / STEPS + 0.0;
    }
}
