package dev.fulcrum.analysis.why;

import dev.fulcrum.analysis.Stages;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Two overlapping entities, "a" and "b", with random values in everything that decides whether they meet. */
final class FilterSetUps {
    private static final List<String> LAYERS = List.of("default", "player", "enemy");

    private final Stages stages;
    private final boolean solid;
    private final SplittableRandom random;

    FilterSetUps(Dimension dimension, int seed) {
        stages = new Stages(dimension);
        solid = dimension == Dimension.THREE_D;
        random = new SplittableRandom(seed);
    }

    Scene next() {
        Entity a = filter("a", 0);
        Entity b = filter("b", 0.9);
        if (oneIn(8)) {
            b = b.with(Entity.PARENT, "a");
        }
        if (oneIn(6)) {
            a = a.plus(stages.component("Joint", "type", "distance", "other", "b", "collide_connected", oneIn(3)));
        }
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("gravity", List.of(0, 0));
        settings.put("layers", LAYERS);
        settings.put("disabled_layer_pairs", List.of(List.of(any(LAYERS), any(LAYERS))));
        settings.put("world_groups", Map.of("game", List.of("inside", "porch")));
        settings.put("disabled_sub_groups", List.of(List.of(0, 1)));
        settings.put(
                "contact_filters",
                List.of(Map.of("tags", List.of("fire", "ice"), "mode", any(List.of("ignore", "sensor", "solid")))));
        return Scene.of(a, b).with(Scene.SETTINGS, Settings.TYPE.decode(settings));
    }

    private Entity filter(String id, double x) {
        List<Object> fields = new ArrayList<>(
                List.of("is_trigger", oneIn(6), "enabled", !oneIn(25), "contact_tag", any(List.of("fire", "ice", ""))));
        if (oneIn(4)) {
            fields.addAll(List.of("category_bits", random.nextInt(8), "mask_bits", random.nextInt(8)));
        }
        if (oneIn(8)) {
            fields.addAll(List.of("use_layer_matrix", oneIn(2)));
        }
        Entity entity = stages.ball(id, x, 0, 0.5, fields.toArray())
                .with(Entity.ENABLED, !oneIn(25))
                .with(Entity.LAYER, oneIn(2) ? null : any(LAYERS))
                .with(Entity.WORLD, oneIn(6) ? any(List.of("inside", "porch", "outside")) : null);
        if (oneIn(4)) {
            return entity;
        }
        List<Object> body = new ArrayList<>(List.of(
                "body_type",
                any(List.of("dynamic", "dynamic", "kinematic", "static", solid ? "rig" : "dynamic")),
                "collision_group",
                random.nextInt(-1, 2)));
        if (oneIn(2)) {
            body.addAll(List.of("group", 0, "sub_group", random.nextInt(2)));
        }
        return stages.dynamic(entity, body.toArray());
    }

    private boolean oneIn(int odds) {
        return random.nextInt(odds) == 0;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
