package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import java.util.ArrayList;
import java.util.List;

/** The bodies, shapes and joints of one kind of rope. */
record RopeLinks(Component rope, boolean flat) {
    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Z = new Vec3(0, 0, 1);

    /** The way that a link is long, in its own frame. */
    Vec3 axis() {
        return flat || isBridge() ? X : new Vec3(0, 1, 0);
    }

    double length() {
        return rope.get(Rope.LENGTH) / rope.get(Rope.LINKS);
    }

    /** A link is thinner than it is long, or else it would touch the one after next. */
    double thickness() {
        return Math.min(rope.get(Rope.THICKNESS), 0.9 * length());
    }

    /** A link with no joints. */
    Entity fresh() {
        return weighted(Entity.of(
                        Rope.LINK_TAG,
                        (flat ? Transform2D.TYPE : Transform3D.TYPE).create(),
                        flat ? Rigidbody2D.of(BodyType.DYNAMIC) : Rigidbody3D.of(BodyType.DYNAMIC),
                        sized(shapeType().create()))
                .with(Entity.TAGS, List.of(Rope.LINK_TAG)));
    }

    /** Another rope's link with this one's size and no joints. It keeps its material, its art and all else. */
    Entity like(Entity link, RopeLinks was, Assets assets) {
        List<Component> parts = new ArrayList<>();
        Component shape = link.find(was.shapeType());
        for (Component part : link.components()) {
            if (part.equals(shape)) {
                parts.add(sized(converted(part)));
            } else if (part.is(Sprite2D.TYPE)) {
                parts.add(stretched(part, new Vec2(extent() / was.extent(), thickness() / was.thickness()), assets));
            } else if (part.is(Rigidbody3D.TYPE)) {
                parts.add(part.with(
                        Rigidbody.MASS,
                        Math.max(1e-6, Tidy.round(part.get(Rigidbody.MASS) * length() / was.length()))));
            } else if (part.type().role() != ComponentType.Role.JOINT) {
                parts.add(part);
            }
        }
        Entity resized = new Entity(link.header(), parts, link.strays());
        return rope.get(Rope.KIND) == was.rope.get(Rope.KIND) ? resized : weighted(resized);
    }

    /** A joint with no anchors. A 3D bridge's planks only fold, so that it does not twist. */
    Component joint() {
        if (flat) {
            return Joint2D.TYPE.create().with(Joint2D.KIND, Joint2D.Type.REVOLUTE);
        }
        return isBridge()
                ? Joint3D.TYPE.create().with(Joint3D.KIND, Joint3D.Type.HINGE).with(Joint3D.AXIS, Z)
                : Joint3D.TYPE.create().with(Joint3D.KIND, Joint3D.Type.BALL);
    }

    /** Of a link between two points, in a plane with this normal. */
    Pose pose(Vec3 from, Vec3 to, Vec3 normal) {
        Vec3 along = to.minus(from).normalized();
        Quat plane = flat
                ? Quat.IDENTITY
                : Quat.about(new Vec3(0, 1, 0), degrees(normal.x(), normal.z()))
                        .times(Quat.about(X, degrees(-normal.y(), new Vec2(normal.x(), normal.z()).length())));
        Vec3 inPlane = plane.inverse().rotate(along);
        double angle = degrees(axis().cross(inPlane).z(), axis().dot(inPlane));
        return new Pose(from.lerp(to, 0.5), plane.times(Quat.aboutZ(angle)), Vec3.ONE);
    }

    private boolean isBridge() {
        return rope.get(Rope.KIND) == Rope.Type.BRIDGE;
    }

    private ComponentType shapeType() {
        return isBridge()
                ? (flat ? BoxCollider2D.TYPE : BoxCollider3D.TYPE)
                : flat ? CapsuleCollider2D.TYPE : CapsuleCollider3D.TYPE;
    }

    /** Of a link's shape. Capsules share the centres of their caps, so that a bend opens no notch. */
    private double extent() {
        return length() + (isBridge() ? 0 : thickness());
    }

    private Component sized(Component shape) {
        double thickness = Tidy.round(thickness());
        double length = Tidy.round(extent());
        if (flat) {
            return isBridge()
                    ? shape.with(BoxCollider2D.SIZE, new Vec2(length, thickness))
                    : shape.without(CapsuleCollider2D.RADIUS)
                            .without(CapsuleCollider2D.HEIGHT)
                            .with(CapsuleCollider2D.SIZE, new Vec2(length, thickness));
        }
        return isBridge()
                ? shape.with(BoxCollider3D.SIZE, new Vec3(length, thickness, rope.get(Rope.WIDTH)))
                : shape.with(CapsuleCollider3D.RADIUS, thickness / 2).with(CapsuleCollider3D.HEIGHT, length);
    }

    private Component converted(Component shape) {
        Component changed = shape.is(shapeType()) ? shape : shapeType().create();
        for (Field<?> field : shape.type().fields()) {
            changed = !shape.is(shapeType()) && shapeType().has(field)
                    ? changed.withPlain(field, shape.plain(field))
                    : changed;
        }
        return changed;
    }

    /** Links are dense, since most engines stretch light links under a heavy load. */
    private Entity weighted(Entity link) {
        Rope.Type type = rope.get(Rope.KIND);
        Double damping = type == Rope.Type.CHAIN ? null : Double.valueOf(1);
        if (flat) {
            return link.update(Slot.first(Rigidbody2D.TYPE), body -> body.with(Rigidbody.ANGULAR_DAMPING, damping))
                    .update(
                            Slot.first(shapeType()),
                            shape -> shape.with(Collider2D.DENSITY, type == Rope.Type.CHAIN ? 10.0 : 5.0));
        }
        double kilogramsPerMetre = switch (type) {
            case ROPE -> 0.5;
            case CHAIN -> 1.5;
            case BRIDGE -> 4;
        };
        return link.update(
                Slot.first(Rigidbody3D.TYPE),
                body -> body.with(Rigidbody.ANGULAR_DAMPING, damping)
                        .with(Rigidbody.MASS, Tidy.round(kilogramsPerMetre * length())));
    }

    private static Component stretched(Component sprite, Vec2 factors, Assets assets) {
        Rect source = Sprites.source(sprite, 0, assets);
        Vec2 size = source == null
                ? sprite.find(Sprite2D.SIZE)
                : Sprites.place(sprite, source).size();
        return size == null || factors.distance(Vec2.ONE) < 1e-5
                ? sprite
                : sprite.with(Sprite2D.SIZE, Tidy.round(size.times(factors)));
    }

    private static double degrees(double sine, double cosine) {
        return PortableMath.toDegrees(PortableMath.atan2(sine, cosine));
    }
}
