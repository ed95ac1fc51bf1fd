package dev.fulcrum.viewport.tool;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.ViewportTool;
import dev.fulcrum.viewport.tool.gesture.Gesture;
import dev.fulcrum.viewport.tool.gesture.Pen;
import dev.fulcrum.viewport.tool.gesture.PickedPart;
import dev.fulcrum.viewport.tool.gesture.Snapping;
import dev.fulcrum.viewport.tool.gesture.ToolContext;
import dev.fulcrum.viewport.tool.handle.Handle;
import dev.fulcrum.viewport.tool.handle.Handles;
import dev.fulcrum.viewport.tool.handle.TransformHandles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableStringValue;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Runs a viewport's tools. Each gesture is one undoable edit, and Escape drops it. */
public final class ToolBox implements ViewportTool {
    /** A vertex, a part or a joint that can be deleted. */
    public record Removable(String kind, Runnable remove) {}

    /** Opens a context menu. */
    public interface MenuOpener {
        /** @param removable the vertex or joint under the pointer; null if there is none */
        void open(Pointer pointer, double screenX, double screenY, @Nullable Removable removable);
    }

    /** Pixels that a click may stray before it is a drag. */
    private static final double CLICK_SLACK = 3;

    /** Seconds. A stall in the window does not count as holding the button. */
    private static final double LONGEST_TICK = 0.25;

    private final ViewportPane pane;
    private final EditSession session;
    private final ToolContext context;
    private final ToolOptions options = new ToolOptions();
    private final Grabber grabber;
    private final Nudger nudger;
    private final TileTool tiles;
    private final Map<ToolKind, Tool> tools = new EnumMap<>(ToolKind.class);
    private final ObjectProperty<ToolKind> kind = new SimpleObjectProperty<>(ToolKind.SELECT);
    private final AnimationTimer ticker = new AnimationTimer() {
        @Override
        public void handle(long now) {
            tick();
        }
    };
    private LongSupplier clock = System::nanoTime;
    private long lastTick;
    private MenuOpener menu = (pointer, x, y, handle) -> {};
    private @Nullable Pointer pointer;
    private @Nullable Press press;
    private boolean dragging;
    private boolean previewed;
    /** The name of the handle that was last clicked, which Delete removes, and the selection that it is part of. */
    private String picked = "";

    private List<String> pickedIn = List.of();

    /** The selection that the picked part belongs to. */
    private List<String> partOwner = List.of();

    private record Press(Gesture gesture, Vec2 at, @Nullable Handle handle, boolean scratch) {}

    /** Becomes the pane's tool. */
    public ToolBox(ViewportPane pane) {
        this.pane = pane;
        session = pane.session();
        context = new ToolContext(session, pane::view);
        grabber = new Grabber(context);
        nudger = new Nudger(context);
        tiles = new TileTool(context, options);
        for (ToolKind each : ToolKind.values()) {
            tools.put(each, create(each));
        }
        kind.addListener((property, was, now) -> {
            requireNonNull(tools.get(was)).reset();
            if (!now.editsParts()) {
                context.pieceProperty().set("");
            }
            cancel();
            pane.setCursor(now.compareTo(ToolKind.BOX) >= 0 ? Cursor.CROSSHAIR : Cursor.DEFAULT);
        });
        pane.dimensionProperty()
                .addListener((property, was, now) -> kind.set(kind.get().fits(now) ? kind.get() : ToolKind.SELECT));
        options.localAxes.addListener((property, was, now) -> pane.repaintHandles());
        pane.addEventFilter(KeyEvent.KEY_RELEASED, event -> nudger.release());
        pane.focusedProperty().addListener((property, was, now) -> nudger.release());
        session.addListener(change -> {
            if (!session.selection().equals(partOwner)) {
                partOwner = session.selection();
                context.pieceProperty().set("");
            }
        });
        context.pieceProperty().addListener((property, was, now) -> pane.repaintHandles());
        pane.setTool(this);
    }

    public ObjectProperty<ToolKind> kindProperty() {
        return kind;
    }

    /** The name of the selected compound's picked part, which the gizmos act on; empty for none. */
    public ObservableStringValue pickedPart() {
        return context.pieceProperty();
    }

    /** Picks a part of the selected compound, and a tool that shows it. */
    public void pickPart(String name) {
        kind.set(kind.get().editsParts() ? kind.get() : ToolKind.MOVE);
        context.pieceProperty().set(name);
    }

    public ToolOptions options() {
        return options;
    }

    public Snapping snapping() {
        return context.snapping();
    }

    public Arranger arranger() {
        return new Arranger(context);
    }

    /**
     * Adds an entity at a screen point, or for null in the middle of the view. A tool that draws or paints gives way, so
     * that the next drag moves the entity; a tilemap gets the tile tool.
     */
    public void add(String label, Entity entity, @Nullable Vec2 screen) {
        add(label, entity, Structure::add, screen);
    }

    /** The same, for an entity that {@code adder} gives more parts. */
    public void add(String label, Entity entity, BiFunction<Scene, Entity, Added> adder, @Nullable Vec2 screen) {
        if (entity.has(Tilemap2D.TYPE)) {
            kind.set(ToolKind.TILES);
        } else if (!(tool() instanceof SelectTool)) {
            kind.set(ToolKind.SELECT);
        }
        arranger().add(label, entity, adder, screen);
    }

    /** The tilemap that the tile tool would paint, wherever the pointer is. */
    public @Nullable Entity tilemap() {
        return tiles.target(null);
    }

    public void setMenuOpener(MenuOpener opener) {
        menu = opener;
    }

    /** Hears why something did not happen. */
    public void setMessages(Consumer<String> listener) {
        context.setMessages(listener);
    }

    /** While {@code advancing} holds, dragging a dynamic body sends grab and release cues in place of moving it. */
    public void connectRun(BooleanSupplier advancing, Consumer<Cue> cues) {
        grabber.connect(advancing, cues);
    }

    @Override
    public void moved(Pointer at) {
        pointer = at;
        context.clearFeedback();
        Handle handle = Handle.at(handles(), at.at());
        pane.setHover(handle == null ? tool().hover(at) : null);
    }

    @Override
    public void exited() {
        pointer = press == null ? null : pointer;
        pane.setHover(null);
    }

    @Override
    public boolean pressed(Pointer at) {
        cancel(press);
        nudger.release();
        session.commit();
        pointer = at;
        dragging = false;
        Handle handle = Handle.at(handles(), at.at());

        Gesture gesture = handle != null ? handle.begin().apply(at) : tool().press(at);
        press = gesture == null ? null : new Press(gesture, at.at(), handle, session.isScratch());
        previewed = session.isPreviewing();
        pane.setHover(null);
        lastTick = clock.getAsLong();
        ticker.start();
        return gesture != null;
    }

    @Override
    public void dragged(Pointer at) {
        Press held = current();
        pointer = at;
        dragging |= held != null && at.at().distance(held.at()) > CLICK_SLACK;
        if (held != null && dragging) {
            context.clearFeedback();
            held.gesture().drag(at);
            previewed = session.isPreviewing();
        }
    }

    /** Tells the gesture how long the button has been down since the last time. */
    void tick() {
        Press held = current();
        long now = clock.getAsLong();
        if (held == null) {
            ticker.stop();
        } else if (held.gesture().hold(Math.min(LONGEST_TICK, (now - lastTick) / 1e9))) {
            if (!dragging) {
                dragging = true;
                pane.repaintHandles();
            }
            previewed = session.isPreviewing();
        }
        lastTick = now;
    }

    /** Replaces the nanoseconds by which a held button is timed. */
    void setClock(LongSupplier nanos) {
        clock = nanos;
    }

    @Override
    public void released(Pointer at) {
        Press held = current();
        if (held == null) {
            return;
        }
        if (pointer == null || !pointer.at().equals(at.at())) {
            dragged(at);
        }
        press = null;
        if (dragging) {
            held.gesture().drop(at);
        } else {
            held.gesture().click(at);
        }
        session.commit();
        context.clearFeedback();
        Handle handle = held.handle();
        boolean picks = handle != null && handle.remove() != null && !dragging;
        boolean again = handle != null && picks && at.clicks() > 1 && isPicked(handle);
        picked = handle != null && picks ? handle.name() : "";
        pickedIn = session.selection();
        if (again) {
            removePicked();
        }
    }

    @Override
    public boolean scrolled(Pointer at, double notches) {
        return tool().scroll(at, notches);
    }

    /** While a polygon or chain is being drawn, a right click finishes it. */
    @Override
    public void contextMenu(Pointer at, double screenX, double screenY) {
        if (tool().key(KeyCode.ENTER)) {
            return;
        }
        Handle handle = Handle.at(handles(), at.at());
        List<String> under = at.view().pick(at.at()).stream()
                .map(pick -> SelectTool.whole(session, pick.entity()))
                .toList();
        if (handle == null && !under.isEmpty() && !session.selection().contains(under.get(0))) {
            session.select(under.subList(0, 1));
        }
        menu.open(at, screenX, screenY, handle == null ? null : removable(handle));
    }

    private static @Nullable Removable removable(Handle handle) {
        Runnable remove = handle.remove();
        String kind = Stream.of("Vertex", "Part", "Knot", "Tie")
                .filter(handle.name()::startsWith)
                .findFirst()
                .orElse("Joint");
        return remove == null ? null : new Removable(kind, remove);
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE) {
            return escape();
        }
        if (press != null) {
            return true;
        }
        boolean deletes = key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE;
        // While a polygon is being drawn, Undo takes back its last corner.
        boolean undoes = key.isShortcutDown() && !key.isShiftDown() && key.getCode() == KeyCode.Z;
        return tool().key(undoes ? KeyCode.BACK_SPACE : key.getCode())
                || (deletes && removePicked())
                || nudger.press(key);
    }

    @Override
    public void cancel() {
        cancel(press);
        tool().reset();
        pane.setHover(null);
        pane.repaintHandles();
    }

    @Override
    public void paint(GraphicsContext graphics, View view) {
        Pen pen = new Pen(graphics, view);
        Pointer now = pointer == null
                ? null
                : new Pointer(view, pointer.at(), 0, pointer.shift(), pointer.shortcut(), pointer.alt());
        tool().paint(pen, press == null ? now : null);
        if (press != null && dragging) {
            press.gesture().paint(pen);
        }
        PickedPart part = PickedPart.of(context);
        if (part != null) {
            Handles.outline(pen, part);
        }
        List<Handle> handles = press != null && dragging && press.handle() == null ? List.of() : handles();
        Handle hot = press != null ? press.handle() : now == null ? null : Handle.at(handles, now.at());
        for (int i = handles.size() - 1; i >= 0; i--) {
            Handle handle = handles.get(i);
            boolean isHot = hot != null && hot.name().equals(handle.name());
            if (press == null || !dragging || isHot) {
                pen.mark(handle.mark(), handle.ink(), isHot || isPicked(handle));
            }
        }
        if (now != null && press == null && hot != null) {
            pen.label(now.at(), hot.name());
        } else if (now != null) {
            context.paintFeedback(pen, now.at());
        }
    }

    /** Those of the current tool, the first on top. */
    List<Handle> handles() {
        return tool().handles();
    }

    private Tool tool() {
        return requireNonNull(tools.get(kind.get()));
    }

    private Tool create(ToolKind each) {
        return switch (each) {
            case SELECT ->
                new SelectTool(
                        context, grabber, () -> grabber.isSelectionMoving() ? List.of() : Handles.outline(context));
            case MOVE -> gizmo(TransformHandles::move);
            case ROTATE -> gizmo(TransformHandles::rotate);
            case SCALE -> gizmo(TransformHandles::scale);
            case DETAIL -> new SelectTool(context, grabber, () -> Handles.detail(context));
            case BOX, PLANK, BALL, CAPSULE, CYLINDER -> new DrawTool(context, options, each);
            case POLYGON, CHAIN, CURVE -> new PathTool(context, options, each);
            case ROPE -> new RopeTool(context, options);
            case JOINT -> new JointTool(context, options);
            case PART -> new PartTool(context, options);
            case TILES -> tiles;
            case SCULPT, PAINT, HOLES -> new TerrainTool(context, options, each);
        };
    }

    private Tool gizmo(Function<TransformHandles, List<Handle>> handles) {
        return new SelectTool(context, grabber, () -> Handles.gizmo(context, options.localAxes.get(), handles));
    }

    /** The press, unless something else has ended its preview, as Undo does. A run changes the scene all the time, and gestures go on through that. */
    private @Nullable Press current() {
        if (press != null
                && (press.scratch() != session.isScratch()
                        || (!press.scratch() && previewed && !session.isPreviewing()))) {
            cancel(press);
        }
        return press;
    }

    private void cancel(@Nullable Press held) {
        press = null;
        context.clearFeedback();
        if (held != null) {
            held.gesture().cancel();
            session.cancel();
        }
    }

    /** Backs out by one level: the gesture, the unfinished shape, the picked part, the tool, then the selection. */
    private boolean escape() {
        if (press != null) {
            cancel(press);
        } else if (session.isPreviewing()) {
            session.cancel();
        } else if (tool().reset()) {
            return true;
        } else if (PickedPart.of(context) != null) {
            context.pieceProperty().set("");
        } else if (kind.get() != ToolKind.SELECT) {
            kind.set(ToolKind.SELECT);
        } else if (!session.selection().isEmpty()) {
            session.select(List.of());
        } else {
            return false;
        }
        return true;
    }

    private boolean isPicked(Handle handle) {
        return handle.name().equals(picked) && pickedIn.equals(session.selection());
    }

    private boolean removePicked() {
        // With a part picked, Delete must not fall through to the whole entity.
        Optional<Runnable> remove = handles().stream()
                .filter(this::isPicked)
                .findFirst()
                .or(() -> Handles.compound(context).stream()
                        .filter(handle -> handle.name().equals("Part " + context.piece()))
                        .findFirst())
                .map(Handle::remove);
        picked = "";
        remove.ifPresent(Runnable::run);
        return remove.isPresent();
    }
}
