package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoundsCollider2D;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Handles for sizes and radii. The far side of a box stays put, unless Shift is held. */
final class SizeHandles {
    private static final String RESIZE = "Resize";
    private static final String SIZE = "size";

    private SizeHandles() {}

    static void add(Part part, List<Handle> handles) {
        Component shape = part.component();
        if (shape.is(BoxCollider2D.TYPE) || shape.is(BoxCollider3D.TYPE)) {
            addSides(
                    part,
                    part.vector(SIZE),
                    Axes.of(part.dimension()),
                    size -> part.withVector(shape, SIZE, size),
                    handles);
        } else if (shape.is(BoundsCollider2D.TYPE)) {
            Part upright = new Part(
                    part.context(),
                    part.entity(),
                    part.slot(),
                    shape,
                    part.pose().withRotation(Quat.IDENTITY));
            addSides(
                    upright,
                    part.vector(SIZE),
                    Axes.of(part.dimension()),
                    size -> part.withVector(shape, SIZE, size),
                    handles);
        } else if (shape.is(CapsuleCollider2D.TYPE)) {
            addSides(
                    part,
                    CapsuleCollider2D.size(shape).toVec3(),
                    Axes.of(part.dimension()),
                    size -> capsule(shape, Tidy.round(size).xy()),
                    handles);
        } else if (shape.is(Sprite2D.TYPE)
                && part.entity().all(ComponentType.Role.COLLIDER).isEmpty()) {
            addSprite(part, handles);
        } else if (shape.is(CircleCollider2D.TYPE)) {
            addRadius(part, CircleCollider2D.RADIUS, Axes.of(part.dimension()), handles);
        } else if (shape.is(SphereCollider3D.TYPE)) {
            addRadius(part, SphereCollider3D.RADIUS, Axes.ALL, handles);
        } else if (shape.is(CapsuleCollider3D.TYPE)) {
            addRadius(part, CapsuleCollider3D.RADIUS, List.of(Axes.X, Axes.Z), handles);
            addHeight(part, CapsuleCollider3D.HEIGHT, 2 * shape.get(CapsuleCollider3D.RADIUS), handles);
        } else if (shape.is(CylinderCollider3D.TYPE)) {
            addRadius(part, CylinderCollider3D.RADIUS, List.of(Axes.X, Axes.Z), handles);
            addHeight(part, CylinderCollider3D.HEIGHT, 0, handles);
        } else if (shape.is(HeightfieldCollider.TYPE)) {
            addSides(
                    part,
                    shape.get(HeightfieldCollider.EXTENT),
                    List.of(Axes.X, Axes.Z),
                    size -> shape.with(HeightfieldCollider.EXTENT, Tidy.round(size)),
                    handles);
        }
    }

    /** A sprite with no collider is sized as a box would be. */
    private static void addSprite(Part part, List<Handle> handles) {
        Component sprite = part.component();
        Rect source = Sprites.source(sprite, 0, part.context().session().assets());
        if (source != null && part.entity().components().stream().noneMatch(Sprites::isBounds)) {
            Rect area = Sprites.place(sprite, source);
            Component box = BoxCollider2D.TYPE
                    .create()
                    .with(BoxCollider2D.SIZE, area.size())
                    .with(Collider2D.OFFSET, area.center());
            add(
                    new Part(
                            part.context(),
                            part.entity(),
                            part.slot(),
                            box,
                            part.pose(),
                            new Part.Nesting("the sprite", changed -> {
                                Vec2 half = changed.get(BoxCollider2D.SIZE).times(0.5);
                                return Sprites.filling(
                                        sprite, new Rect(half.times(-1), half).moved(changed.get(Collider2D.OFFSET)));
                            })),
                    handles);
        }
    }

    /** Keeps the form that the capsule was written in, while that can say the size. */
    private static Component capsule(Component shape, Vec2 size) {
        boolean upright = (shape.isSet(CapsuleCollider2D.RADIUS) || shape.isSet(CapsuleCollider2D.HEIGHT))
                && size.y() >= size.x();
        return upright
                ? shape.with(CapsuleCollider2D.RADIUS, size.x() / 2).with(CapsuleCollider2D.HEIGHT, size.y())
                : shape.without(CapsuleCollider2D.RADIUS)
                        .without(CapsuleCollider2D.HEIGHT)
                        .with(CapsuleCollider2D.SIZE, size);
    }

    private static void addHeight(Part part, Field<Double> height, double least, List<Handle> handles) {
        Vec3 size = Axes.Y.times(part.component().get(height));
        for (int sign : new int[] {1, -1}) {
            addSide(
                    part,
                    size,
                    Axes.Y.times(sign),
                    least,
                    changed -> part.component().with(height, Tidy.round(changed.y())),
                    handles);
        }
    }

    private static void addSides(
            Part part, Vec3 size, List<Vec3> axes, Function<Vec3, Component> resized, List<Handle> handles) {
        if (part.dimension() == Dimension.TWO_D) {
            for (Vec2 corner : Polygons.rectangle(new Vec2(-1, -1), Vec2.ONE)) {
                addSide(part, size, corner.toVec3(), 0, resized, handles);
            }
        }
        for (Vec3 axis : axes) {
            addSide(part, size, axis, 0, resized, handles);
            addSide(part, size, axis.times(-1), 0, resized, handles);
        }
    }

    /** A side is -1, 0 or 1 on each axis; two axes make a corner. */
    private static void addSide(
            Part part, Vec3 size, Vec3 side, double least, Function<Vec3, Component> resized, List<Handle> handles) {
        Vec3 at = part.toWorld(size.times(side).times(0.5));
        List<Vec3> axes = Axes.ALL.stream().filter(axis -> side.dot(axis) != 0).toList();
        if (!part.hasRoom(at, side)) {
            return;
        }
        boolean flat = part.dimension() == Dimension.TWO_D;
        handles.add(new Handle(
                part.name("Size " + sideName(side)),
                part.mark(Mark.Form.SQUARE, at),
                flat ? Palette.Ink.SELECTION : Axes.ink(side),
                press -> {
                    Vec3 outward = part.pose().directionToWorld(side).normalized();
                    ToDoubleFunction<Pointer> along = Drags.along(press, at, outward);
                    Function<Pointer, Vec3> target = flat
                            ? Drags.facing(press, at)
                            : pointer -> at.plus(outward.times(along.applyAsDouble(pointer)));
                    Pose parent = part.context().parentPose(part.entity());
                    return pointer -> {
                        Vec3 wanted = target.apply(pointer);
                        Vec3 corner = part.context()
                                .corner(pointer, wanted, part.entity().id()::equals);
                        Vec3 local = part.toShape(corner != null ? corner : wanted);
                        Vec3 changed = size;
                        for (Vec3 axis : axes) {
                            double scale = Math.abs(part.pose().scale().dot(axis));
                            double reach = local.dot(axis) * side.dot(axis);
                            double metres = scale * (pointer.shift() ? 2 * reach : reach + size.dot(axis) / 2);
                            double snapped = corner != null && metres > 1e-4
                                    ? metres
                                    : part.context().snapping().size(pointer, metres);
                            changed = Axes.with(changed, axis, Math.max(least, snapped / scale));
                        }
                        resize(
                                part,
                                parent,
                                resized.apply(changed),
                                pointer.shift()
                                        ? Vec3.ZERO
                                        : changed.minus(size).times(side).times(0.5));
                        Vec3 shown = changed.times(Axes.abs(part.pose().scale()));
                        part.context()
                                .readout(
                                        size.x() == 0
                                                ? "Height " + Measures.metres(shown.y())
                                                : Measures.size(shown, part.dimension()));
                    };
                }));
    }

    /** The shape's middle moves by a local shift: with its entity if nothing else depends on that, or else by its offset. */
    private static void resize(Part part, Pose parent, Component resized, Vec3 shift) {
        EditSession session = part.context().session();
        Entity entity = part.entity();
        if (shift.isZero() || session.isScratch() || !part.standsAlone()) {
            part.preview(
                    RESIZE, part.withVector(resized, "offset", part.offset().plus(shift)));
            return;
        }
        Pose local = entity.localPose().withPosition(parent.toLocal(part.pose().toWorld(shift)));
        session.preview(
                RESIZE,
                scene -> scene.update(
                        entity.id(), each -> each.with(part.slot(), resized).withLocalPose(local)));
    }

    private static void addRadius(Part part, Field<Double> radius, List<Vec3> axes, List<Handle> handles) {
        Vec3 centre = part.toWorld(Vec3.ZERO);
        double scale = axes.stream()
                .mapToDouble(axis -> Math.abs(part.pose().scale().dot(axis)))
                .max()
                .orElseThrow();
        double metres = part.component().get(radius) * scale;
        for (Vec3 side :
                axes.stream().flatMap(axis -> Stream.of(axis, axis.times(-1))).toList()) {
            Vec3 outward = part.pose().directionToWorld(side);
            Vec3 at = centre.plus(outward.times(metres));
            if (part.hasRoom(at, side)) {
                handles.add(new Handle(
                        part.name("Radius " + sideName(side)),
                        part.mark(Mark.Form.SQUARE, at),
                        part.dimension() == Dimension.TWO_D ? Palette.Ink.SELECTION : Axes.ink(side),
                        press -> {
                            ToDoubleFunction<Pointer> along = Drags.along(press, at, outward);
                            return pointer -> {
                                double wanted = part.context()
                                        .snapping()
                                        .radius(pointer, metres + along.applyAsDouble(pointer));
                                Component changed = part.component().with(radius, Tidy.round(wanted / scale));
                                part.preview(
                                        RESIZE,
                                        changed.is(CapsuleCollider3D.TYPE)
                                                        && changed.get(CapsuleCollider3D.HEIGHT)
                                                                < 2 * changed.get(radius)
                                                ? changed.with(CapsuleCollider3D.HEIGHT, 2 * changed.get(radius))
                                                : changed);
                                part.context().readout("Radius " + Measures.metres(wanted));
                            };
                        }));
            }
        }
    }

    private static String sideName(Vec3 side) {
        return Axes.ALL.stream()
                .filter(axis -> side.dot(axis) != 0)
                .map(axis -> (side.dot(axis) > 0 ? "+" : "-") + Axes.name(axis))
                .collect(Collectors.joining(" "));
    }
}
