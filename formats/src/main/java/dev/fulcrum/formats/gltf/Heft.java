package dev.fulcrum.formats.gltf;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.MassData;
import java.util.List;

/**
 * How hard a dynamic body is to move along or about a line in the world. A drive's damping becomes a ratio by it.
 *
 * @param parts its collider, in {@code frame}
 */
record Heft(Component body, Pose frame, List<Component> parts) {
    double mass() {
        return body.get(Rigidbody.MASS);
    }

    /** Kilogram square metres about the line through {@code point} along the unit vector {@code axis}. */
    double inertia(Vec3 point, Vec3 axis) {
        MassData data = Solids.mass(parts, body);
        Vec3 principal = frame.rotation().times(data.axes()).inverse().rotate(axis);
        Vec3 lever = frame.toWorld(data.centre()).minus(point).cross(axis);
        return data.inertia().dot(principal.times(principal)) + mass() * lever.dot(lever);
    }
}
