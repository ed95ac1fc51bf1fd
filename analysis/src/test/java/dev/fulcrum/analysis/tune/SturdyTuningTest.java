package dev.fulcrum.analysis.tune;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Values that hold on several engines, and when the bodies are nudged. */
class SturdyTuningTest {
    private static final RunSource OURS = (scene, play) -> new World(scene, Assets.NONE);
    private static final List<Axis> SPEED = List.of(Axis.parse("puck/Rigidbody2D/velocity.x=0:10"));

    /** A puck that glides for a second, to end between two marks. */
    private static Scene glide(double min, double max) throws ResourceException {
        return SceneFiles.read("""
                {settings: {gravity: [0, 0]},
                 entities: [{id: 'puck', components: {CircleCollider2D: {}, Rigidbody2D: {body_type: 'dynamic'}}}],
                 checks: [{step: 60, entity: 'puck', value: 'position.x', min: %s, max: %s}]}""".formatted(min, max).getBytes(UTF_8), "glide");
    }

    /** An engine on which the puck gains 1.5 m in that second. */
    private static Map<String, RunSource> withWindy() {
        Map<String, RunSource> engines = new LinkedHashMap<>(Map.of("ours", OURS));
        engines.put(
                "windy", (scene, play) -> OURS.create(scene.withSetting(Settings.GRAVITY, new Vec3(3, 0, 0)), play));
        return engines;
    }

    @Test
    void theValuesPassOnEveryEngine() throws ResourceException {
        Tuning tuning = Tuner.tune(Study.of(glide(4, 6), withWindy()), SPEED, runs -> {});
        assertThat(tuning.windows().get(0).low()).isCloseTo(4, within(0.02));
        assertThat(tuning.windows().get(0).high()).isCloseTo(4.5, within(0.02));
        assertThat(tuning.fragile()).isFalse();
    }

    @Test
    void whatStillFailsNamesItsEngine() throws ResourceException {
        Tuning tuning = Tuner.tune(Study.of(glide(4, 5), withWindy()), SPEED, runs -> {});
        assertThat(tuning.best().passed()).isFalse();
        assertThat(tuning.remarks())
                .hasSize(2)
                .anyMatch(line -> line.contains("on ours, "))
                .anyMatch(line -> line.contains("on windy, "));
    }

    /** An engine that is chaotic above some speed: there, a puck that starts off the origin is lost. */
    private static RunSource chaoticAbove(double speed) {
        return (scene, play) -> {
            boolean lost = SPEED.get(0).current(scene) > speed
                    && scene.worldPose("puck").position().x() != 0;
            return OURS.create(lost ? scene.withSetting(Settings.GRAVITY, new Vec3(50, 0, 0)) : scene, play);
        };
    }

    @Test
    void valuesThatSurviveANudgeArePreferredToTheMiddle() throws ResourceException {
        Tuning tuning = Tuner.tune(glide(4, 6), SPEED, chaoticAbove(4.6), runs -> {});
        assertThat(tuning.best().values().get(0)).isBetween(4.0, 4.6);
        assertThat(tuning.remarks()).isEmpty();
    }

    @Test
    void valuesThatPassOnlyByLuckAreSaidTo() throws ResourceException {
        Tuning tuning = Tuner.tune(glide(4, 6), SPEED, chaoticAbove(0), runs -> {});
        assertThat(tuning.best().values()).containsExactly(5.0);
        assertThat(tuning.remarks()).singleElement().asString().startsWith("These values pass by luck");
    }
}
