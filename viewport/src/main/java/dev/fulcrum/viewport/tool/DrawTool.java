package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws a box, plank or round shape with one drag. A click puts down one of a standard size. */
final class DrawTool implements Tool {
    private final ToolContext context;
    private final ToolOptions options;
    private final ToolKind kind;

    DrawTool(ToolContext context, ToolOptions options, ToolKind kind) {
        this.context = context;
        this.options = options;
        this.kind = kind;
    }

    @Override
    public @Nullable Gesture press(Pointer press) {
        Vec3 from = context.place(press, id -> false);
        if (from == null) {
            return null;
        }
        List<String> selection = context.session().selection();
        Vec3 normal = Axes.groundNormal(press.view().camera());
        Predicate<String> isNew = id -> !context.session().committed().contains(id);
        ToolOptions.Makes makes = options.makes(kind).get();
        return new Gesture() {
            private @Nullable Sketch sketch;

            @Override
            public void drag(Pointer pointer) {
                Vec3 to = kind == ToolKind.PLANK ? context.place(pointer, isNew) : Drags.meet(pointer, from, normal);
                if (to != null) {
                    boolean cornered = kind == ToolKind.BOX || (kind == ToolKind.CAPSULE && context.isFlat());
                    Vec3 end = !cornered ? to : Axes.with(context.snap(pointer, to, isNew), normal, from.dot(normal));
                    sketch = new Sketches(options, context.snapping(), pointer, from, end).of(kind);
                    // During a run, a body would fall away while it is still being drawn.
                    boolean waits = context.session().isScratch() && makes == ToolOptions.Makes.DYNAMIC;
                    sketch.preview(context, waits ? ToolOptions.Makes.KINEMATIC : makes, selection);
                }
            }

            @Override
            public void click(Pointer pointer) {
                Sketches.clicked(kind, options, context.snapping(), pointer, from)
                        .of(kind)
                        .preview(context, makes, selection);
            }

            @Override
            public void drop(Pointer pointer) {
                if (sketch != null) {
                    sketch.preview(context, makes, selection);
                }
            }
        };
    }

    @Override
    public void paint(Pen pen, @Nullable Pointer pointer) {
        Vec3 start = pointer == null ? null : context.place(pointer, id -> false);
        if (start != null) {
            pen.mark(Mark.at(pen.camera(), Mark.Form.PLUS, start), Palette.Ink.SELECTION, true);
        }
    }
}
