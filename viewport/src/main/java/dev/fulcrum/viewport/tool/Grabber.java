package dev.fulcrum.viewport.tool;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pulls dynamic bodies about while a run's clock goes. A body that is let go keeps its speed, and so is thrown. */
final class Grabber {
    private final ToolContext context;
    private BooleanSupplier advancing = () -> false;
    private Consumer<Cue> cues = cue -> {};

    Grabber(ToolContext context) {
        this.context = context;
    }

    void connect(BooleanSupplier clockGoes, Consumer<Cue> sink) {
        advancing = clockGoes;
        cues = sink;
    }

    /** Whether a selected body is on the move, so that its handles would only be in the way. */
    boolean isSelectionMoving() {
        return advancing.getAsBoolean()
                && context.session().selection().stream()
                        .map(this::dynamicBody)
                        .filter(Objects::nonNull)
                        .map(body -> context.view().frame().state(body.id()))
                        .anyMatch(state -> state != null && state.awake());
    }

    /** Null unless the pick is on a dynamic body that is being simulated. */
    @Nullable
    Gesture grab(Pick pick, Pointer press) {
        Entity body = advancing.getAsBoolean() ? dynamicBody(pick.entity()) : null;
        if (body == null) {
            return null;
        }
        context.session().select(List.of(SelectTool.whole(context.session(), pick.entity())));
        Vec3 anchor = context.pose(body).toLocal(pick.point());
        Function<Pointer, Vec3> plane = Drags.facing(press, pick.point());
        return new Gesture() {
            private Vec3 target = pick.point();

            @Override
            public void drag(Pointer pointer) {
                target = plane.apply(pointer);
                send(new Cue.Grab(body.id(), anchor, target));
            }

            @Override
            public void drop(Pointer pointer) {
                cancel();
            }

            @Override
            public void cancel() {
                send(new Cue.Release(body.id()));
            }

            @Override
            public void paint(Pen pen) {
                Vec3 held = context.pose(body).toWorld(anchor);
                pen.path(List.of(held, target), Palette.Ink.SELECTION);
                pen.mark(Mark.at(pen.camera(), Mark.Form.DOT, held), Palette.Ink.SELECTION, true);
            }

            private void send(Cue cue) {
                if (context.session().isScratch() && context.session().scene().contains(body.id())) {
                    cues.accept(cue);
                }
            }
        };
    }

    private @Nullable Entity dynamicBody(String id) {
        Scene scene = context.session().scene();
        Entity body = scene.contains(id) ? scene.bodyOf(scene.entity(id)) : null;
        return body != null && Rigidbody.type(requireNonNull(body.rigidbody())).isDynamic() ? body : null;
    }
}
