package dev.fulcrum.viewport.mesh;

import java.util.List;

/**
 * Neighbouring triangles of a model's mesh, which are culled together.
 *
 * @param levels from all of its triangles to the fewest
 */
public record Patch(List<Level> levels) {

    public static final int MOST_TRIANGLES = 1024;

    /**
     * The triangles that are left when all vertices within a cell of a grid move to one of them. Normals, colours and
     * texture coordinates come from a vertex on the same side of any seam.
     *
     * @param cell the grid's spacing, in the mesh's units; 0 if nothing moves
     * @param points the mesh's vertices that give the positions
     * @param corners three indices into {@code points} for each triangle
     * @param vertices for each of those corners, the mesh's vertex that gives all else
     */
    public record Level(double cell, int[] points, char[] corners, int[] vertices) {

        public int triangleCount() {
            return corners.length / 3;
        }
    }

    /** The coarsest level whose cell is no larger than a length. */
    public Level within(double length) {
        int index = 0;
        while (index + 1 < levels.size() && levels.get(index + 1).cell() <= length) {
            index++;
        }
        return levels.get(index);
    }

    /** The least and then the greatest x, y and z. */
    public float[] box(float[] positions) {
        float[] box = Patches.emptyBox();
        for (int point : levels.get(0).points()) {
            Patches.grow(box, positions, point);
        }
        return box;
    }
}
