package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Handles for the parts of a compound. Editing a compound asset copies it into the scene, and leaves its file alone. */
final class CompoundHandles {
    private static final double KNOB_PIXELS = 26;

    private final Part whole;
    private final Component source;
    private final int index;
    private final Component piece;
    private final String id;
    /** The collider's own space. */
    private final Pose frame;

    private final Pose pose;

    private CompoundHandles(Part whole, Component source, int index) {
        this.whole = whole;
        this.source = source;
        this.index = index;
        piece = source.get(ColliderSource.PARTS).get(index);
        id = piece.get(ColliderPart.ID).isEmpty() ? String.valueOf(index + 1) : piece.get(ColliderPart.ID);
        frame = whole.pose().withPosition(whole.toWorld(Vec3.ZERO));
        pose = frame.compose(ColliderParts.pose(piece));
    }

    static void add(Part part, List<Handle> handles) {
        Component source = compoundOf(part);
        for (int i = 0; source != null && i < source.get(ColliderSource.PARTS).size(); i++) {
            new CompoundHandles(part, source, i).addTo(handles);
        }
    }

    /** Null for another shape, or for an asset that cannot be read, which is among the scene's problems. */
    private static @Nullable Component compoundOf(Part part) {
        try {
            Component source = part.component().is(ModelCollider3D.TYPE)
                    ? ModelCollider3D.source(
                            part.component(), part.context().session().assets())
                    : null;
            return source != null && source.get(ColliderSource.SHAPE) == ColliderSource.Shape.COMPOUND ? source : null;
        } catch (BadValueException unreadable) {
            return null;
        }
    }

    private void addTo(List<Handle> handles) {
        String key = whole.entity().id() + "/" + id;
        Vec3 middle = pose.toWorld(bounds().centre());
        handles.add(new Handle(
                "Part " + id,
                whole.mark(Mark.Form.DIAMOND, middle),
                Palette.Ink.SELECTION,
                press -> {
                    whole.context().setPiece(key);
                    return move(press, middle);
                },
                this::remove));
        if (whole.context().piece().equals(key)) {
            Part standIn = new Part(
                    whole.context(),
                    whole.entity(),
                    whole.slot(),
                    asCollider(),
                    pose,
                    new Part.Nesting(id, changed -> with(fromCollider(changed))));
            SizeHandles.add(standIn, handles);
            VertexHandles.add(standIn, handles);
            handles.add(knob(middle));
        }
    }

    /** The collider's axis that faces the camera most. Parts move across it and turn about it. */
    private Vec3 facingAxis() {
        return frame.rotation()
                .rotate(Axes.nearest(
                        frame.rotation().inverse().rotate(whole.camera().forward())));
    }

    private Gesture move(Pointer press, Vec3 middle) {
        Function<Pointer, Vec3> target = Drags.onPlane(press, middle, facingAxis());
        return pointer -> {
            Vec3 shift = whole.context()
                    .snapping()
                    .point(pointer, frame.withPosition(middle).toLocal(target.apply(pointer)));
            Vec3 offset = Tidy.round(piece.get(ColliderPart.OFFSET).plus(shift));
            whole.preview(
                    "Move Part", shift.isZero() ? whole.component() : with(piece.with(ColliderPart.OFFSET, offset)));
            whole.context().readout(Measures.vector(offset, Dimension.THREE_D));
        };
    }

    private Handle knob(Vec3 middle) {
        Vec3 axis = facingAxis();
        Vec3 along = Stream.of(Axes.Y, Axes.X, Axes.Z)
                .filter(each -> Math.abs(pose.directionToWorld(each).dot(axis)) < 0.75)
                .findFirst()
                .orElseThrow();
        Vec3 foot =
                pose.toWorld(bounds().centre().plus(bounds().size().times(along).times(0.5)));
        Vec3 step = pose.directionToWorld(along).times(whole.pixels(KNOB_PIXELS, foot));
        return new Handle(
                "Rotation of " + id,
                whole.mark(Mark.Form.KNOB, foot.plus(step.times(0.25)), foot.plus(step)),
                Palette.Ink.SELECTION,
                press -> {
                    ToDoubleFunction<Pointer> swept = Drags.around(press, middle, axis);
                    return pointer -> {
                        double degrees = whole.context().snapping().degrees(pointer, swept.applyAsDouble(pointer));
                        Pose local = frame.relative(Placement.turned(pose, middle, Quat.about(axis, degrees)));
                        whole.preview(
                                "Turn Part",
                                degrees == 0
                                        ? whole.component()
                                        : with(piece.with(ColliderPart.OFFSET, Tidy.round(local.position()))
                                                .with(ColliderPart.ROTATION, Tidy.euler(local.rotation()))));
                        whole.context().readout(Measures.degrees(degrees));
                    };
                });
    }

    private void remove() {
        List<Component> rest = new ArrayList<>(source.get(ColliderSource.PARTS));
        rest.remove(index);
        if (rest.isEmpty()) {
            whole.context().say("A compound needs a part. Remove its collider instead.");
        } else {
            whole.preview("Delete Part", withParts(rest));
            whole.context().session().commit();
        }
    }

    /** In the part's own space. */
    private Aabb bounds() {
        double width = 2 * piece.get(ColliderPart.RADIUS);
        Function<Vec3, Aabb> centred = size -> Aabb.at(size.times(-0.5)).union(Aabb.at(size.times(0.5)));
        return switch (piece.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL ->
                piece.get(ColliderPart.POINTS).stream()
                        .map(Aabb::at)
                        .reduce(Aabb::union)
                        .orElse(Aabb.at(Vec3.ZERO));
            case BOX -> centred.apply(piece.get(ColliderPart.SIZE));
            case SPHERE -> centred.apply(Vec3.ONE.times(width));
            case CAPSULE, CYLINDER -> centred.apply(new Vec3(width, ColliderPart.height(piece), width));
        };
    }

    /** The lone collider of the part's shape, whose handles serve for it. */
    private Component asCollider() {
        double radius = piece.get(ColliderPart.RADIUS);
        double height = ColliderPart.height(piece);
        return switch (piece.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL ->
                ConvexCollider3D.TYPE.create().with(ConvexCollider3D.POINTS, piece.get(ColliderPart.POINTS));
            case BOX -> BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, piece.get(ColliderPart.SIZE));
            case SPHERE -> SphereCollider3D.TYPE.create().with(SphereCollider3D.RADIUS, radius);
            case CAPSULE ->
                CapsuleCollider3D.TYPE
                        .create()
                        .with(CapsuleCollider3D.RADIUS, radius)
                        .with(CapsuleCollider3D.HEIGHT, height);
            case CYLINDER ->
                CylinderCollider3D.TYPE
                        .create()
                        .with(CylinderCollider3D.RADIUS, radius)
                        .with(CylinderCollider3D.HEIGHT, height);
        };
    }

    private Component fromCollider(Component collider) {
        Component sized =
                piece.overriddenBy(ColliderParts.of(collider, Assets.NONE).get(0));
        Vec3 shift = collider.get(Collider3D.OFFSET);
        return shift.isZero()
                ? sized
                : sized.with(
                        ColliderPart.OFFSET,
                        Tidy.round(ColliderParts.pose(piece).toWorld(shift)));
    }

    private Component with(Component changed) {
        List<Component> parts = new ArrayList<>(source.get(ColliderSource.PARTS));
        parts.set(index, changed);
        return withParts(parts);
    }

    private Component withParts(List<Component> parts) {
        return whole.component()
                .without(ModelCollider3D.ASSET)
                .with(ModelCollider3D.SOURCE, source.with(ColliderSource.PARTS, List.copyOf(parts)));
    }
}
