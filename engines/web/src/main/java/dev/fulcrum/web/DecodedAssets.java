package dev.fulcrum.web;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.HeightfieldCollider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scene's files as its export has decoded them, so that no reader of images or models need be compiled in. */
final class DecodedAssets implements Assets {
    private final Map<String, Component> colliders = new HashMap<>();
    private final Map<String, List<Vec3>> hulls = new HashMap<>();
    private final Map<String, HeightGrid> heightmaps = new HashMap<>();
    private final Map<String, Vec2> imageSizes = new HashMap<>();

    /** Takes in an export's {@code assets}: for each use, values by reference. */
    void add(@Nullable Object plain) {
        if (plain instanceof Map<?, ?> uses) {
            add(uses.get("colliders"), colliders, ColliderSource.TYPE::decode);
            add(uses.get("hulls"), hulls, ColliderSource.POINTS.kind()::decode);
            add(
                    uses.get("heightmaps"),
                    heightmaps,
                    grid -> HeightfieldCollider.grid(HeightfieldCollider.TYPE.decode(grid), this));
            add(uses.get("image_sizes"), imageSizes, Kind.VEC2::decode);
        }
    }

    @Override
    public Component collider(String reference) {
        return known(colliders, reference);
    }

    @Override
    public List<Vec3> hullPoints(String model) {
        return known(hulls, model);
    }

    @Override
    public HeightGrid heightmap(String image) {
        return known(heightmaps, image);
    }

    @Override
    public Vec2 imageSize(String image) {
        return known(imageSizes, image);
    }

    /** Scripts do not run here. */
    @Override
    public String script(String source) {
        return "";
    }

    private static <T> void add(@Nullable Object plain, Map<String, T> into, Function<Object, T> decode) {
        if (plain instanceof Map<?, ?> values) {
            values.forEach((reference, value) -> into.put(String.valueOf(reference), decode.apply(value)));
        }
    }

    private static <T> T known(Map<String, T> values, String reference) {
        T value = values.get(reference);
        if (value == null) {
            throw new BadValueException(
                    "The scene does not hold " + (reference.startsWith("data:") ? "this file" : '"' + reference + '"')
                            + " decoded.",
                    "Use it in the scene, and export that with --engine fulcrum-web.");
        }
        return value;
    }
}
