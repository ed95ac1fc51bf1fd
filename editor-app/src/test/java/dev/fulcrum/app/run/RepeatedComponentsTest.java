package dev.fulcrum.app.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.analysis.Recording;
import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.app.keep.Changes;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scripting.Scripts;
import dev.fulcrum.simulation.JointState;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each joint is marked by a motor force of its own, so the tests know it without asking for its identity. */
class RepeatedComponentsTest {
    private static final ComponentType JOINT = Joint2D.TYPE;
    private static final String CART = """
            {"entities": [{"id": "cart", "components": {
               "Rigidbody2D": {"body_type": "dynamic"}, "BoxCollider2D": {},
               "Joint2D": [
                 {"max_motor_force": 1, "type": "revolute", "anchor": [1, 0]}, // mark 1
                 {"max_motor_force": 2, "type": "revolute", "anchor": [1, 0], "break_force": 0.001}, // mark 2
                 {"max_motor_force": 3, "type": "revolute", "anchor": [1, 0]}, // mark 3
                 {"max_motor_force": 4, "type": "revolute", "anchor": [1, 0]} // mark 4
               ]}}],
             "cues": [
               {"step": 44, "set": "cart/Joint2D[3]/motor_speed", "value": 50},
               {"step": 40, "set": "cart/Joint2D/motor_speed", "value": 10},
               {"step": 40, "set": "cart/Joint2D[1]/motor_speed", "value": 20},
               {"step": 41, "set": "cart/Joint2D[4]", "value": {"max_motor_force": 5, "type": "revolute", "anchor": [1, 0]}},
               {"step": 42, "set": "cart/Joint2D[2]", "value": null},
               {"step": 43, "set": "cart/Joint2D[2]/motor_speed", "value": 40}]}
            """;

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void cuesAndCommentsStayWithTheirJointsThroughEditsSavingAndUndo(int seed) throws IOException {
        Random random = new Random(seed);
        Scene start = read(CART);
        EditSession session = new EditSession(start, Assets.NONE);
        for (int edit = 0; edit < 6; edit++) {
            int mark = 100 + edit;
            session.edit("Rearrange", scene -> rearranged(scene, random, mark));
            String text = SceneFiles.text(session.scene());
            Scene cued = read(text);
            for (Cue.Timed cue : CueCodec.schedule(cued)) {
                cued = Cues.apply(cued, cue.cue());
            }
            assertThat(speeds(cued)).isEqualTo(speedsAfterCues(session.scene()));
        }
        while (session.undoLabel().isPresent()) {
            session.undo();
        }
        assertThat(session.scene()).isEqualTo(start);
    }

    @Test
    void aCommentMovesWithItsJoint() throws IOException {
        Scene moved = read(CART)
                .update("cart", cart -> cart.moved(new Slot(JOINT, 3), 0).without(new Slot(JOINT, 2)));
        assertThat(SceneFiles.text(moved)
                        .lines()
                        .filter(line -> line.contains("// mark"))
                        .map(line -> line.replaceAll(".*max_motor_force\": (\\d).*mark (\\d)", "$1=$2")))
                .containsExactly("4=4", "1=1", "3=3");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void liveEditsLeaveEachJointItsStateAndItsCues(int seed) throws IOException {
        Random random = new Random(seed);
        Scene scene = read(CART);
        RunSource worlds = (start, play) -> new World(start, Assets.NONE);
        try (Recording recording = new Recording(scene, false, worlds, Recording.DEFAULT_BUDGET)) {
            recording.seek(10);
            assertThat(states(recording.run()).get(2.0).broken()).isTrue();
            for (int edit = 0; edit < 6; edit++) {
                Map<Double, JointState> before = states(recording.run());
                Scene edited = rearranged(scene, random, 100 + edit);
                recording.apply(Cues.between(scene, edited));
                scene = edited;
                Map<Double, JointState> after = states(recording.run());
                assertThat(recording.run().scene().entities()).isEqualTo(scene.entities());
                before.keySet().retainAll(after.keySet());
                assertThat(after).containsAllEntriesOf(before);
                recording.seek(recording.step() + random.nextInt(3));
            }
            recording.seek(50);
            assertThat(speeds(recording.run().scene())).isEqualTo(speedsAfterCues(scene));
            String hash = ((World) recording.run()).hash();
            recording.seek(0);
            recording.seek(50);
            assertThat(((World) recording.run()).hash()).isEqualTo(hash);
            try (Run saved = worlds.create(read(SceneFiles.text(recording.asScene())), false)) {
                IntStream.range(0, 50).forEach(step -> saved.step());
                assertThat(speeds(saved.scene())).isEqualTo(speedsAfterCues(scene));
            }
        }
    }

    @Test
    void aScriptKeepsItsVariablesAmongTwinsThatComeAndGo() {
        Component counter =
                Script.TYPE.create().with(Script.CODE, "let n = 0; function onFixedUpdate() { console.log(++n); }");
        List<String> printed = new ArrayList<>();
        Scene scene = Scene.of(Entity.of("cart", counter));
        try (World world = new World(scene, Assets.NONE)) {
            Scripts.attach(world, message -> printed.add(message.text()));
            world.step();
            Scene two = scene.update("cart", cart -> cart.plus(counter));
            Scene swapped = two.update("cart", cart -> cart.moved(new Slot(Script.TYPE, 1), 0));
            Scene older = swapped.update("cart", cart -> cart.without(Slot.first(Script.TYPE)));
            for (Scene next : List.of(two, swapped, older)) {
                world.apply(Cues.between(scene, next));
                scene = next;
                world.step();
            }
        }
        assertThat(printed).containsExactly("1", "2", "1", "2", "3", "4");
    }

    @Test
    void aKeptValueFindsItsJointAfterTheFileIsReorderedAndReloaded() throws IOException {
        EditSession session = new EditSession(read(CART), Assets.NONE);
        Scene tuned = session.scene()
                .with("cart", new Slot(JOINT, 1), Joint.MOTOR_SPEED, 7.0)
                .update("cart", cart -> cart.without(Slot.first(JOINT)));
        List<Changes.Change> changes = Changes.between(session.document(), tuned);
        assertThat(changes).extracting(Changes.Change::how).containsExactly(List.of("removed"), List.of("0 → 7"));
        session.reload(read(SceneFiles.text(session.scene()
                .update("cart", cart -> cart.moved(new Slot(JOINT, 1), 3)))));
        Document kept = changes.get(1).edit().apply(session.document());
        assertThat(speeds(kept.scene())).isEqualTo(Map.of(1.0, 0.0, 2.0, 7.0, 3.0, 0.0, 4.0, 0.0));
    }

    private static Scene read(String text) throws IOException {
        return SceneFiles.read(text.getBytes(UTF_8), "cart");
    }

    /** Moves, removes or adds a joint, and sometimes does more at once. */
    private static Scene rearranged(Scene scene, Random random, double mark) {
        return scene.update("cart", cart -> {
            int count = cart.all(JOINT).size();
            Slot slot = new Slot(JOINT, random.nextInt(count));
            Entity changed = switch (random.nextInt(4)) {
                case 0 -> cart.plus(cart.find(slot).with(Joint.MAX_MOTOR_FORCE, mark));
                case 1 -> count > 2 ? cart.without(slot) : cart;
                default -> cart;
            };
            return changed.moved(new Slot(JOINT, random.nextInt(count)), random.nextInt(count));
        });
    }

    /** What the cart's cues mean: each mark's speed is ten times the mark, 5 is added and 3 is removed. */
    private static Map<Double, Double> speedsAfterCues(Scene scene) {
        Map<Double, Double> speeds = new HashMap<>(speeds(scene));
        speeds.put(5.0, 0.0);
        speeds.remove(3.0);
        speeds.replaceAll((mark, speed) -> mark < 100 ? 10 * mark : 0);
        return speeds;
    }

    private static Map<Double, Double> speeds(Scene scene) {
        return scene.entity("cart").all(JOINT).stream()
                .collect(Collectors.toMap(
                        joint -> joint.get(Joint.MAX_MOTOR_FORCE), joint -> joint.get(Joint.MOTOR_SPEED)));
    }

    private static Map<Double, JointState> states(Run world) {
        List<Component> joints = world.scene().entity("cart").all(JOINT);
        List<JointState> states = world.frame(false).joints().get("cart");
        return IntStream.range(0, joints.size())
                .boxed()
                .collect(Collectors.toMap(i -> joints.get(i).get(Joint.MAX_MOTOR_FORCE), states::get));
    }
}
