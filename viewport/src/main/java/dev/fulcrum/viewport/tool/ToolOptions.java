package dev.fulcrum.viewport.tool;

import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rope;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.function.BiFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The settings of the tools. Lengths are in metres. */
public final class ToolOptions {
    /** What a drawn shape becomes. */
    public enum Makes {
        STATIC,
        DYNAMIC,
        KINEMATIC,
        TRIGGER,
        /** Another shape of the selected entity. */
        PART;

        /** A chain has no mass, a 3D body has one collider, and nobody wants a plank for a trigger. */
        public boolean suits(ToolKind tool, boolean flat) {
            return !(this == DYNAMIC && tool == ToolKind.CHAIN)
                    && !(this == PART && !flat)
                    && !(this == TRIGGER && tool == ToolKind.PLANK);
        }
    }

    /** Whether a drawn curve is filled. */
    public enum CurveMode {
        SOLID,
        LINE
    }

    /** How tiles are laid. */
    public enum TileMode {
        PAINT,
        ERASE,
        RECTANGLE,
        FILL
    }

    /** What the terrain brush does to heights. */
    public enum SculptMode {
        RAISE,
        LOWER,
        SMOOTH,
        FLATTEN
    }

    /** Gizmos follow the entity's axes, not the world's. */
    public final BooleanProperty localAxes = new SimpleBooleanProperty();
    /** Of planks and 2D capsules. */
    public final DoubleProperty thickness = new SimpleDoubleProperty(0.25);
    /** Of 3D planks. */
    public final DoubleProperty width = new SimpleDoubleProperty(2);
    /** Of 3D boxes, capsules and cylinders. */
    public final DoubleProperty height = new SimpleDoubleProperty(1);

    public final ObjectProperty<Joint2D.Type> joint2D = new SimpleObjectProperty<>(Joint2D.Type.REVOLUTE);
    public final ObjectProperty<Joint3D.Type> joint3D = new SimpleObjectProperty<>(Joint3D.Type.HINGE);
    /** What Add Part adds; never a hull. */
    public final ObjectProperty<ColliderPart.Shape> partShape = new SimpleObjectProperty<>(ColliderPart.Shape.BOX);

    public final ObjectProperty<CurveMode> curve = new SimpleObjectProperty<>(CurveMode.SOLID);
    public final ObjectProperty<Rope.Type> rope = new SimpleObjectProperty<>(Rope.Type.ROPE);
    public final ObjectProperty<TileMode> tileMode = new SimpleObjectProperty<>(TileMode.PAINT);
    /** A tile's number with its flips. */
    public final IntegerProperty tile = new SimpleIntegerProperty(1);

    public final ObjectProperty<SculptMode> sculptMode = new SimpleObjectProperty<>(SculptMode.RAISE);
    public final DoubleProperty brushRadius = new SimpleDoubleProperty(2.5);
    /** From 0 to 1. */
    public final DoubleProperty brushStrength = new SimpleDoubleProperty(0.5);
    /** The surface that the brush paints; empty for the terrain's own. */
    public final StringProperty surface = new SimpleStringProperty("");
    /** Given the surface's name, defines it if the scene lacks it. */
    public final ObjectProperty<BiFunction<Scene, String, Scene>> surfaceDefiner =
            new SimpleObjectProperty<>((scene, name) -> scene);

    private final Map<ToolKind, ObjectProperty<Makes>> makes = new EnumMap<>(ToolKind.class);

    /** Each drawing tool remembers its own. Round things start out dynamic, and the rest as part of the level. */
    public ObjectProperty<Makes> makes(ToolKind tool) {
        return makes.computeIfAbsent(
                tool,
                kind -> new SimpleObjectProperty<>(
                        EnumSet.range(ToolKind.BALL, ToolKind.CYLINDER).contains(kind) ? Makes.DYNAMIC : Makes.STATIC));
    }
}
