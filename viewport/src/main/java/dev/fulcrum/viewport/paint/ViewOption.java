package dev.fulcrum.viewport.paint;

import java.util.EnumSet;
import java.util.Set;

/** Something that the viewport can show or leave out. */
public enum ViewOption {
    OUTLINES("Outlines"),
    FILLS("Fills"),
    SPRITES("Sprites and Tiles"),
    MODELS("Models"),
    COLLIDERS("Colliders over Models"),
    GIZMOS("Joints, Effectors and Probes"),
    CONTACTS("Contacts and Normals"),
    BOUNDS("Bounds"),
    CENTERS_OF_MASS("Centres of Mass"),
    VELOCITIES("Velocities"),
    GRID("Grid"),
    CONTOURS("Terrain Contours"),
    SLOPE("Terrain Slope"),
    SHADOWS("Shadows");

    private final String label;

    ViewOption(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
    /** A new set of what shows unless the user says otherwise. */
    public static Set<ViewOption> defaults() {
        return EnumSet.of(OUTLINES, FILLS, SPRITES, MODELS, COLLIDERS, GIZMOS, GRID, CONTOURS, SHADOWS);
    }
}
