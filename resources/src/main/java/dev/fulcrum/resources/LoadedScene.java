package dev.fulcrum.resources;

import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.validation.Validator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene with what it needs to run.
 *
 * @param project the project that the scene's file is in, if any
 */
public record LoadedScene(
        Scene scene, FileAssets assets, @Nullable Project project) {
    public LoadedScene {
        assets = assets.forScene(scene);
    }

    /** Every error and warning: the scene's, its project's and those of the assets that it uses. */
    public List<Problem> problems() {
        assets.readArt(scene);
        List<Problem> problems = new ArrayList<>(Validator.validate(scene, assets));
        if (project != null) {
            problems.addAll(project.problems());
        }
        problems.addAll(assets.problems());
        return problems;
    }
}
