package dev.fulcrum.viewport.tool.gesture;

import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.camera.Camera;
import java.util.Arrays;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** Rounds what the pointer measures. Holding the shortcut key frees it, or snaps it if everything is off. */
public final class Snapping {
    /** The least spacing of the automatic step on screen, in pixels. */
    private static final double LEAST_PIXELS = 7;

    private static final double[] STEPS = {0.1, 0.25, 0.5, 1};
    private static final double FACTOR_STEP = 0.1;

    private final BooleanProperty grid = new SimpleBooleanProperty(true);
    private final BooleanProperty angle = new SimpleBooleanProperty(true);
    private final BooleanProperty vertex = new SimpleBooleanProperty(true);
    private final DoubleProperty gridStep = new SimpleDoubleProperty(0);
    private final DoubleProperty angleStep = new SimpleDoubleProperty(15);

    public BooleanProperty gridProperty() {
        return grid;
    }

    public BooleanProperty angleProperty() {
        return angle;
    }

    public BooleanProperty vertexProperty() {
        return vertex;
    }

    /** Metres; 0 follows the zoom. */
    public DoubleProperty gridStepProperty() {
        return gridStep;
    }

    /** Degrees. */
    public DoubleProperty angleStepProperty() {
        return angleStep;
    }

    /** The grid step in force, in metres. */
    public double step(Camera camera) {
        if (gridStep.get() > 0) {
            return gridStep.get();
        }
        double least = LEAST_PIXELS * camera.metresPerPixel(camera.focus());
        double decade = Math.pow(10, Math.ceil(Math.log10(least)));
        return Arrays.stream(STEPS)
                .map(step -> step * decade)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(decade);
    }

    /** The step that lengths take now: the grid's, or the round number just under a pixel. */
    public double unit(Pointer pointer) {
        Camera camera = pointer.view().camera();
        return toGrid(pointer)
                ? step(camera)
                : Math.pow(10, Math.floor(Math.log10(camera.metresPerPixel(camera.focus()))));
    }

    public double length(Pointer pointer, double metres) {
        return round(metres, unit(pointer));
    }

    /** A length that must stay above zero. It goes by half steps below one step, so that thin things can be made. */
    public double size(Pointer pointer, double metres) {
        double unit = unit(pointer);
        return metres < 0.75 * unit ? unit / 2 : round(metres, unit);
    }

    /** Rounds the diameter. */
    public double radius(Pointer pointer, double metres) {
        return size(pointer, 2 * metres) / 2;
    }

    public Vec3 point(Pointer pointer, Vec3 point) {
        return Axes.map(axis -> length(pointer, point.dot(axis)));
    }

    public double degrees(Pointer pointer, double degrees) {
        return round(degrees, isOn(angle, pointer) ? angleStep.get() : 0.1);
    }

    /** A scale factor, which is never zero. */
    double factor(Pointer pointer, double factor) {
        double unit = toGrid(pointer) ? FACTOR_STEP : FACTOR_STEP / 10;
        return Math.copySign(Math.max(unit, round(Math.abs(factor), unit)), factor);
    }

    private boolean toGrid(Pointer pointer) {
        return isOn(grid, pointer);
    }

    boolean toVertices(Pointer pointer) {
        return isOn(vertex, pointer);
    }

    private boolean isOn(BooleanProperty kind, Pointer pointer) {
        return pointer.shortcut() ? !(grid.get() || angle.get() || vertex.get()) : kind.get();
    }

    private static double round(double value, double step) {
        return Tidy.round(Math.rint(value / step) * step);
    }
}
