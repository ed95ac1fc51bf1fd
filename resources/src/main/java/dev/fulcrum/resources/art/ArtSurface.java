package dev.fulcrum.resources.art;

import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The bare triangles of what a {@code Model3D} shows, for fitting and placing.
 *
 * @param triangles three indices into the points for each, counter-clockwise from the front
 */
public record ArtSurface(List<Vec3> points, int[] triangles) {
    /** @param frame carries the entity's frame to the one that is wanted */
    public static ArtSurface of(ModelArt.Shown shown, Affine frame) {
        List<Vec3> points = new ArrayList<>();
        IntStream.Builder triangles = IntStream.builder();
        for (int index : shown.nodes()) {
            ArtNode node = shown.art().nodes().get(index);
            for (ArtMesh mesh : node.meshes()) {
                ArtSkin skin = mesh.joints().length > 0 ? node.skin() : null;
                float[] positions = skin == null ? mesh.positions() : mesh.skinnedPositions(skin.maps(shown::place));
                Affine place = skin == null ? frame.times(shown.place(index)) : frame;
                int first = points.size();
                for (int at = 0; at < positions.length; at += 3) {
                    points.add(Tidy.round(place.point(new Vec3(positions[at], positions[at + 1], positions[at + 2]))));
                }
                int[] corners = mesh.triangles();
                int second = place.determinant() < 0 ? 2 : 1;
                for (int at = 0; at < corners.length; at += 3) {
                    triangles
                            .add(first + corners[at])
                            .add(first + corners[at + second])
                            .add(first + corners[at + 3 - second]);
                }
            }
        }
        return new ArtSurface(points, triangles.build().toArray());
    }
}
