package dev.fulcrum.engines;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.validation.Validator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The files that a scene uses, as plain data, for an engine that has no readers of images or models. Validation reads all
 * that a run can, its cues' files too, so these are the ones that it asks for.
 */
final class DecodedAssets implements Assets {
    private final Assets source;

    /** For each use, values by reference. */
    private final Map<String, Map<String, Supplier<Object>>> asked = new TreeMap<>();

    private DecodedAssets(Assets source) {
        this.source = source;
    }

    static Map<String, Object> of(Scene scene, Assets assets) {
        DecodedAssets used = new DecodedAssets(assets);
        Validator.validate(scene, used);
        return used.beyond(new DecodedAssets(assets));
    }

    /** Those that an edit brings in. */
    static Map<String, Object> addedBy(Scene before, Scene after, Assets assets) {
        DecodedAssets had = new DecodedAssets(assets);
        DecodedAssets has = new DecodedAssets(assets);
        Validator.ofEdit(after, before, had);
        Validator.ofEdit(before, after, has);
        return has.beyond(had);
    }

    @Override
    public Component collider(String reference) {
        return note("colliders", reference, source.collider(reference), Component::encode);
    }

    @Override
    public List<Vec3> hullPoints(String model) {
        return note("hulls", model, source.hullPoints(model), ColliderSource.POINTS.kind()::encode);
    }

    @Override
    public HeightGrid heightmap(String image) {
        return note(
                "heightmaps",
                image,
                source.heightmap(image),
                grid -> new TreeMap<>(Map.of("rows", grid.rows(), "cols", grid.cols(), "heights", grid.heights())));
    }

    @Override
    public Vec2 imageSize(String image) {
        return note("image_sizes", image, source.imageSize(image), Kind.VEC2::encode);
    }

    @Override
    public String script(String reference) {
        return source.script(reference);
    }

    private <T> T note(String use, String reference, T value, Function<T, @Nullable Object> encode) {
        asked.computeIfAbsent(use, key -> new TreeMap<>())
                .put(reference, () -> Objects.requireNonNull(encode.apply(value)));
        return value;
    }

    private Map<String, Object> beyond(DecodedAssets known) {
        Map<String, Object> uses = new TreeMap<>();
        asked.forEach((use, values) -> {
            Map<String, Object> plain = new TreeMap<>();
            values.forEach((reference, value) -> {
                if (!known.asked.getOrDefault(use, Map.of()).containsKey(reference)) {
                    plain.put(reference, value.get());
                }
            });
            uses.put(use, plain);
        });
        return uses;
    }
}
