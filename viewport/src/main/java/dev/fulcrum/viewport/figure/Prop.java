package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** An entity's model, in its frame and scaled already. */
public final class Prop {

    /** @param place from the mesh's space to the entity's frame */
    public record Part(Drawable drawable, Affine place) {}

    private final ModelArt.Shown shown;
    private final Map<ArtMesh, Drawable> drawables;
    private final Affine scaling;
    private final List<Part> parts = new ArrayList<>();
    private final Aabb bounds;

    Prop(ModelArt.Shown shown, Map<ArtMesh, Drawable> drawables, Vec3 scale) {
        this(shown, drawables, Affine.scaling(scale), node -> Affine.IDENTITY);
    }

    /** @param moves for each node, what takes it from its place in the file to where it is now */
    private Prop(ModelArt.Shown shown, Map<ArtMesh, Drawable> drawables, Affine scaling, IntFunction<Affine> moves) {
        this.shown = shown;
        this.drawables = drawables;
        this.scaling = scaling;
        IntFunction<Affine> places = node -> moves.apply(node).times(scaling).times(shown.place(node));
        for (int index : shown.nodes()) {
            ArtNode node = shown.art().nodes().get(index);
            for (ArtMesh mesh : node.meshes()) {
                Drawable drawable = Objects.requireNonNull(drawables.get(mesh));
                if (node.skin() == null) {
                    parts.add(new Part(drawable, places.apply(index)));
                } else if (scaling.determinant() != 0) {
                    // The entity's scale stays in the part's place, which then knows whether it mirrors.
                    Affine unscaling = scaling.inverse();
                    parts.add(new Part(
                            drawable.skinned(mesh, node.skin().maps(joint -> unscaling.times(places.apply(joint)))),
                            scaling));
                }
            }
        }
        parts.removeIf(part -> !(Math.abs(part.place().determinant()) > 0));
        Aabb box = null;
        for (Part part : parts) {
            for (Aabb each : part.drawable().boxes()) {
                box = placed(each, part.place()).union(box);
            }
        }
        bounds = box == null ? Aabb.at(Vec3.ZERO) : box;
    }

    private static Aabb placed(Aabb box, Affine place) {
        Vec3 half = box.size().times(0.5);
        return Aabb.around(
                place.point(box.centre()),
                absolute(place.x())
                        .times(half.x())
                        .plus(absolute(place.y()).times(half.y()))
                        .plus(absolute(place.z()).times(half.z())));
    }

    private static Vec3 absolute(Vec3 value) {
        return new Vec3(Math.abs(value.x()), Math.abs(value.y()), Math.abs(value.z()));
    }

    public List<Part> parts() {
        return parts;
    }

    Aabb bounds() {
        return bounds;
    }

    /**
     * This, with some bones moved and the others riding on their parents.
     *
     * @param moves by a bone's name, what takes it from its place in the file to where it is now
     */
    Prop posed(Map<String, Affine> moves) {
        List<ArtNode> nodes = shown.art().nodes();
        Affine[] all = new Affine[nodes.size()];
        moves.forEach((bone, move) -> {
            if (shown.art().find(bone) != ArtNode.NONE) {
                all[shown.art().find(bone)] = move;
            }
        });
        for (int i = 0; i < all.length; i++) {
            int parent = nodes.get(i).parent();
            all[i] = all[i] != null ? all[i] : parent == ArtNode.NONE ? Affine.IDENTITY : all[parent];
        }
        return new Prop(shown, drawables, scaling, node -> all[node]);
    }

    /** Where a ray in the entity's frame first meets it. */
    @Nullable
    Crossing cast(Ray ray) {
        Crossing nearest = null;
        for (Part part : parts) {
            Affine back = part.place().inverse();
            Crossing met = part.drawable().cast(back.point(ray.origin()), back.direction(ray.direction()));
            if (met != null) {
                nearest = Crossing.nearer(
                        nearest,
                        new Crossing(
                                met.distance(), back.transposed(met.normal()).normalized()));
            }
        }
        return nearest;
    }
}
