package dev.fulcrum.scene.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.validation.Validator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SceneCodecTest {
    private static Scene sceneWith(Map<String, ?> components) {
        return SceneCodec.decode(Map.of("entities", List.of(Map.of("id", "a", "components", components))));
    }

    @Test
    void whatIsUnknownSurvivesWithAWarningAndAFix() {
        Scene scene = sceneWith(Map.of("BoxCollider2D", Map.of("frition", 0.25), "Glow", Map.of("hue", 3)));
        assertThat(SceneCodec.decode(SceneCodec.encode(scene))).isEqualTo(scene);
        List<Problem> problems = Validator.validate(scene, Assets.NONE);
        assertThat(problems).hasSize(2).noneMatch(Problem::isError);
        assertThat(problems.get(1).message())
                .contains("entity \"a\", BoxCollider2D/frition", "Did you mean \"friction\"?");
        assertThat(problems.get(1)
                        .fix()
                        .edit()
                        .apply(scene)
                        .entity("a")
                        .find(BoxCollider2D.TYPE)
                        .get(Collider.FRICTION))
                .isEqualTo(0.25);
    }

    @Test
    void anUnreadableValueIsAnErrorAndIsKept() {
        Scene scene = sceneWith(Map.of("CircleCollider2D", Map.of("radius", "big")));
        assertThat(Validator.validate(scene, Assets.NONE))
                .singleElement()
                .matches(Problem::isError)
                .extracting(Problem::place)
                .isEqualTo("CircleCollider2D/radius");
        assertThat(SceneCodec.encode(scene).toString()).contains("radius=big");
    }

    @Test
    void valuesAreReadAsPeopleTypeThem() {
        assertThat(sceneWith(Map.of(
                                "Rigidbody2D",
                                Map.of("body_type", "Dynamic", "mass", "2", "velocity", Map.of("x", 1, "y", 0)),
                                "ChainCollider2D",
                                Map.of("mask_bits", "0x0004")))
                        .entity("a")
                        .components())
                .containsExactlyInAnyOrder(
                        Rigidbody2D.of(BodyType.DYNAMIC)
                                .with(Rigidbody.MASS, 2.0)
                                .with(Rigidbody2D.VELOCITY, new Vec2(1, 0)),
                        EdgeCollider2D.TYPE.create().with(Collider.MASK_BITS, 4));
    }

    @Test
    void everyKindOfCueComesBack() {
        Vec3 vector = new Vec3(1, 2, 3);
        for (Cue cue : List.of(
                Cue.set("a/enabled", false),
                Cue.set("a/Joint2D", null),
                new Cue.Destroy("a"),
                new Cue.Spawn(Entity.of("b", Transform2D.at(1, 2))),
                new Cue.Impulse("a", vector),
                new Cue.PassThrough("a"),
                new Cue.Walk("a", -1),
                new Cue.Walk("a", 0.6, -0.8),
                new Cue.Jump("a", false),
                new Cue.View(30),
                new Cue.Jump("a"),
                new Cue.Key("left", true),
                new Cue.Grab("a", vector, vector),
                new Cue.Release("a"))) {
            Cue.Timed timed = new Cue.Timed(7, cue);
            assertThat(CueCodec.decode(
                            CueRecord.TYPE.decode(CueCodec.encode(timed).encode())))
                    .isEqualTo(timed);
        }
    }

    @Test
    void aCueThatWouldFailIsFoundBeforeTheRun() {
        Scene scene = sceneWith(Map.of("CircleCollider2D", Map.of()))
                .with(
                        Scene.CUES,
                        Stream.of(Cue.set("a/CircleCollider2D/radius", -1), Cue.set("a/CircleCollider2D/radios", 1))
                                .map(cue -> CueCodec.encode(new Cue.Timed(30, cue)))
                                .toList());
        assertThat(Validator.validate(scene, Assets.NONE))
                .extracting(Problem::message)
                .hasSize(2)
                .anyMatch(message -> message.contains("cues[1]") && message.contains("Did you mean \"radius\""))
                .anyMatch(message -> message.contains("step 30") && message.contains("-1 is out of range"));
    }
}
