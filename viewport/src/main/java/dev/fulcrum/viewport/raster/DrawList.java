package dev.fulcrum.viewport.raster;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Everything in one picture. It is drawn in this order: the background, {@link #solids} and {@link #models} with their shadows,
 * {@link #backdrop}, {@link #fills}, what is see-through of the models, {@link #glass}, {@link #outlines}, {@link #marks}. A list is reused from frame to
 * frame, so a steady picture allocates nothing here.
 */
public final class DrawList {
    /** The width and height of the shadow map, in which {@link #casters} are placed. */
    public static final int SHADOW_MAP_SIZE = 1024;

    private final TriangleBatch solids = new TriangleBatch();
    private final TriangleBatch casters = new TriangleBatch();
    private final TriangleBatch glass = new TriangleBatch();
    private final PatchBatch models = new PatchBatch();
    private final PatchBatch modelCasters = new PatchBatch();
    private final Layer backdrop = new Layer();
    private final Layer fills = new Layer();
    private final Layer outlines = new Layer();
    private final Layer marks = new Layer();

    final Matrix4d screenToShadowMap = new Matrix4d();
    int outlineWidth;
    int topColour;
    int bottomColour;

    /** Empties the list, and sets the background's colours at the top and bottom of the picture. */
    public void reset(int top, int bottom) {
        topColour = top;
        bottomColour = bottom;
        solids.clear();
        casters.clear();
        glass.clear();
        models.clear();
        modelCasters.clear();
        backdrop.clear();
        fills.clear();
        outlines.clear();
        marks.clear();
    }

    /** Opaque triangles that hide each other by depth. A colour's alpha is its brightness in shadow: 255 takes none. */
    public TriangleBatch solids() {
        return solids;
    }

    /** Triangles as the light sees them, in shadow-map pixels; their colours are ignored. */
    public TriangleBatch casters() {
        return casters;
    }

    public PatchBatch models() {
        return models;
    }

    /** Models as the light sees them, like {@link #casters}. */
    public PatchBatch modelCasters() {
        return modelCasters;
    }

    /** Sets the width in pixels of the lines around models. */
    public void setOutlineWidth(int pixels) {
        outlineWidth = pixels;
    }

    /** Sets the projective map from a pixel and its nearness to the space of {@link #casters}. */
    public void setScreenToShadowMap(Matrix4dc matrix) {
        screenToShadowMap.set(matrix);
    }

    /** See-through triangles, each in its first colour. Solids hide them; they hide nothing. */
    public TriangleBatch glass() {
        return glass;
    }

    /** The grid and the art. */
    public Layer backdrop() {
        return backdrop;
    }

    public Layer fills() {
        return fills;
    }

    public Layer outlines() {
        return outlines;
    }

    /** Highlights, arrows and symbols. */
    public Layer marks() {
        return marks;
    }
}
