package dev.fulcrum.viewport.tool;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.MoveGesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.Subjects;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import dev.fulcrum.viewport.tool.handle.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Picks entities, drags them and sweeps marquees. The transform tools are this with other handles. */
final class SelectTool implements Tool {
    /** Clicks within so many pixels of each other are on one spot. */
    private static final double SAME_SPOT = 4;

    private final ToolContext context;
    private final Supplier<List<Handle>> handles;
    private final Grabber grabber;
    private @Nullable Vec2 lastClick;

    SelectTool(ToolContext context, Grabber grabber, Supplier<List<Handle>> handles) {
        this.context = context;
        this.grabber = grabber;
        this.handles = handles;
    }

    @Override
    public List<Handle> handles() {
        return handles.get();
    }

    @Override
    public @Nullable String hover(Pointer pointer) {
        return picks(pointer).stream()
                .findFirst()
                .map(pick -> whole(context.session(), pick.entity()))
                .orElse(null);
    }

    @Override
    public Gesture press(Pointer press) {
        List<Pick> picks = picks(press);
        // After clicking down to something covered, a drag from the same spot means that one.
        Pick meant = picks.stream()
                .filter(pick -> isRepeat(press) && isSelected(pick.entity()))
                .findFirst()
                .orElse(picks.isEmpty() ? null : picks.get(0));
        return new Gesture() {
            private @Nullable Gesture begun;

            @Override
            public void drag(Pointer pointer) {
                if (begun == null) {
                    begun = meant == null || press.shift() ? new Marquee(context.session(), press) : take(meant, press);
                }
                begun.drag(pointer);
            }

            @Override
            public void drop(Pointer pointer) {
                requireNonNull(begun).drop(pointer);
            }

            @Override
            public void click(Pointer pointer) {
                pick(picks.stream().map(Pick::entity).distinct().toList(), press);
            }

            @Override
            public void cancel() {
                if (begun != null) {
                    begun.cancel();
                }
            }

            @Override
            public void paint(Pen pen) {
                if (begun != null) {
                    begun.paint(pen);
                }
            }
        };
    }

    private Gesture take(Pick pick, Pointer press) {
        Gesture grab = grabber.grab(pick, press);
        if (grab != null) {
            return grab;
        }
        if (!isSelected(pick.entity())) {
            context.session().select(List.of(whole(context.session(), pick.entity())));
        }
        Subjects moved = context.subjects();
        if (moved == null) {
            return pointer -> {};
        }
        Vec3 normal = Axes.groundNormal(press.view().camera());
        return new MoveGesture(
                context,
                moved,
                press,
                pick.point(),
                Axes.ALL.stream().filter(axis -> !axis.equals(normal)).toList());
    }

    /** What a first click on an entity means. */
    static String whole(EditSession session, String id) {
        return levels(session, id).get(0);
    }

    /**
     * What clicks on an entity mean in turn: its prefab's instance, so that a drag overrides nothing; the rope that it is a
     * link of; the shape whose art it is; and itself. The instance is left out once one of its parts is selected, and in a run
     * every body is there to be grabbed.
     */
    private static List<String> levels(EditSession session, String id) {
        if (!session.scene().contains(id)) {
            return List.of(id);
        }
        String shape = ModelDressing.wearerOrSelf(session.scene(), id);
        if (session.isScratch()) {
            return List.of(shape, id);
        }
        Entity rope = LaidRope.ownerOf(session.scene(), session.scene().entity(shape));
        Instance instance = session.scene().instanceOf(rope == null ? id : rope.id());
        List<String> levels = new ArrayList<>();
        if (instance != null
                && instance.isPrefab()
                && session.selection().stream().limit(1).noneMatch(instance::has)) {
            levels.add(instance.id());
        }
        if (rope != null) {
            levels.add(rope.id());
        }
        levels.add(shape);
        levels.add(id);
        return levels;
    }

    private void pick(List<String> parts, Pointer press) {
        EditSession session = context.session();
        List<String> under = parts.stream()
                .flatMap(id -> levels(session, id).stream())
                .distinct()
                .toList();
        List<String> selection = new ArrayList<>(session.selection());
        if (press.shift() || press.shortcut()) {
            under.stream().findFirst().filter(id -> !selection.remove(id)).ifPresent(selection::add);
            session.select(selection);
        } else {
            // A second click on an instance or a rope, anywhere, goes on to its part.
            boolean enters = !parts.isEmpty()
                    && !under.get(0).equals(ModelDressing.wearerOrSelf(session.scene(), parts.get(0)))
                    && selection.equals(under.subList(0, 1));
            int current = selection.size() == 1 && (enters || isRepeat(press)) ? under.indexOf(selection.get(0)) : -1;
            session.select(under.isEmpty() ? under : List.of(under.get((current + 1) % under.size())));
        }
        lastClick = press.at();
    }

    private List<Pick> picks(Pointer pointer) {
        return pointer.view().pick(pointer.at()).stream()
                .filter(pick -> context.session().scene().contains(pick.entity()))
                .toList();
    }

    private boolean isRepeat(Pointer press) {
        return lastClick != null && lastClick.distance(press.at()) <= SAME_SPOT;
    }

    /** Itself, or as part of a selected ancestor. */
    private boolean isSelected(String id) {
        Scene scene = context.session().scene();
        return scene.contains(id)
                && scene.nearest(
                                scene.entity(id),
                                each -> context.session().selection().contains(each.id()))
                        != null;
    }
}
