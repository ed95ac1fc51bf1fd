package dev.fulcrum.viewport.raster;

import dev.fulcrum.viewport.mesh.Patch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;

/** Patches of models. They stay in their meshes' own spaces, and each band projects those that reach it. */
public final class PatchBatch {

    /** The light on a face with a normal of any length, in its mesh's space. */
    public interface Light {
        /** Brightness, of which 200 is full, in the low byte; and in alpha the share that shadow leaves. */
        int on(double x, double y, double z);
    }

    /**
     * One copy of a mesh.
     *
     * @param matrix to (x, y, n, w), where x/w and y/w are pixels and n/w is nearness
     * @param near the least w that shows
     * @param mirrored whether its place turns it inside out
     * @param outline the colour of a line around it, or {@link Argb#NONE}
     */
    public record Copy(Surface surface, Matrix4dc matrix, double near, boolean mirrored, Light light, int outline) {}

    /** @param sink the nearness that is taken from all of it */
    record Item(Copy copy, Patch.Level level, int firstRow, int rowLimit, double nearness, double sink) {

        private boolean hasShapeOf(Item other) {
            return level == other.level
                    && sink == other.sink
                    && copy.surface() == other.copy.surface()
                    && copy.matrix().equals(other.copy.matrix());
        }
    }

    final List<Item> items = new ArrayList<>();

    PatchBatch() {}

    void clear() {
        items.clear();
    }

    boolean isEmpty() {
        return items.isEmpty();
    }

    /** Whether it has the same triangles in the same places, however they are lit. */
    boolean hasShapesOf(PatchBatch other) {
        return items.size() == other.items.size()
                && IntStream.range(0, items.size()).allMatch(i -> items.get(i).hasShapeOf(other.items.get(i)));
    }

    void set(PatchBatch other) {
        items.clear();
        items.addAll(other.items);
    }

    /**
     * @param top the highest that it reaches, in pixels, like {@code bottom}
     * @param nearness of its middle
     * @param sink the nearness that is taken from all of it
     */
    public void add(Copy copy, Patch.Level level, double top, double bottom, double nearness, double sink) {
        items.add(new Item(copy, level, (int) (top - 1), (int) (bottom + 2), nearness, sink));
    }

    /** The nearest come first, so that most of what they hide is never textured. */
    void sort() {
        items.sort(Comparator.comparingDouble(item -> -item.nearness()));
    }
}
