package dev.fulcrum.viewport.tool.gesture;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.paint.Palette;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** What tools act on, and how they answer. */
public final class ToolContext {
    private final EditSession session;
    private final Supplier<View> view;
    private final Snapping snapping = new Snapping();
    private Consumer<String> messages = message -> {};
    private String readout = "";
    private @Nullable Vec3 snappedTo;
    private @Nullable Chosen chosen;
    private final StringProperty piece = new SimpleStringProperty("");

    /** The selection as one frame shows it, kept because handles ask for it at every move of the pointer. */
    private record Chosen(
            Scene scene,
            Frame frame,
            List<String> ids,
            Dimension dimension,
            @Nullable Subjects subjects) {}

    public ToolContext(EditSession session, Supplier<View> view) {
        this.session = session;
        this.view = view;
    }

    public EditSession session() {
        return session;
    }

    public View view() {
        return view.get();
    }

    public Snapping snapping() {
        return snapping;
    }

    public boolean isFlat() {
        return view().camera().dimension() == Dimension.TWO_D;
    }

    /** The world pose as shown, which during a run is not the authored one. */
    public Pose pose(Entity entity) {
        EntityState state = view().frame().state(entity.id());
        return state != null ? state.pose() : session.scene().worldPose(entity);
    }

    public Pose parentPose(Entity entity) {
        Entity parent = session.scene().parentOf(entity);
        return parent == null ? Pose.IDENTITY : pose(parent);
    }

    /** The selected entities that this view shows and that are not locked, without those that go along with an ancestor. */
    public List<Entity> editable() {
        Scene scene = session.scene();
        Dimension shown = view().camera().dimension();
        return Placement.topmost(scene, session.selection()).stream()
                .map(scene::entity)
                .filter(entity -> scene.nearest(
                                entity,
                                each -> each.header().get(Entity.LOCKED)
                                        || each.header().get(Entity.HIDDEN))
                        == null)
                .filter(entity -> EnumSet.of(shown, Dimension.ANY).contains(Placement.dimensionAround(scene, entity)))
                .toList();
    }

    /** The {@link #editable} entities as they are now; null if there are none. */
    @SuppressWarnings("ReferenceEquality") // all three are immutable, and comparing their contents is the cost to avoid
    public @Nullable Subjects subjects() {
        View shown = view();
        if (chosen == null
                || chosen.scene() != session.scene()
                || chosen.frame() != shown.frame()
                || chosen.ids() != session.selection()
                || chosen.dimension() != shown.camera().dimension()) {
            List<Entity> entities = editable();
            chosen = new Chosen(
                    session.scene(),
                    shown.frame(),
                    session.selection(),
                    shown.camera().dimension(),
                    entities.isEmpty() ? null : new Subjects(this, entities));
        }
        return chosen.subjects();
    }

    /** The box around an entity and its descendants. */
    public Aabb bounds(Entity entity) {
        List<String> family = session.scene().subtree(entity.id()).stream()
                .filter(each -> each.components().size() > 1)
                .map(Entity::id)
                .toList();
        return requireNonNullElse(view().bounds(family), Aabb.at(pose(entity).position()));
    }

    /**
     * Previews new world poses. During a run the scene's transforms are as last written, so the present poses are written first: cancelling or undoing then goes back to them.
     */
    public void transform(String label, Subjects subjects, UnaryOperator<Pose> change) {
        if (session.isScratch() && !session.isPreviewing() && !subjects.isPart()) {
            session.replaceScratch(subjects.pinned(session.scene()));
        }
        session.preview(subjects.isPart() ? label + " Part" : label, scene -> subjects.transformed(scene, change));
    }

    /** Previews a change of one component. */
    public void preview(String label, String id, Slot slot, UnaryOperator<Component> change) {
        session.preview(label, scene -> scene.update(id, entity -> entity.update(slot, change)));
    }

    /** The nearest corner of another shape within reach, if vertex snapping is on. It is marked in the viewport. */
    public @Nullable Vec3 corner(Pointer pointer, Vec3 near, Predicate<String> skipped) {
        snappedTo = snapping.toVertices(pointer) ? Corners.nearest(pointer.view(), near, skipped) : null;
        return snappedTo;
    }

    /** A world point on a corner if one is near, or else on the grid. */
    public Vec3 snap(Pointer pointer, Vec3 point, Predicate<String> skipped) {
        return requireNonNullElse(corner(pointer, point, skipped), snapping.point(pointer, point));
    }

    /** The point of the level under the pointer: in 3D on a surface, or else on the ground plane. Null above the horizon. */
    public @Nullable Vec3 place(Pointer pointer, Predicate<String> skipped) {
        if (isFlat()) {
            return snap(pointer, pointer.world().toVec3(), skipped);
        }
        Pick under = surfaceAt(pointer.view(), pointer.at(), skipped);
        Vec3 normal = under != null
                ? under.normal()
                : Axes.groundNormal(pointer.view().camera());
        Vec3 point = under != null ? under.point() : Drags.meet(pointer, Vec3.ZERO, normal);
        if (point == null) {
            return null;
        }
        Vec3 corner = corner(pointer, point, skipped);
        Vec3 onGrid = snapping.point(pointer, point);
        Vec3 axis = Axes.nearest(normal);
        return corner != null
                ? corner
                : onGrid.plus(axis.times(point.minus(onGrid).dot(normal) / axis.dot(normal)));
    }

    /** The nearest shape that shows at a screen point; null if there is none. */
    public static @Nullable Pick surfaceAt(View view, Vec2 screen, Predicate<String> skipped) {
        return view.pick(screen).stream()
                .filter(pick -> pick.slot() != null && !skipped.test(pick.entity()))
                .findFirst()
                .orElse(null);
    }

    /** The name of the selected compound's part that is picked, which alone shows all of its handles; empty for none. */
    public String piece() {
        return piece.get();
    }

    public StringProperty pieceProperty() {
        return piece;
    }

    void markSnap(@Nullable Vec3 point) {
        snappedTo = point;
    }

    /** Shows a measurement beside the pointer, until it moves. */
    public void readout(String text) {
        readout = text;
    }

    public void clearFeedback() {
        readout = "";
        snappedTo = null;
    }

    public void paintFeedback(Pen pen, Vec2 pointer) {
        if (snappedTo != null) {
            pen.mark(Mark.at(pen.camera(), Mark.Form.TARGET, snappedTo), Palette.Ink.CONTACT, false);
        }
        if (!readout.isEmpty()) {
            pen.label(pointer, readout);
        }
    }

    /** Tells the user why something did not happen. */
    public void say(String message) {
        messages.accept(message);
    }

    public void setMessages(Consumer<String> listener) {
        messages = listener;
    }
}
