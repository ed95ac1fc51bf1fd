package dev.fulcrum.resources.art;

import dev.fulcrum.scene.Pose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A glTF's node, or an OBJ's object.
 *
 * @param name unique in its file: what {@code Model3D} calls it
 * @param label the name as the file has it, which may be empty or shared
 * @param indexInFile among a glTF's nodes; {@link #NONE} for any other
 * @param parent an index into {@link ModelArt#nodes}, less than its own; or {@link #NONE}
 * @param local its place in its parent
 * @param world its place in the file
 * @param frame the position and rotation of that place, with no scale
 * @param skin if there is one, it alone places the meshes
 */
public record ArtNode(
        String name,
        String label,
        int indexInFile,
        int parent,
        Affine local,
        Affine world,
        Pose frame,
        List<ArtMesh> meshes,
        @Nullable ArtSkin skin) {

    public static final int NONE = -1;
}
