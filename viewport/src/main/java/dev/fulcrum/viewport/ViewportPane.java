package dev.fulcrum.viewport;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.camera.ChaseCamera;
import dev.fulcrum.viewport.camera.Side;
import dev.fulcrum.viewport.figure.AuthoredFrames;
import dev.fulcrum.viewport.figure.Framing;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.figure.Tween;
import dev.fulcrum.viewport.paint.Caption;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.Renderer;
import dev.fulcrum.viewport.paint.Shot;
import dev.fulcrum.viewport.paint.Trail;
import dev.fulcrum.viewport.paint.ViewOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Shows a session's scene, or a frame of its run, and draws again only when something changed. Right-drag pans in 2D
 * and orbits in 3D, as Alt-drag does; middle-drag and Space-drag pan; the wheel zooms at the pointer.
 */
public final class ViewportPane extends Region {
    private record Moment(Frame previous, Frame current, double alpha) {}

    private final EditSession session;
    private final Runnable sessionListener = this::sessionChanged;
    private final AuthoredFrames authored = new AuthoredFrames();
    private final Scenery scenery = Scenery.loadingInBackground();
    private final Renderer renderer = new Renderer();
    private final Sharpness sharpness = new Sharpness();
    private final CameraRig rig = new CameraRig();
    private final PictureView picture = new PictureView();
    private final Canvas handles = new Canvas();
    private final AxisWidget axes;
    private final ViewportInput input;
    private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>(Palette.DARK);
    private final ObservableSet<ViewOption> options = FXCollections.observableSet(ViewOption.defaults());
    private final Map<String, List<Trail>> trails = new LinkedHashMap<>();
    private final AnimationTimer pulses = new AnimationTimer() {
        @Override
        public void handle(long now) {
            pulse(now);
        }
    };
    /** Works out the first scenery on another thread while the rest of the tab is built. Null once that is over. */
    private @Nullable CompletableFuture<Void> opening;

    private @Nullable Moment run;
    private @Nullable String hover;
    private @Nullable String followed;
    private Set<String> tinted = Set.of();
    private Set<String> invalid = Set.of();
    private List<String> selection = List.of();
    private List<Caption> captions = List.of();
    private boolean sceneryStale = true;
    private boolean pictureStale = true;
    private boolean handlesStale = true;
    private double screenScale = 1;
    private long lastPulse;

    public ViewportPane(EditSession session) {
        this.session = session;
        Scene first = session.scene();
        Assets assets = session.assets();
        opening = CompletableFuture.runAsync(() -> scenery.show(authored.of(first), assets));
        setId("viewport");
        setAccessibleText("Viewport");
        setFocusTraversable(true);
        setMinSize(120, 90);
        setPrefSize(800, 600);
        handles.setMouseTransparent(true);
        axes = new AxisWidget(this);
        getChildren().addAll(picture, handles, axes);
        input = new ViewportInput(this);
        rig.dimension.set(Scenery.mainDimension(first));
        rig.dimension.addListener((property, was, now) -> setTool(input.tool()));
        rig.camera.addListener((property, was, now) -> repaint());
        palette.addListener((property, was, now) -> repaint());
        options.addListener((SetChangeListener<ViewOption>) change -> {
            sceneryStale = true;
            repaint();
        });
        session.addRefresher(sessionListener);
        sceneProperty().addListener((property, was, now) -> {
            if (now == null) {
                pulses.stop();
            } else {
                pulses.start();
            }
        });
    }

    public EditSession session() {
        return session;
    }
    /** Shows the session's scene as it is authored. */
    public void showAuthored() {
        show(null);
    }
    /** Shows a frame of a run exactly, as when it is paused. */
    public void showRun(Frame frame) {
        showRun(frame, frame, 1);
    }
    /** Shows a run whose clock is a share {@code alpha} of a step past {@code current}. */
    public void showRun(Frame previous, Frame current, double alpha) {
        show(new Moment(previous, current, alpha));
    }

    /** Whether {@link #view} would have to wait for the first scenery. */
    public boolean isOpening() {
        return opening != null && !opening.isDone();
    }

    boolean isRunning() {
        return run != null;
    }

    /** What is shown now, with every change so far. */
    public View view() {
        if (opening != null) {
            CompletableFuture<Void> awaited = opening;
            opening = null;
            awaited.join();
        }
        if (sceneryStale) {
            sceneryStale = false;
            scenery.setShowsModels(options.contains(ViewOption.MODELS));
            Moment moment = run;
            if (moment == null) {
                scenery.show(authored.of(session.scene()), session.assets());
            } else {
                if (scenery.scene() != moment.current().scene()) {
                    scenery.show(moment.current(), session.assets());
                }
                scenery.show(
                        Tween.between(moment.previous(), moment.current(), moment.alpha(), scenery), session.assets());
            }
        }
        return new View(scenery, camera(), palette.get());
    }

    /** Whether a key belongs to the camera, as W, A, S and D do while the right button is held in 3D. */
    public boolean fliesBy(KeyEvent key) {
        return input.fliesBy(key);
    }

    public void setTool(ViewportTool tool) {
        input.setTool(tool);
        repaintHandles();
    }

    public Camera camera() {
        return rig.camera.get();
    }

    public ReadOnlyObjectProperty<Camera> cameraProperty() {
        return rig.camera.getReadOnlyProperty();
    }
    /** Also takes the camera's dimension. Its size is replaced by the pane's. */
    public void setCamera(Camera camera) {
        rig.set(camera);
    }
    /** Which entities are shown. It starts as that of most of them, and follows the selection. */
    public ObjectProperty<Dimension> dimensionProperty() {
        return rig.dimension;
    }

    public BooleanProperty orthographicProperty() {
        return rig.orthographic;
    }

    public ObjectProperty<Palette> paletteProperty() {
        return palette;
    }

    public ObservableSet<ViewOption> options() {
        return options;
    }

    /** Along an axis the view is orthographic, until it is orbited. */
    public void lookFrom(Side side) {
        rig.lookFrom(side);
    }
    /** Magnifies about the middle. */
    public void zoom(double factor) {
        setCamera(camera().zoomed(factor, camera().middle()));
    }

    public void frameAll() {
        rig.frame(Framing.of(view().scenery(), camera().dimension()));
    }
    /** Frames the selection and its descendants; with none, everything. */
    public void frameSelection() {
        Aabb box = view().bounds(session.selection().stream()
                .flatMap(id -> view().scenery().scene().subtree(id).stream())
                .map(Entity::id)
                .toList());
        if (box == null) {
            frameAll();
        } else {
            rig.frameLoosely(box);
        }
    }
    /** Keeps an entity in view during a run; null ends that. */
    public void follow(@Nullable String id) {
        followed = id;
    }

    public void setHover(@Nullable String id) {
        if (!Objects.equals(hover, id)) {
            hover = id;
            repaint();
        }
    }
    /** Singles entities out, as those that the selection collides with. */
    public void setTinted(Set<String> ids) {
        if (!tinted.equals(ids)) {
            tinted = Set.copyOf(ids);
            repaint();
        }
    }
    /** Marks the entities that have errors. */
    public void setInvalid(Set<String> ids) {
        if (!invalid.equals(ids)) {
            invalid = Set.copyOf(ids);
            repaint();
        }
    }
    /** What is drawn over the scene. */
    public Overlays overlays() {
        return new Overlays(
                session.selection(),
                hover,
                tinted,
                invalid,
                trails.values().stream().flatMap(List::stream).toList());
    }

    /** Replaces the trails that were set under the same name. */
    public void setTrails(String owner, List<Trail> shown) {
        if (!shown.isEmpty() || !trails.getOrDefault(owner, shown).isEmpty()) {
            trails.put(owner, List.copyOf(shown));
            repaint();
        }
    }

    private void repaint() {
        pictureStale = true;
    }
    /** Paints the tool's handles again, but not the scene. */
    public void repaintHandles() {
        handlesStale = true;
    }
    /** Lets go of the session. */
    public void dispose() {
        pulses.stop();
        session.removeRefresher(sessionListener);
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() >= 1
                && getHeight() >= 1
                && (getWidth() != handles.getWidth() || getHeight() != handles.getHeight())) {
            handles.setWidth(getWidth());
            handles.setHeight(getHeight());
            setClip(new Rectangle(getWidth(), getHeight()));
            axes.relocate(Math.floor(getWidth() - AxisWidget.SIZE - 8), 8);
            rig.resize(getWidth(), getHeight());
            repaint();
            draw();
        }
    }

    private void show(@Nullable Moment moment) {
        Moment was = run;
        boolean same = was == null || moment == null
                ? was == moment
                : was.previous() == moment.previous()
                        && was.current() == moment.current()
                        && was.alpha() == moment.alpha();
        if (!same) {
            run = moment;
            sceneryStale = true;
            repaint();
        }
    }

    void orbit(double yawDegrees, double pitchDegrees) {
        rig.orbit(yawDegrees, pitchDegrees);
    }

    private void sessionChanged() {
        rig.settle();
        sceneryStale = true;
        repaint();
        if (!selection.equals(session.selection())) {
            selection = session.selection();
            Dimension picked = selection.size() == 1
                    ? session.scene().entity(selection.get(0)).dimension()
                    : Dimension.ANY;
            if (picked != Dimension.ANY) {
                rig.dimension.set(picked);
            }
        }
    }

    private void pulse(long now) {
        double seconds = Math.min(0.1, (now - lastPulse) * 1e-9);
        lastPulse = now;
        EntityState chased =
                run == null || followed == null ? null : view().frame().state(followed);
        Entity vehicle = chased == null || followed == null
                ? null
                : view().frame().scene().find(followed);
        if (chased != null && vehicle != null && vehicle.has(Vehicle3D.TYPE) && camera() instanceof Camera3D deep) {
            if (!deep.target().equals(chased.pose().position())) {
                rig.set(ChaseCamera.trailing(deep, vehicle, chased, seconds));
            }
        } else if (chased != null) {
            rig.chase(chased.pose().position(), seconds);
        }
        draw();
    }

    private void draw() {
        Window window = getScene() == null ? null : getScene().getWindow();
        if (window == null || handles.getWidth() < 1 || !isShown()) {
            return;
        }
        boolean arrived = view().scenery().takeArrivals();
        pictureStale |= arrived;
        if (!rig.isAimed() || (arrived && rig.isOpening())) {
            // A first shape that was just made needs room for the rest.
            boolean begun = session.scene().entities().size() == 1
                    && session.undoLabel().isPresent();
            rig.open(begun ? null : Framing.of(view().scenery(), camera().dimension()));
        }
        long start = System.nanoTime();
        if (pictureStale || screenScale != window.getRenderScaleX() || sharpness.isDue(start)) {
            pictureStale = false;
            handlesStale = true;
            screenScale = window.getRenderScaleX();
            double pixelScale = sharpness.choose(screenScale, view().scenery().hasModels(), start);
            Overlays overlays = overlays();
            Shot shot = new Shot(
                    view().scenery(), camera(), palette.get(), options, overlays, pixelScale, sharpness.isCoarse());
            picture.draw(
                    handles.getWidth(),
                    handles.getHeight(),
                    pixelScale,
                    raster -> captions = renderer.draw(shot, raster));
            sharpness.drawn(start, System.nanoTime());
        }
        if (handlesStale) {
            handlesStale = false;
            GraphicsContext graphics = handles.getGraphicsContext2D();
            graphics.clearRect(0, 0, handles.getWidth(), handles.getHeight());
            Captions.paint(graphics, captions, palette.get());
            graphics.save();
            try {
                input.tool().paint(graphics, view());
            } finally {
                graphics.restore();
            }
        }
    }

    private boolean isShown() {
        for (Node node = this; node != null; node = node.getParent()) {
            if (!node.isVisible()) {
                return false;
            }
        }
        return true;
    }
}
