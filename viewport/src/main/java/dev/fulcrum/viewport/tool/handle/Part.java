package dev.fulcrum.viewport.tool.handle;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.figure.SpriteFit;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One component of the selected entity, with the entity's world pose as it is shown.
 *
 * @param nesting set where the component and the pose only stand for a piece of what the slot holds
 */
record Part(
        ToolContext context,
        Entity entity,
        Slot slot,
        Component component,
        Pose pose,
        @Nullable Nesting nesting) {
    /** The name of a piece, and what the slot holds once that piece has changed. */
    record Nesting(String name, UnaryOperator<Component> whole) {}

    Part(ToolContext context, Entity entity, Slot slot, Component component, Pose pose) {
        this(context, entity, slot, component, pose, null);
    }

    /** Handles nearer than this to their shape's middle, in pixels, would leave nothing to drag the shape by. */
    private static final double CLEARANCE = 16;

    Camera camera() {
        return context.view().camera();
    }

    Dimension dimension() {
        return camera().dimension();
    }

    /** A name that tells this component from others of its type, and from other shapes. */
    String name(String what) {
        if (nesting != null) {
            return what + " of " + nesting.name();
        }
        long alike = entity.all(slot.type().role()).size();
        return alike > 1
                ? what + " of " + slot.type().label()
                        + (entity.all(slot.type()).size() > 1 ? " " + (slot.index() + 1) : "")
                : what;
    }

    /** A vector field of either dimension; zero if the component has no such field. */
    Vec3 vector(String key) {
        Object value = component.type().field(key).<Object>map(component::get).orElse(Vec3.ZERO);
        return value instanceof Vec2 flat ? flat.toVec3() : (Vec3) value;
    }

    /** Sets a vector field of either dimension, unless it has that value already. */
    Component withVector(Component changed, String key, Vec3 value) {
        Vec3 tidy = Tidy.round(value);
        Field<?> field = component.type().field(key).orElseThrow();
        return !Double.isFinite(tidy.length()) || !Tidy.differs(tidy, vector(key))
                ? changed
                : changed.withPlain(
                        field,
                        field.kind().form() == Kind.Form.VEC2
                                ? List.of(tidy.x(), tidy.y())
                                : List.of(tidy.x(), tidy.y(), tidy.z()));
    }

    Vec3 offset() {
        return vector("offset");
    }

    /** From the shape's own space, before its offset. */
    Vec3 toWorld(Vec3 point) {
        return pose.toWorld(point.plus(offset()));
    }

    Vec3 toShape(Vec3 world) {
        return Tidy.round(pose.toLocal(world).minus(offset()));
    }

    /** Whether the entity can move with this shape's middle, because nothing else is placed by it. */
    boolean standsAlone() {
        long placed = entity.components().stream()
                .filter(each -> each.type().field("offset").isPresent()
                        || each.type().role() == ComponentType.Role.JOINT
                        || each.type().role() == ComponentType.Role.ART)
                .count();
        return nesting == null
                && placed == 1
                && offset().isZero()
                && !entity.has(BuoyancyEffector2D.TYPE)
                && context.session().scene().children(entity.id()).isEmpty();
    }

    /** Whether a handle on some side of the shape leaves room to drag the shape itself. A small shape keeps one, on its upper right; a solid needs more room for those on its far side. */
    boolean hasRoom(Vec3 at, Vec3 side) {
        double least = side.equals(Axes.X.plus(Axes.Y))
                        || (side.equals(Axes.X)
                                && component.type().field("size").isEmpty())
                ? CLEARANCE / 2
                : CLEARANCE;
        boolean behind = pose.directionToWorld(side).dot(camera().forward()) > 0;
        return pixelsApart(at, toWorld(Vec3.ZERO)) >= (behind ? 2.5 * CLEARANCE : least);
    }

    /** On screen; 0 if either is behind the camera. */
    double pixelsApart(Vec3 first, Vec3 second) {
        Vec2 from = camera().toScreen(first);
        Vec2 to = camera().toScreen(second);
        return from == null || to == null ? 0 : from.distance(to);
    }

    Mark mark(Mark.Form form, Vec3... world) {
        return Mark.at(camera(), form, world);
    }

    /** The world length that shows as so many pixels at a point. */
    double pixels(double count, Vec3 at) {
        return count * camera().metresPerPixel(at);
    }

    Vec3 snap(Pointer pointer, Vec3 world) {
        return context.snap(pointer, world, entity.id()::equals);
    }

    void preview(String label, Component changed) {
        Component whole = nesting == null ? changed : nesting.whole().apply(changed);
        context.session()
                .preview(
                        label,
                        scene -> scene.update(entity.id(), was -> {
                            Entity now = was.update(slot, old -> whole);
                            return slot.type().role() == ComponentType.Role.COLLIDER
                                    ? SpriteFit.followed(
                                            was, now, context.session().assets())
                                    : now;
                        }));
    }
}
