package dev.fulcrum.formats.model;

import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.ResourceException;

/** Counts what one model's art takes, before it is made, so that any that is accepted fits a heap of 512 MB. */
final class ArtBudget {

    static final int MAX_VERTICES = 3_000_000;
    static final int MAX_TRIANGLES = 2_000_000;

    /** With each mesh counted for each node that shows it. */
    static final int MAX_SHOWN_TRIANGLES = 20_000_000;

    static final int MAX_NODES = 400_000;

    private static final int MAX_VERTEX_MEGABYTES = 128;

    private long vertices;
    private long numbers;
    private long triangles;
    private long imageBytes;

    static void require(long count, int limit, String things) throws ResourceException {
        if (count > limit) {
            throw past(limit, things);
        }
    }

    static ResourceException past(int limit, String things) {
        return new ResourceException("past the limit of " + limit + " " + things + ". Simplify the model.");
    }

    void vertices(long count) throws ResourceException {
        vertices += count;
        require(vertices, MAX_VERTICES, "vertices");
    }

    /** Of the vertices' attributes, at four bytes each. */
    void numbers(long count) throws ResourceException {
        numbers += count;
        require(numbers >> 18, MAX_VERTEX_MEGABYTES, "MB of vertex data");
    }

    void triangles(long count) throws ResourceException {
        triangles += count;
        require(triangles, MAX_TRIANGLES, "triangles");
    }

    void image(int bytes) throws ResourceException {
        imageBytes += bytes;
        require(imageBytes >> 20, FileBytes.MAX_SIZE >> 20, "MB of textures");
    }
}
