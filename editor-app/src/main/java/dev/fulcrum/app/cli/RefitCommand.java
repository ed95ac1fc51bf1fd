package dev.fulcrum.app.cli;

import dev.fulcrum.formats.fit.FitFiles;
import dev.fulcrum.formats.fit.Fitted;
import dev.fulcrum.formats.fit.Refit;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.ReplaceException;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.text.Wording;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "refit",
        description = "Fit stale colliders again as they were fitted before, or give one entity or part a new fit.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RefitCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Scenes, prefabs or *.collider.json files.")
    private List<Path> files;

    @Option(names = "--entity", paramLabel = "ID", description = "Refit this entity of a scene, stale or not.")
    private @Nullable String entity;

    @Option(names = "--part", paramLabel = "NAME", description = "Refit only this part of that entity's compound.")
    private String part = "";

    @Mixin
    private FitFlags flags;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws ResourceException {
        if (entity == null && (flags.isGiven() || !part.isEmpty())) {
            throw new BadValueException("A method or a part is for one entity.", "Name it with --entity.");
        }
        for (Path file : files) {
            try {
                List<String> lines = entity == null ? FitFiles.refit(file, replace.isGiven()) : refit(file, entity);
                (lines.isEmpty() ? List.of(file + ": nothing is stale") : lines).forEach(out()::println);
            } catch (BadValueException refused) {
                throw new ResourceException(file + ": " + refused.getMessage(), refused);
            }
        }
        return Cli.OK;
    }

    private List<String> refit(Path file, String id) throws ResourceException {
        LoadedScene loaded = SceneFiles.load(file);
        Scene scene = loaded.scene();
        if (!scene.contains(id)) {
            throw new BadValueException(
                    "There is no entity \"" + id + "\".",
                    Wording.suggestion(
                                    id,
                                    scene.entities().stream().map(Entity::id).toList()) + "Give an entity's id.");
        }
        Refit refit = new Refit(scene, id, part, loaded.assets().forScene(scene));
        if (!replace.isGiven() && refit.losesHandwork()) {
            throw new ReplaceException(List.of(file + ": the shape of \"" + id + "\" was made or edited by hand."));
        }
        Fitted fitted = refit.fit(flags.over(refit.recipe()), Progress.IGNORED);
        SceneFiles.save(refit.apply(scene, fitted), file);
        return List.of(
                file + ": \"" + (part.isEmpty() ? id : part) + "\" is " + ColliderFiles.summary(fitted.source()),
                "  It " + fitted.deviation(Progress.IGNORED).summary() + ".");
    }
}
