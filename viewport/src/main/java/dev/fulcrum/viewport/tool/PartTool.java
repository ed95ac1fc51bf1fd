package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Measures;
import dev.fulcrum.viewport.tool.gesture.PickedPart;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import dev.fulcrum.viewport.tool.handle.Handle;
import dev.fulcrum.viewport.tool.handle.Handles;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Adds a part to the selected entity's collider, which becomes a compound. The part is centred where the press was. */
final class PartTool implements Tool {
    /** A click makes a part that is this share of the entity's longest side across. */
    private static final double CLICK_SIZE = 0.25;

    /** A capsule's height, in radii. */
    private static final double CAPSULE_HEIGHT = 4;

    private final ToolContext context;
    private final ToolOptions options;

    PartTool(ToolContext context, ToolOptions options) {
        this.context = context;
        this.options = options;
    }

    @Override
    public List<Handle> handles() {
        return Handles.compound(context);
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        Entity entity = target(press);
        Vec3 centre = entity == null ? null : centre(press, entity);
        if (entity == null || centre == null) {
            return null;
        }
        Pose frame = PickedPart.frameOf(context, entity);
        Vec3 size = context.bounds(entity).size();
        double usual = CLICK_SIZE * Math.max(size.x(), Math.max(size.y(), size.z())) / 2;
        Function<Pointer, Vec3> rim = Drags.facing(press, centre);
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                show(
                        entity.id(),
                        frame,
                        centre,
                        context.snapping().radius(pointer, rim.apply(pointer).distance(centre)));
            }

            @Override
            public void click(Pointer pointer) {
                show(entity.id(), frame, centre, context.snapping().radius(pointer, usual > 0 ? usual : 0.5));
            }
        };
    }

    /** The selected entity; with none, or with an instance, the one under the pointer. Null, with a message, if it can take no part. */
    private @Nullable Entity target(Pointer press) {
        Scene scene = context.session().scene();
        List<String> ids = context.session().selection();
        boolean instance = ids.size() == 1 && scene.instances().containsKey(ids.get(0));
        if (ids.isEmpty() || instance) {
            press.view().pick(press.at()).stream()
                    .map(Pick::entity)
                    .filter(id -> scene.contains(id) && (!instance || Instance.isWithin(id, ids.get(0))))
                    .findFirst()
                    .ifPresent(id -> context.session().select(List.of(id)));
        }
        List<Entity> selected = context.editable();
        if (selected.size() != 1) {
            context.say("Select the one entity that is to get the part.");
            return null;
        }
        Component collider = ColliderParts.colliderOf(selected.get(0));
        try {
            if (collider == null
                    || !ColliderParts.of(collider, context.session().assets()).isEmpty()) {
                return selected.get(0);
            }
            context.say("A terrain or a triangle mesh cannot have parts. Refit it as a convex shape first.");
        } catch (BadValueException unreadable) {
            context.say(unreadable.reason() + " " + unreadable.remedy());
        }
        return null;
    }

    /** On the entity or its children, or else beside it, as far off as its middle is. */
    private @Nullable Vec3 centre(Pointer press, Entity entity) {
        Predicate<String> family =
                new Subjects(context, List.of(entity)).family(context.session().scene());
        return press.view().pick(press.at()).stream()
                .filter(pick -> family.test(pick.entity()))
                .map(Pick::point)
                .findFirst()
                .orElse(Drags.meet(
                        press,
                        context.bounds(entity).centre(),
                        press.view().camera().forward()));
    }

    private void show(String id, Pose frame, Vec3 centre, double metres) {
        Vec3 scale = Axes.abs(frame.scale());
        double radius = Tidy.round(metres / Math.max(scale.x(), Math.max(scale.y(), scale.z())));
        Component bare = ColliderPart.TYPE.create();
        Component round = bare.with(ColliderPart.RADIUS, radius);
        Component shaped = switch (options.partShape.get()) {
            case BOX ->
                bare.with(
                        ColliderPart.SIZE, Tidy.round(Vec3.ONE.times(2 * metres).over(scale)));
            case SPHERE, CONVEX_HULL -> round;
            case CAPSULE -> round.with(ColliderPart.HEIGHT, CAPSULE_HEIGHT * radius);
            case CYLINDER -> round.with(ColliderPart.HEIGHT, 2 * radius);
        };
        Component part = Compounds.named(shaped.with(ColliderPart.SHAPE, options.partShape.get())
                .with(ColliderPart.OFFSET, Tidy.round(frame.toLocal(centre))));
        EditSession session = context.session();
        session.preview(
                "Add Part",
                scene -> scene.update(
                        id, entity -> Compounds.updateParts(entity, session.assets(), parts -> parts.add(part))));
        List<PickedPart> parts = PickedPart.all(context);
        context.pieceProperty()
                .set(parts.isEmpty() ? "" : parts.get(parts.size() - 1).id());
        context.readout(Measures.metres(2 * metres) + " across");
    }
}
