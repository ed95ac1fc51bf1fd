package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import org.jspecify.annotations.Nullable;

/** A place to stand. */
final class Ground {
    /** Metres straight down from the feet. */
    double gap;

    final Vector3 point = new Vector3();
    final Vector3 normal = new Vector3(0, 1, 0);

    /** Of the surface, a conveyor's included. */
    final Vector3 velocity = new Vector3();

    /** The feet are on the edge of a step. The point and the normal are then those of its top. */
    boolean edge;

    /** What it is part of; null until something is found. It is not kept between steps. */
    @Nullable
    Body body;

    void set(Ground other) {
        body = other.body;
        gap = other.gap;
        point.set(other.point);
        normal.set(other.normal);
        velocity.set(other.velocity);
        edge = other.edge;
    }

    /** False for something light and loose, which a character pushes and does not climb. */
    boolean isFirmUnder(Body character) {
        return body != null && (!body.isDynamic() || body.mass() >= character.mass() || !body.joints.isEmpty());
    }

    boolean isOnPath() {
        return body != null && body.node != null && body.node.onPath;
    }

    /** How far straight above its plane a point is. */
    double heightOf(Vector3 other) {
        return normal.dotSpan(point, other) / normal.y;
    }

    /** How fast a body with a velocity is leaving it. */
    double leavingSpeed(Vector3 own) {
        return normal.dotSpan(velocity, own);
    }

    void transfer(Archive archive) {
        edge = archive.io(edge);
        archive.io(point);
        archive.io(normal);
        archive.io(velocity);
    }
}
