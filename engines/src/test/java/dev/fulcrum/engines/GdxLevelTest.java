package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJoint;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.gdx.Level;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The libGDX loader as a game uses it. It is tested here, where scenes can be baked. */
class GdxLevelTest {
    private static final float G = 9.81f;

    @TempDir
    Path folder;

    private Level level;

    @AfterEach
    void dispose() {
        if (level != null) {
            level.dispose();
        }
    }

    private Path export(String... entities) throws IOException {
        Path file = folder.resolve("level.json");
        Formats.write(
                Formats.exporter("baked"),
                SceneFiles.read(("{entities: [" + String.join(",", entities) + "]}").getBytes(UTF_8), "test"),
                new FileAssets(folder),
                file,
                Options.DEFAULT);
        return file;
    }

    private void load(String... entities) throws IOException {
        level = Level.load(new FileHandle(export(entities).toFile()));
    }

    private static String floor(String fields) {
        return "{id: 'floor', components: {Transform2D: {position: [0, -0.5]}, BoxCollider2D: {size: [80, 1], " + fields
                + "}}}";
    }

    /** A dynamic body of 1 kg. */
    private static String body(String id, double x, double y, String fields, String components) {
        return "{id: '%s', tags: ['loot'], components: {Transform2D: {position: [%s, %s]}, Rigidbody2D: {body_type: 'dynamic', auto_mass: false, mass: 1, %s}, %s}}"
                .formatted(id, x, y, fields, components);
    }

    private Body after(int steps, String id) {
        for (int i = 0; i < steps; i++) {
            level.step();
        }
        return level.body(id);
    }

    @Test
    void bodiesAndJointsAreFoundByIdAndRestOnTheirOutlines() throws IOException {
        load(
                floor(""),
                body("crate", 0, 1, "", "BoxCollider2D: {}"),
                body(
                        "mill",
                        9,
                        5,
                        "",
                        "CircleCollider2D: {}, Joint2D: {type: 'revolute', motor_speed: 90, max_motor_force: 50}"));
        assertThat(after(90, "crate").getPosition().y).isCloseTo(0.5f, within(0.002f));
        assertThat(((RevoluteJoint) level.joint("mill")).getJointSpeed()).isCloseTo((float) Math.PI / 2, within(1e-3f));
        assertThat(level.tagged("loot")).extracting(entity -> entity.id).containsExactly("crate", "mill");
        assertThat(level.unsupported()).isEmpty();
        assertThatThrownBy(() -> level.body("crat")).hasMessage("The level has no entity \"crat\".");
    }

    @ParameterizedTest
    @CsvSource({"average, 0.5", "minimum, 0.2", "maximum, 0.8", "multiply, 0.16"})
    void frictionCombines(String mode, float friction) throws IOException {
        load(
                floor("friction: 0.2, friction_combine: '" + mode + "'"),
                body("crate", 0, 0.5, "velocity: [6, 0]", "BoxCollider2D: {friction: 0.8}"));
        assertThat(after(30, "crate").getLinearVelocity().x).isCloseTo(6 - friction * G / 2, within(0.05f));
    }

    @Test
    void theGameKeepsItsListenerItsForcesAndItsOwnBodies() throws IOException {
        load(
                floor("surface_velocity: [2, 0], friction: 1"),
                body("kite", 0, 9, "gravity_scale: 0", "BoxCollider2D: {}"));
        BodyDef def = new BodyDef();
        def.type = BodyDef.BodyType.DynamicBody;
        def.fixedRotation = true;
        def.position.set(0, 0.6f);
        Body own = level.world().createBody(def);
        CircleShape shape = new CircleShape();
        shape.setRadius(0.5f);
        own.createFixture(shape, 1);
        shape.dispose();
        List<String> heard = new ArrayList<>();
        level.setContactListener(new ContactListener() {
            @Override
            public void beginContact(Contact contact) {
                heard.add(level.entityOf(contact.getFixtureA()) + " " + level.entityOf(contact.getFixtureB()));
            }

            @Override
            public void endContact(Contact contact) {}

            @Override
            public void preSolve(Contact contact, Manifold old) {}

            @Override
            public void postSolve(Contact contact, ContactImpulse impulse) {}
        });
        level.body("kite").applyForceToCenter(60, 0, true);
        assertThat(after(90, "kite").getLinearVelocity().x).isCloseTo(1, within(1e-4f));
        assertThat(own.getLinearVelocity().x).isCloseTo(2, within(0.01f));
        assertThat(heard).containsExactly("floor null");
    }

    @Test
    void aBodyThatTheGameDestroysIsForgottenWithItsJoints() throws IOException {
        load(
                floor(""),
                body(
                        "bob",
                        0,
                        0.5,
                        "",
                        "BoxCollider2D: {}, ConstantForce2D: {force: [0, -5]}, Joint2D: {type: 'revolute', spring_hertz: 2}"));
        level.world().destroyBody(after(5, "bob"));
        BodyDef def = new BodyDef();
        def.type = BodyDef.BodyType.DynamicBody;
        def.gravityScale = 0;
        Body reused = level.world().createBody(def);
        after(5, "floor");
        assertThat(reused.getLinearVelocity().len()).isZero();
        assertThat(level.joint("bob")).isNull();
        assertThatThrownBy(() -> level.body("bob")).hasMessage("The level has no body \"bob\".");
    }

    @Test
    void aOneWayLedgeIsPassedFromBelowStoodOnAndDroppedThrough() throws IOException {
        load(floor("one_way: [0, 1]"), body("ball", 0, -2, "velocity: [0, 9]", "CircleCollider2D: {radius: 0.5}"));
        assertThat(after(150, "ball").getPosition().y).isCloseTo(0.5f, within(0.01f));
        level.passThrough("ball");
        assertThat(after(60, "ball").getPosition().y).isCloseTo(0.5f - G / 2, within(0.1f));
    }

    @Test
    void filtersHaveAll32Bits() throws IOException {
        load(
                floor("category_bits: 1048576"),
                body("held", 0, 0.5, "", "BoxCollider2D: {mask_bits: 1048576}"),
                body("lost", 3, 0.5, "", "BoxCollider2D: {mask_bits: 65535}"));
        assertThat(after(60, "held").getPosition().y).isCloseTo(0.5f, within(0.01f));
        assertThat(level.body("lost").getPosition().y).isLessThan(-4);
    }

    @Test
    void aBoxSlidesOverTheSeamsBetweenOthers() throws IOException {
        List<String> entities = new ArrayList<>(List.of(
                body("crate", 0, 0.5, "velocity: [1.5, 0], fixed_rotation: true", "BoxCollider2D: {friction: 0}")));
        for (int x = 0; x < 9; x++) {
            entities.add("{id: 't%d', components: {Transform2D: {position: [%d, -0.5]}, BoxCollider2D: {}}}"
                    .formatted(x, x));
        }
        load(entities.toArray(String[]::new));
        assertThat(after(240, "crate").getPosition().x).isCloseTo(6, within(0.01f));
    }

    @Test
    void rollingResistanceSlowsABallByItsShareOfGravity() throws IOException {
        load(
                floor("rolling_resistance: 0.1"),
                body("ball", 0, 0.5, "velocity: [3, 0], angular_velocity: -343.8", "CircleCollider2D: {radius: 0.5}"));
        assertThat(after(60, "ball").getLinearVelocity().x).isCloseTo(3 - 0.1f * G, within(0.03f));
    }

    @ParameterizedTest
    @CsvSource({"9, true", "11, false"})
    void aJointBreaksAboveItsForce(int newtons, boolean breaks) throws IOException {
        load(body("lamp", 0, 0, "", "BoxCollider2D: {}, Joint2D: {type: 'weld', break_force: " + newtons + "}"));
        level.step();
        assertThat(level.broken()).isEqualTo(breaks ? List.of("lamp/Joint2D") : List.of());
        assertThat(level.joint("lamp") == null).isEqualTo(breaks);
    }

    /** A spring of 1 Hz sags by g / 4π². */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "type: 'prismatic', axis: [0, 1], spring_hertz: 1, spring_damping: 1 | -0.2485",
                "type: 'weld', spring_hertz: 1, spring_damping: 1 | -0.2485",
                "type: 'wheel', axis: [0, 1], limits: [-0.3, 0.2] | -0.3",
                "type: 'distance', other_anchor: [0, -2], limits: [1.5, 3] | -0.5",
                "type: 'distance', other_anchor: [0, 4], motor_speed: -0.5, max_motor_force: 50 | 1.5"
            })
    void jointsHaveTheSpringsLimitsAndMotorsThatBox2DLacks(String joint, float height) throws IOException {
        load(body("load", 0, 0, "", "BoxCollider2D: {}, Joint2D: {" + joint + "}"));
        assertThat(after(180, "load").getPosition().y).isCloseTo(height, within(0.012f));
    }

    @Test
    void aBodyFloatsByItsDensity() throws IOException {
        load(
                "{id: 'sea', components: {Transform2D: {position: [0, -5]}, BoxCollider2D: {size: [20, 10], is_trigger: true}, BuoyancyEffector2D: {density: 4, surface_level: 5, linear_drag: 20}}}",
                body("raft", 0, 0.3, "fixed_rotation: true", "BoxCollider2D: {}"));
        assertThat(after(300, "raft").getPosition().y).isCloseTo(0.25f, within(0.01f));
    }

    @Test
    void aPortalSendsABodyOnOnceAndABumperKicksIt() throws IOException {
        load(
                "{id: 'pad', components: {Transform2D: {position: [20, -0.5]}, BoxCollider2D: {}, Bumper2D: {speed: 12}}}",
                "{id: 'in', components: {Transform2D: {position: [0, 2]}, BoxCollider2D: {is_trigger: true}, Portal2D: {target: 'out', velocity: 'stop'}}}",
                "{id: 'out', components: {Transform2D: {position: [20, 0.8]}, BoxCollider2D: {is_trigger: true}, Portal2D: {target: 'in'}}}",
                body("ball", 0, 2, "", "CircleCollider2D: {radius: 0.5}"));
        Body ball = after(1, "ball");
        for (int i = 0; i < 60 && ball.getLinearVelocity().y <= 0; i++) {
            level.step();
        }
        assertThat(ball.getPosition().x).isEqualTo(20);
        assertThat(ball.getLinearVelocity().y).isCloseTo(12, within(1e-3f));
    }

    @Test
    void aKinematicChildFollowsItsParent() throws IOException {
        load(
                body("hub", 0, 0, "gravity_scale: 0, angular_velocity: 90", "CircleCollider2D: {}"),
                "{id: 'arm', parent: 'hub', components: {Transform2D: {position: [3, 0]}, BoxCollider2D: {}, Rigidbody2D: {body_type: 'kinematic'}}}");
        assertThat(after(60, "arm").getPosition().dst(0, 3)).isLessThan(1e-3f);
    }

    @Test
    void aCharacterWalksAndJumps() throws IOException {
        load(
                floor(""),
                body(
                        "hero",
                        0,
                        0.5,
                        "fixed_rotation: true",
                        "BoxCollider2D: {}, CharacterController2D: {move_speed: 3, jump_force: 5, gravity_scale: 1}, RayProbe: {direction: [0, -1]}"));
        level.walk("hero", -1);
        assertThat(after(30, "hero").getLinearVelocity().x).isCloseTo(-3, within(0.01f));
        assertThat(level.isGrounded("hero")).isTrue();
        level.jump("hero");
        after(30, "hero");
        assertThat(level.probe("hero").distance).isCloseTo(0.5f + 25 / (2 * G), within(0.03f));
        assertThat(level.isGrounded("hero")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(?s).* | | it has no \"baked\" object. Export it again",
                "(?s)\"baked\".* | \"baked\": {[ | it is not JSON",
                "\"version\": 1 | \"version\": 2 | version 2, and this loader reads 1. Update the loader.",
                "\"inertia\": [^,]* | \"inertia\": -1 | baked.world2d.bodies[0 \"crate\"].inertia must not be negative",
                "\"body_b\": \"crate\" | \"body_b\": \"gone\" | names \"gone\", which is not there"
            })
    void aBadFileIsNamedWithItsPlace(String pattern, String replacement, String message) throws IOException {
        Path file = export(body("crate", 0, 0, "", "BoxCollider2D: {}, Joint2D: {type: 'weld'}"));
        Files.writeString(
                file,
                Pattern.compile(pattern)
                        .matcher(Files.readString(file))
                        .replaceFirst(replacement == null ? "" : replacement));
        assertThatThrownBy(() -> Level.load(new FileHandle(file.toFile())))
                .hasMessageContainingAll("level.json: ", message);
    }
}
