package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Transform;
import java.util.ArrayList;
import java.util.List;

/** A fixture, and the shape that it stands for: all within a radius of some points in the body's frame. */
final class Part {
    final Collider collider;
    final Actor actor;
    final Fixture fixture;
    /** A convex outline, counter-clockwise; or a chain, whose loop repeats its first point. */
    final List<Vector2> points;

    final float radius;
    final boolean chain;
    /** One of a capsule's round ends, which its middle already describes. */
    boolean cap;

    Part(Collider collider, Fixture fixture, List<Vector2> points, float radius, boolean chain) {
        this.collider = collider;
        this.fixture = fixture;
        this.points = points;
        this.radius = radius;
        this.chain = chain;
        actor = collider.actor;
    }

    List<Vector2> inWorld() {
        Transform frame = actor.body.getTransform();
        List<Vector2> moved = new ArrayList<>();
        for (Vector2 point : points) {
            moved.add(frame.mul(point.cpy()));
        }
        return moved;
    }

    /** How far it reaches along a direction, in the world. */
    float extent(Vector2 direction) {
        float most = Float.NEGATIVE_INFINITY;
        for (Vector2 point : inWorld()) {
            most = Math.max(most, point.dot(direction));
        }
        return most + radius;
    }

    float innerRadius() {
        return chain ? Float.POSITIVE_INFINITY : radius + (points.size() > 2 ? Outlines.width(points) / 2 : 0);
    }

    /** The braking torque, for each newton of load, that slows a rolling body by its resistance times gravity. */
    float rollingLever() {
        float inertia = Tie.centralInertia(actor.body);
        return radius > 0 && inertia > 0 ? radius + Math.min(radius, inertia / (actor.body.getMass() * radius)) : 0;
    }
}
