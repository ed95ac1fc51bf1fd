package dev.fulcrum.resources.art;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The bones that hold a mesh.
 *
 * @param joints indices into {@link ModelArt#nodes}
 * @param inverseBinds for each joint, from the mesh's positions to the joint's frame
 */
public record ArtSkin(List<Integer> joints, List<Affine> inverseBinds) {

    /** For each joint, what takes a vertex to the space in which the nodes are placed. */
    public List<Affine> maps(IntFunction<Affine> placeOfNode) {
        return IntStream.range(0, joints.size())
                .mapToObj(i -> placeOfNode.apply(joints.get(i)).times(inverseBinds.get(i)))
                .toList();
    }
}
