package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The mass of each body of a scene that is being edited, found without a world. It answers for a scene with errors too. */
public final class Masses {
    private final Scene scene;
    private final Assets assets;
    private final @Nullable PhysicsModel model;
    private final Map<String, MassData> known = new HashMap<>();

    public Masses(Scene scene, Assets assets) {
        this.scene = scene;
        this.assets = assets;
        model = isValid(Validator.ofSettings(scene)) ? new PhysicsModel(scene, assets) : null;
    }

    /** In the body's frame, which has no scale. A body with an error weighs nothing, at its origin. */
    public MassData of(String body) {
        return known.computeIfAbsent(body, id -> {
            boolean valid =
                    scene.subtree(id).stream().allMatch(entity -> isValid(Validator.ofEntity(scene, entity, assets)));
            BodyDef def = model != null && valid ? model.body(scene.entity(id)) : null;
            return def == null ? MassData.NONE : def.mass();
        });
    }

    private static boolean isValid(List<Problem> problems) {
        return problems.stream().noneMatch(Problem::isError);
    }
}
