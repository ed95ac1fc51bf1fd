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
import java.util.stream.Stream;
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

    /**
     * A click on a prefab's part means the whole instance, so that dragging it overrides nothing. It means the part in a
     * run, and once another part of that instance is selected.
     */
    static String whole(EditSession session, String id) {
        Instance instance = session.scene().instanceOf(id);
        return instance == null
                        || !instance.isPrefab()
                        || session.isScratch()
                        || session.selection().stream().limit(1).anyMatch(instance::has)
                ? id
                : instance.id();
    }

    private void pick(List<String> parts, Pointer press) {
        EditSession session = context.session();
        List<String> under = parts.stream()
                .flatMap(id -> Stream.of(whole(session, id), id))
                .distinct()
                .toList();
        List<String> selection = new ArrayList<>(session.selection());
        if (press.shift() || press.shortcut()) {
            under.stream().findFirst().filter(id -> !selection.remove(id)).ifPresent(selection::add);
            session.select(selection);
        } else {
            // A second click on an instance, anywhere, goes on to its part.
            boolean enters = under.size() > 1
                    && Instance.isWithin(under.get(1), under.get(0))
                    && selection.equals(under.subList(0, 1));
            int current = selection.size() == 1 && (enters || isRepeat(press)) ? under.indexOf(selection.get(0)) : -1;
            session.select(under.isEmpty() ? under : List.of(under.get((current + 1) % under.size())));
        }
        lastClick = press.at();
    }

    private List<Pick> picks(Pointer pointer) {
        return pointer.view().pick(pointer.at()).stream()
                .filter(pick -> context.session().scene().contains(pick.entity()))
                .flatMap(this::ropeFirst)
                .toList();
    }

    /** A click on a link means its rope, and the next one the link. In a run a link is there to be grabbed. */
    private Stream<Pick> ropeFirst(Pick pick) {
        Scene scene = context.session().scene();
        Entity rope = context.session().isScratch() ? null : LaidRope.ownerOf(scene, scene.entity(pick.entity()));
        return rope == null
                ? Stream.of(pick)
                : Stream.of(new Pick(rope.id(), null, pick.point(), pick.normal(), pick.distance()), pick);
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
