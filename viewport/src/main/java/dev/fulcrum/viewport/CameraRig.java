package dev.fulcrum.viewport;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.camera.Side;
import java.util.EnumSet;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** A viewport's two cameras, which of them is in use, and what it follows. */
final class CameraRig {
    /** The share of the picture that a framed selection fills at most, so that its handles and surroundings show. */
    private static final double SELECTION_FILL = 0.55;

    /** The followed entity roams freely within this share of the picture's shorter side from where it was. */
    private static final double FREE_ZONE = 0.08;
    /** The camera closes all but 1/e of the rest of the gap in this many seconds. */
    private static final double FOLLOW_LAG = 0.15;

    final ObjectProperty<Dimension> dimension = new SimpleObjectProperty<>(Dimension.TWO_D);
    final BooleanProperty orthographic = new SimpleBooleanProperty();
    final ReadOnlyObjectWrapper<Camera> camera = new ReadOnlyObjectWrapper<>(Camera2D.standard());
    private Camera2D flat = Camera2D.standard();
    private Camera3D deep = Camera3D.standard();
    /** The dimensions whose cameras have been pointed at something. */
    private final Set<Dimension> aimed = EnumSet.noneOf(Dimension.class);

    /** What is kept in frame while the pane finds its size, until the user does something. */
    private @Nullable Aabb opening;
    /** Whether the view is orthographic only because it looks along an axis. */
    private boolean squared;

    CameraRig() {
        dimension.addListener((property, was, now) -> {
            settle();
            publish();
        });
        orthographic.addListener((property, was, now) -> {
            squared = false;
            deep = deep.withOrthographic(now);
            publish();
        });
    }

    void set(Camera next) {
        settle();
        aimed.add(next.dimension());
        if (next instanceof Camera3D solid) {
            deep = solid.resized(deep.width(), deep.height());
            orthographic.set(solid.orthographic());
        } else {
            flat = ((Camera2D) next).resized(flat.width(), flat.height());
        }
        dimension.set(next.dimension());
        publish();
    }

    void resize(double width, double height) {
        flat = flat.resized(width, height);
        deep = deep.resized(width, height);
        publish();
        if (opening != null) {
            open(opening);
        }
    }
    /** Frames the first view of a scene. */
    void open(@Nullable Aabb box) {
        frame(box);
        opening = box;
    }
    /** Whether the first view still stands. */
    boolean isOpening() {
        return opening != null;
    }

    /** From here on, resizing keeps the camera where it is. */
    void settle() {
        opening = null;
    }

    void orbit(double yawDegrees, double pitchDegrees) {
        set(deep.orbited(yawDegrees, pitchDegrees).withOrthographic(deep.orthographic() && !squared));
    }

    boolean isAimed() {
        return aimed.contains(camera.get().dimension());
    }

    void lookFrom(Side side) {
        boolean chosen = deep.orthographic() && !squared;
        set(deep.from(side).withOrthographic(chosen || side != Side.CORNER));
        squared = !chosen && side != Side.CORNER;
    }
    /** With no box, it goes back to the view of an empty scene. */
    void frame(@Nullable Aabb box) {
        set(
                box != null
                        ? camera.get().framing(box)
                        : camera.get() instanceof Camera3D
                                ? Camera3D.standard().withOrthographic(orthographic.get())
                                : Camera2D.standard());
    }

    void frameLoosely(Aabb box) {
        Camera tight = camera.get().framing(box);
        set(tight.zoomed(SELECTION_FILL, tight.middle()));
    }
    /** Moves towards a point for so many seconds. */
    void chase(Vec3 point, double seconds) {
        Camera now = camera.get();
        double gap = point.distance(now.focus());
        double pixel = now.metresPerPixel(now.focus());
        double excess = gap - FREE_ZONE * Math.min(now.width(), now.height()) * pixel;
        if (excess > pixel) {
            set(now.centredOn(now.focus().lerp(point, excess / gap * (1 - Math.exp(-seconds / FOLLOW_LAG)))));
        }
    }

    private void publish() {
        Camera current = dimension.get() == Dimension.THREE_D ? deep : flat;
        if (!current.equals(camera.get())) {
            camera.set(current);
        }
    }
}
