package dev.fulcrum.app.engine;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.ForeignEngine;
import dev.fulcrum.engines.ForeignRun;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scripting.KeyboardControl;
import dev.fulcrum.scripting.KeyboardDriving;
import dev.fulcrum.scripting.ScriptMessage;
import dev.fulcrum.scripting.Scripts;
import dev.fulcrum.simulation.Run;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Starts runs in another engine. In Play the keyboard drives its characters, but it runs no script. */
record Foreign(Engines engines, ForeignEngine engine) implements Engine {
    @Override
    public RunSource source(Assets assets, Consumer<ScriptMessage> listener) {
        FileAssets files = assets instanceof FileAssets given ? given : new FileAssets(Path.of(""));
        return new RunSource() {
            @Override
            public Run create(Scene scene, boolean play) {
                Optional<String> refusal = play ? whyUnplayable(scene) : Optional.empty();
                if (refusal.isPresent()) {
                    throw new BadValueException(
                            refusal.get(), "Or simulate the scene, or play it on " + Engines.OWN + ".");
                }
                ForeignRun run = engines.start(engine, scene, files);
                if (play) {
                    KeyboardControl walking = new KeyboardControl();
                    KeyboardDriving driving = new KeyboardDriving(files);
                    run.setPlayer((played, down, pressed, yaw) -> Stream.concat(
                                    walking.cues(played, down, pressed, yaw).stream(),
                                    driving.cues(played, down, pressed).stream())
                            .toList());
                }
                return run;
            }

            @Override
            public Optional<String> whyUnplayable(Scene scene) {
                return scene.entities().stream()
                        .filter(entity -> entity.findEnabled(Script.TYPE) != null)
                        .findFirst()
                        .map(entity -> "Scripts do not run on " + engine.name() + ". Switch off the Script of \""
                                + entity.id() + "\".");
            }

            @Override
            public Predicate<String> keysHeard(Scene scene, boolean play) {
                return play ? Scripts.keysHeard(scene, assets) : key -> false;
            }
        };
    }

    @Override
    public boolean isForeign() {
        return true;
    }
}
