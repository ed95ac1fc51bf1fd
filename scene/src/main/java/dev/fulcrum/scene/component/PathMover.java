package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec3;
import java.util.List;

/** Moves the entity's kinematic body along a path, by velocity, so that it carries what rides on it. */
public final class PathMover {
    /** What it does at the last point. */
    public enum Mode {
        PING_PONG,
        LOOP,
        ONCE
    }

    public static final Field<List<Vec3>> POINTS = Field.of(
                    "points", Kind.listOf(Kind.VEC2_OR_3), List.of(Vec3.ZERO, new Vec3(4, 0, 0)))
            .coordinate()
            .help("The waypoints, as offsets from where the entity is placed, in its parent's axes.");
    public static final Field<Double> SPEED =
            Field.number("speed", 2).unit("m/s").nonNegative().slider(0, 10).help("Along the path.");
    public static final Field<Mode> MODE = Field.choice("mode", Mode.PING_PONG)
            .help("At the last point it turns back, goes on to the first, or stops.");
    public static final Field<Double> WAIT = Field.number("wait", 0)
            .unit("s")
            .nonNegative()
            .slider(0, 5)
            .help("The pause at each end, or after each lap; there is none at the start.");
    public static final Field<Boolean> SMOOTH = Field.flag("smooth", false).help("Curves through the points.");

    public static final ComponentType TYPE = ComponentType.single(
                    "PathMover",
                    ComponentType.Role.GAMEPLAY,
                    Dimension.ANY,
                    "Moves the entity's kinematic body along a path.",
                    POINTS,
                    SPEED,
                    MODE,
                    WAIT,
                    SMOOTH)
            .since(2);

    private PathMover() {}

    /** Whether an entity has an enabled mover, and a kinematic body for it to move. */
    public static boolean acts(Entity entity) {
        Component body = entity.rigidbody();
        return entity.findEnabled(TYPE) != null && body != null && Rigidbody.type(body) == BodyType.KINEMATIC;
    }
}
