package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row has a script, the rest of a scene, and what is said of it. */
class FalsePassesTest {
    private static final String SCENE = """
            {entities: [
              {id: 'floor', components: {Transform2D: {position: [0, -0.5]}, BoxCollider2D: {size: [40, 1]}}},
              {id: 'ball', components: {Transform2D: {position: [0, 1]}, Rigidbody2D: {body_type: 'dynamic'}}},
              {id: 'shape', parent: 'ball', components: {Transform2D: {}, CircleCollider2D: {}}},
              {id: 'hero', components: {Transform2D: {position: [5, 1]}, CapsuleCollider2D: {}, CharacterController2D: {},
                Rigidbody2D: {body_type: 'dynamic', fixed_rotation: true}}},
              {id: 'cube', components: {Transform3D: {}, BoxCollider3D: {}}},
              {id: 'hud', components: {Script: {code: "%s"}}}],
             %s}""";
    private static final String LOW = "entity: 'ball', value: 'position.y', step: 40, max: 9";
    private static final String NEVER = "event: 'physics_collision_enter', steps: [0, 40], equals: 0";

    @TempDir
    private Path folder;

    private final StringWriter said = new StringWriter();

    private String scene(@Nullable String script, String rest) throws IOException {
        String text = SCENE.formatted(
                script == null ? "" : script, rest.replace("LOW", LOW).replace("NEVER", NEVER));
        return Files.writeString(folder.resolve("a.scene.json"), text).toString();
    }

    private int fulcrum(String... args) {
        return Cli.execute(new PrintWriter(said), new PrintWriter(said), args);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            | checks: [{NEVER, entity: 'bal'}] | Did you mean "ball"?
            world.spawn({}) | checks: [{NEVER, entity: 'ball', other: 'flor', play: true}] | "flor" never existed in this run. Did you mean "floor"?
            world.spawn({id: 'late'}) | checks: [{NEVER, entity: 'late'}] | needs "play": true
            | cues: [{step: 1, impulse: 'bal', value: [0, 9]}] | Did you mean "ball"?
            world.spawn({}) | cues: [{step: 1, set: 'bal/enabled', value: false}], checks: [{LOW}] | "bal" never existed
            | checks: [{NEVER, entity: 'cube'}] | "cube" has no 2D collider
            | checks: [{event: 'physics3d_hit', entity: 'ball', step: 9, max: 0}] | "ball" has no 3D collider
            | checks: [{event: 'physics_overlap', step: 9, max: 0}] | the scene has no bounds collider
            | checks: [{NEVER, entity: 'ball', other: 'hud'}] | "hud" has no collider
            | checks: [{NEVER, entity: 'ball', other: 'floor'}] | the count is 1; wanted 0
            | checks: [{NEVER, entity: 'floor', other: 'floor'}] | never meets itself
            | checks: [{NEVER, entity: 'cube', othr: 'floor'}] | unknown key "othr". Did you mean "other"?
            | checks: [{LOW, mn: 5}] | unknown key "mn"
            | checks: [{entity: 'ball', value: 'awake', step: 1, equals: true, min: 3}] | a value that is no number
            | checks: [{LOW, other: 'floor'}] | means nothing without an "event"
            | checks: [{event: 'physics_hit', value: 'speed', steps: [0, 40], take: 'min', min: 1}] | "take" means nothing
            | checks: [{event: 'physics_hit', steps: [0, 40], min: 0}] | cannot fail
            | checks: [{event: 'physics_hit', step: 0, max: 0}] | nothing has happened by step 0
            | check: [{LOW}] | looks like checks
            | settings: {tests: [{LOW}]} | looks like checks
            | cue: [{step: 1, jump: 'hero'}], checks: [{LOW}] | looks like cues
            | cues: [{stp: 9, jump: 'hero'}], checks: [{LOW}] | cues[0]/stp: This key is unknown, so
            | checks: [{LOW, input: [{stp: 9, jump: 'hero'}]}] | input[0] has the unknown key "stp"
            | checks: [{LOW, input: [{step: 1, key: 'space', value: true}]}] | heard only in Play
            | cues: [{step: 1, key: 'space', value: true}], checks: [{LOW}] | heard only in Play
            | checks: [{LOW, play: true, input: [{key: 'spcae', value: true}]}] | Did you mean "space"?
            input.isDown('e') | checks: [{LOW, play: true, input: [{key: 'q', value: true}]}] | listens for the key "q"
            | checks: [{LOW, input: [{step: 40, jump: 'hero'}]}] | too late
            | checks: [{LOW, input: [{jump: 'ball'}]}] | "ball" has no character controller
            | cues: [{walk: 'ball', value: 1}], checks: [{LOW}] | "ball" has no character controller
            | checks: [{LOW, input: [{impulse: 'floor', value: [0, 9]}]}] | "floor" has no dynamic body
            | cues: [{destroy: 'hero'}], checks: [{LOW, input: [{step: 5, jump: 'hero'}]}] | cannot take it at that step
            function ( { | name: 'no checks' | See hud/Script:1
            | cues: [{step: 1, set: 'hud/Script/code', value: 'let = ;'}] | See hud/Script:1
            function onFixedUpdat() {} | checks: [{LOW, play: true}] | Did you mean onFixedUpdate?
            const OnTriggerEnter2D = () => 0 | checks: [{LOW}] | Did you mean onTriggerEnter?
            function onStart() { function onHit() {} } | checks: [{LOW}] | Move it to the top level
            """)
    void failsOrRefuses(@Nullable String script, String rest, String reason) throws IOException {
        assertThat(fulcrum("check", scene(script, rest))).isNotZero();
        assertThat(said.toString()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            function onHurt() {} function onDeath() {} function update() {} function helper() {} | checks: [{LOW, play: true}]
            function onHits() {} function onStart() { onHits(); } | checks: [{LOW, play: true}]
            function onStar() {} function onFixedUpdate() { self.send('onStar'); } | checks: [{LOW, play: true}]
            world.spawn({id: 'late', components: {BoxCollider2D: {offset: [0, 9]}}}) | checks: [{NEVER, entity: 'late', play: true}]
            input.isDown('KeyE') | checks: [{LOW, play: true, input: [{key: 'e', value: true}, {key: 'left', value: true}]}]
            ['q'].some(key => input.isDown(key)) | checks: [{LOW, play: true, input: [{key: 'q', value: true}]}]
            | checks: [{LOW, comment: 'mine'}], chests: [{entity: 'ball'}], waves: [{step: 9, spawn: 'orc'}]
            | checks: [{NEVER, entity: 'ball', other: 'shape'}]
            | checks: [{LOW, input: [{impulse: 'shape', value: [1, 0]}, {step: 99, jump: 'hero'}]}]
            | cues: [{step: 30, destroy: 'ball'}], checks: [{event: 'physics_collision_exit', entity: 'ball', step: 31, equals: 1}]
            """)
    void passesWhatIsSound(@Nullable String script, String rest) throws IOException {
        assertThat(fulcrum("check", scene(script, rest))).as(said::toString).isZero();
    }

    @Test
    void thePlayFlagLetsKeysBeHeard() throws IOException {
        String scene = scene(null, "checks: [{LOW, input: [{step: 1, key: 'space', value: true}]}]");
        assertThat(fulcrum("check", "--play", scene)).as(said::toString).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            | checks: [{LOW, mn: 5}] | unknown key "mn"
            function onFixedUpdat() {} | checks: [{LOW, play: true}] | Did you mean onFixedUpdate?
            | checks: [{LOW, input: [{jump: 'ball'}]}] | "ball" has no character controller
            | checks: [{NEVER, entity: 'cube'}] | "cube" has no 2D collider
            """)
    void sweepAndTuneFindNoPass(@Nullable String script, String rest, String reason) throws IOException {
        String scene = scene(script, rest);
        assertThat(fulcrum("tune", scene, "--vary", "shape/CircleCollider2D/friction=0:1"))
                .isNotZero();
        assertThat(said.toString()).contains(reason);
        said.getBuffer().setLength(0);
        fulcrum("sweep", scene, "--vary", "shape/CircleCollider2D/friction=0:1:2");
        assertThat(said.toString())
                .contains(reason.substring(reason.lastIndexOf('"') + 1))
                .doesNotContain(",true,");
    }
}
