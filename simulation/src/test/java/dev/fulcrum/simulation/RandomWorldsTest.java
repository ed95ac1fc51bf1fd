package dev.fulcrum.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Joint3D;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Invariants of random worlds under random live edits. The property {@code fulcrum.scenes} sets how many are tried. */
class RandomWorldsTest {
    private static final int SCENES = Integer.getInteger("fulcrum.scenes", 16);
    private static final int FIRST_SEED = Integer.getInteger("fulcrum.seed", 0);
    private static final int STEPS = 90;

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void extremeWorldsStayFiniteAndEveryEnterGetsOneExit(Dimension dimension) {
        forEachSeed(seed -> runExtreme(seed, dimension));
    }

    @ParameterizedTest
    @EnumSource(names = {"TWO_D", "THREE_D"})
    void aRestoredWorldGoesOnWithTheSameBytesAndEvents(Dimension dimension) {
        forEachSeed(seed -> runTwins(seed, dimension));
    }

    /** An entity that is not valid is left out of its scene, which could hide a whole feature from the trials. */
    @Test
    void theScenesHoldEveryKindOfJointAndMotion() {
        Set<String> found = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            Dimension dimension = seed % 2 == 0 ? Dimension.TWO_D : Dimension.THREE_D;
            for (Entity entity :
                    new RandomScenes(seed, dimension, false).scene(16).entities()) {
                for (Component component : entity.components()) {
                    found.add(component.type().name());
                    if (component.is(Joint3D.TYPE)) {
                        found.addAll(component.encode().keySet());
                    }
                }
            }
        }
        assertThat(found)
                .contains("CurveCollider2D", "CharacterController2D", "CharacterController3D", "PathMover")
                .contains("twist_limits", "steer_angle", "brake_torque", "angular_x", "cone_limit", "spring_stiffness");
    }

    static void runExtreme(int seed, Dimension dimension) {
        RandomScenes source = new RandomScenes(seed, dimension, true);
        World world = new World(source.scene(16), Assets.NONE);
        Set<String> open = new HashSet<>();
        for (int step = 0; step < STEPS; step++) {
            if (step % 3 == 0) {
                RandomScenes.offer(world, source.cue(world.scene()));
            }
            step(world, open);
        }
        assertThat(world.frame(false).states())
                .allMatch(state -> Double.isFinite(state.pose().position().length()
                        + state.velocity().length()
                        + state.angularVelocity().length()));
        world.apply(world.scene().roots().stream()
                .<Cue>map(root -> new Cue.Destroy(root.id()))
                .toList());
        step(world, open);
        assertThat(open).isEmpty();
    }

    static void runTwins(int seed, Dimension dimension) {
        RandomScenes source = new RandomScenes(seed, dimension, false);
        Scene scene = source.scene(16);
        World original = new World(scene, Assets.NONE);
        World twin = new World(scene, Assets.NONE);
        for (int step = 0; step < STEPS; step++) {
            Cue cue = source.cue(original.scene());
            if (step % 4 == 0) {
                assertThat(RandomScenes.offer(twin, cue)).isEqualTo(RandomScenes.offer(original, cue));
            }
            if (step % 13 == seed % 13) {
                twin = new World(scene, Assets.NONE);
                twin.restore(original.snapshot());
            }
            original.step();
            twin.step();
            assertThat(Arrays.mismatch(
                            twin.snapshot().bytes(), original.snapshot().bytes()))
                    .as("first differing byte after step %d, cue %s", step, cue)
                    .isEqualTo(-1);
            assertThat(twin.events()).isEqualTo(original.events());
            assertThat(twin.frame(false).states())
                    .as("step %d", step)
                    .isEqualTo(original.frame(false).states());
        }
    }

    private static void step(World world, Set<String> open) {
        world.step();
        for (Event event : world.events()) {
            assertThat(event.impulse() + event.point().length() + event.normal().length())
                    .isFinite();
            String[] words = event.type().name().split("_");
            String pair = words[0] + " " + event.entity() + " " + event.other();
            switch (words[words.length - 1]) {
                case "ENTER" ->
                    assertThat(open.add(pair)).as("second enter of %s", pair).isTrue();
                case "EXIT" ->
                    assertThat(open.remove(pair))
                            .as("exit of %s with no enter", pair)
                            .isTrue();
                case "STAY" ->
                    assertThat(open.contains(pair))
                            .as("stay of %s with no enter", pair)
                            .isTrue();
                case "OVERLAP" ->
                    assertThat(event.size().x() * event.size().y()).isPositive();
                default ->
                    assertThat(event.speed())
                            .isGreaterThan(world.scene().settings().get(Settings.HIT_EVENT_THRESHOLD));
            }
        }
    }

    private static void forEachSeed(IntConsumer trial) {
        assertAll(IntStream.range(FIRST_SEED, FIRST_SEED + SCENES)
                .mapToObj(seed -> () -> assertDoesNotThrow(() -> trial.accept(seed), "seed " + seed)));
    }
}
