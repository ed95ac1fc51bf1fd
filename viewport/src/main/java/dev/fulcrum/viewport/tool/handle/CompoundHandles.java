package dev.fulcrum.viewport.tool.handle;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import dev.fulcrum.viewport.tool.gesture.PickedPart;
import dev.fulcrum.viewport.tool.gesture.RotateGesture;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Handles for the parts of a compound: a diamond on each, and on the picked one its sizes and a knob that turns it. */
final class CompoundHandles {
    private static final double KNOB_PIXELS = 26;

    private final ToolContext context;
    private final PickedPart part;
    private final Vec3 middle;

    private CompoundHandles(ToolContext context, PickedPart part) {
        this.context = context;
        this.part = part;
        middle = part.pivot().position();
    }

    static void add(ToolContext context, List<Handle> handles) {
        for (PickedPart part : PickedPart.all(context)) {
            CompoundHandles each = new CompoundHandles(context, part);
            handles.add(each.diamond());
            if (context.piece().equals(part.id())) {
                each.addShape(handles);
            }
        }
    }

    /** Beside a gizmo on one part, the diamonds that pick another. */
    static void addOthers(ToolContext context, List<Handle> handles) {
        PickedPart.all(context).stream()
                .filter(part -> !context.piece().equals(part.id()))
                .forEach(part -> handles.add(new CompoundHandles(context, part).diamond()));
    }

    private Handle diamond() {
        return new Handle(
                "Part " + part.id(),
                Mark.at(context.view().camera(), Mark.Form.DIAMOND, middle),
                Palette.Ink.SELECTION,
                press -> {
                    context.pieceProperty().set(part.id());
                    return move(press);
                },
                this::remove);
    }

    private void addShape(List<Handle> handles) {
        Part standIn = new Part(
                context,
                part.entity(),
                Slot.first(ModelCollider3D.TYPE),
                Compounds.lone(part.part()),
                part.pose(),
                new Part.Nesting(
                        part.id(),
                        changed -> requireNonNull(
                                part.with(part.entity(), fromCollider(changed)).find(ModelCollider3D.TYPE))));
        SizeHandles.add(standIn, handles);
        VertexHandles.add(standIn, handles);
        handles.add(knob(standIn));
    }

    /** The collider's axis that faces the camera most. Parts move across it and turn about it. */
    private Vec3 facingAxis() {
        Quat rotation = part.frame().rotation();
        return rotation.rotate(
                Axes.nearest(rotation.inverse().rotate(context.view().camera().forward())));
    }

    private Gesture move(Pointer press) {
        Function<Pointer, Vec3> target = Drags.onPlane(press, middle, facingAxis());
        Pose from = part.frame().withPosition(middle);
        Subjects subjects = new Subjects(part);
        return pointer -> {
            Vec3 shift = context.snapping().point(pointer, from.toLocal(target.apply(pointer)));
            context.transform(
                    "Move", subjects, Subjects.shifted(from.toWorld(shift).minus(middle)));
            context.readout(Measures.vector(
                    Tidy.round(part.part().get(ColliderPart.OFFSET).plus(shift)), Dimension.THREE_D));
        };
    }

    private Handle knob(Part standIn) {
        Vec3 axis = facingAxis();
        Pose pose = part.pose();
        Vec3 along = Stream.of(Axes.Y, Axes.X, Axes.Z)
                .filter(each -> Math.abs(pose.directionToWorld(each).dot(axis)) < 0.75)
                .findFirst()
                .orElseThrow();
        Vec3 foot = pose.toWorld(
                part.bounds().centre().plus(part.bounds().size().times(along).times(0.5)));
        Vec3 step = pose.directionToWorld(along).times(standIn.pixels(KNOB_PIXELS, foot));
        return new Handle(
                "Rotation of " + part.id(),
                standIn.mark(Mark.Form.KNOB, foot.plus(step.times(0.25)), foot.plus(step)),
                Palette.Ink.SELECTION,
                press -> new RotateGesture(context, new Subjects(part), press, axis));
    }

    private void remove() {
        if (part.parts().size() == 1) {
            context.say("A compound needs a part. Remove its collider instead.");
        } else {
            context.session()
                    .edit(
                            "Delete Part",
                            scene -> scene.update(
                                    part.entity().id(),
                                    entity -> Compounds.updateParts(
                                            entity, part.assets(), parts -> parts.remove(part.index()))));
        }
    }

    private Component fromCollider(Component collider) {
        Component sized =
                part.part().overriddenBy(ColliderParts.of(collider, Assets.NONE).get(0));
        Vec3 shift = collider.get(Collider3D.OFFSET);
        return shift.isZero()
                ? sized
                : sized.with(
                        ColliderPart.OFFSET,
                        Tidy.round(ColliderParts.pose(part.part()).toWorld(shift)));
    }
}
