package dev.fulcrum.formats.godot;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;

/** Godot's units in one dimension. In 2D they are pixels with Y down, so angles are clockwise; angles are radians in both. */
record Space(boolean flat, double scale) {
    /** Godot's default gravity, in its own units. */
    double defaultGravity() {
        return flat ? 980 : 9.8;
    }

    /** A class's name, such as {@code RigidBody2D} for {@code RigidBody}. */
    String type(String stem) {
        return stem + (flat ? "2D" : "3D");
    }

    /** A script's name, such as {@code kinematic_2d}. */
    String script(String stem) {
        return stem + (flat ? "_2d" : "_3d");
    }

    /** The scale of a torque or a moment of inertia. */
    double area() {
        return scale * scale;
    }

    Vec2 pixels(Vec2 metres) {
        return new Vec2(metres.x() * scale, -metres.y() * scale);
    }

    /** A position, a velocity or a force. */
    Object vector(Vec3 metres) {
        return flat ? pixels(metres.xy()) : metres;
    }

    Object spin(Vec3 degrees) {
        return flat ? (Object) Math.toRadians(-degrees.z()) : degrees.times(Math.PI / 180);
    }

    /** Writes a pose into a node. Its scale matters only in 3D. */
    Tscn.Item place(Tscn.Item node, Pose pose) {
        if (flat) {
            if (Tidy.differs(pose.position(), Vec3.ZERO)) {
                node.set("position", vector(pose.position()));
            }
            if (Tidy.differs(pose.rotation(), Quat.IDENTITY)) {
                node.set("rotation", Math.toRadians(-pose.rotation().angleZ()));
            }
        } else if (!pose.equals(Pose.IDENTITY)) {
            Pose turn = pose.withPosition(Vec3.ZERO);
            node.set(
                    "transform",
                    Tscn.transform(
                            turn.toWorld(new Vec3(1, 0, 0)),
                            turn.toWorld(new Vec3(0, 1, 0)),
                            turn.toWorld(new Vec3(0, 0, 1)),
                            pose.position()));
        }
        return node;
    }
}
