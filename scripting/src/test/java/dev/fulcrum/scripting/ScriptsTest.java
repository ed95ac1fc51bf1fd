package dev.fulcrum.scripting;

import static dev.fulcrum.scripting.Game.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.simulation.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest {
    private static final String BOUNDS = "Transform2D: {}, BoundsCollider2D: {}";
    private static final String HERO =
            "Transform2D: {position: [0, 1]}, Rigidbody2D: {body_type: 'dynamic', fixed_rotation: true}, CapsuleCollider2D: {}, CharacterController2D: {}";

    @ParameterizedTest
    @CsvSource(
            delimiterString = " ==> ",
            quoteCharacter = '~',
            value = {
                "self.velocity = [3, 4]; self.velocity = {x: 1}; return self.velocity ==> {\"x\":1,\"y\":4}",
                "self.velocity.x = 3; self.velocity.y -= 2; world.find('ball').velocity.x++; return self.velocity ==> {\"x\":4,\"y\":-2}",
                "let copy = self.position; copy.y = 9; return self.position.y ==> 1",
                "let o = {n: NaN, m: new Map([[1, self]]), u: undefined}; o.o = o; return o ==> {\"n\":NaN,\"m\":Map [[1,\"ball\"]],\"u\":undefined,\"o\":…}",
                "self.applyImpulse({x: 4, y: 0}); return self.velocity.x ==> 2",
                "self.applyImpulse([1, 0], [0, 2]); return Math.sign(self.angularVelocity) ==> -1",
                "self.teleport([5, 6], 90); self.position = {y: 7}; return [self.position, Math.round(self.rotation)] ==> [{\"x\":5,\"y\":7},90]",
                "let hit = world.castRay(self.position, [0, -1]); return [hit.entity, hit.distance, hit.surface, hit.entity === world.find('floor')] ==> [\"floor\",1,\"stone\",true]",
                "return [world.castRay([0, 5], [0, -1], 10, {ignore: null}).entity, world.castRay([0, 5], [0, 1])] ==> [\"ball\",null]",
                "return [world.castBall([9, 5], 1, [0, -1]), world.castBox([9, 5], [1, 4], [0, -1])].map(hit => Math.round(hit.distance)) ==> [4,3]",
                "return [world.overlapBall([0, 0], 3), world.overlapBox([0, 9], [1, 1])] ==> [[\"floor\"],[]]",
                "let all = [1, 2].map(() => world.spawn({id: 'coin', tags: ['gold'], components: {Transform2D: {position: self.position}}})); all[0].destroy(); return [all, all[0].exists, world.findByTag('gold')[0].position.y] ==> [[\"coin\",\"coin-0-3\"],false,1]",
                "self.set('CircleCollider2D/radius', 2); world.set('gravity', [0, -1]); return [self.get('CircleCollider2D/radius'), world.get('gravity.y'), self.layer] ==> [2,-1,\"default\"]",
                "world.defineSurface('ice', {friction: 0}); return world.get('surfaces') ==> {\"ice\":{\"friction\":0}}",
                "world.setContactFilter('a', 'b', 'ignore'); world.setContactFilter('b', 'a', 'sensor'); return world.get('contact_filters') ==> [{\"tags\":[\"b\",\"a\"],\"mode\":\"sensor\"}]",
                "world.setSubGroupsCollide(1, 2, false); world.setSubGroupsCollide(3, 4, false); world.setSubGroupsCollide(2, 1, true); return world.get('disabled_sub_groups') ==> [[3,4]]",
                "try { self.set('CircleCollider2D/radius', -1); } catch (refused) { return self.get('CircleCollider2D/radius'); } ==> 0.5",
                "let input = 1, shared = 2; return input + shared + world.find('nobody') ==> 3"
            })
    void theApiDoesWhatItSays(String body, String result) {
        assertEquals(
                List.of(result),
                new Game(FLOOR, entity("ball", BALL, "function test() { " + body + " } console.log(test());"))
                        .run(1)
                        .printed());
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " ==> ",
            quoteCharacter = '~',
            value = {
                "missing() ==> \"missing\" is not defined",
                "self.velocity = [NaN, 0] ==> finite",
                "self.applyForce(1, 2) ==> not a vector",
                "self.mass = 3 ==> only be read",
                "self.velocty = [1, 0] ==> Did you mean \"velocity\"?",
                "self.health = 3 ==> in variables",
                "self.velocty.x = 1 ==> Did you mean \"velocity\"?",
                "if (self.isgrounded) self.jump() ==> Did you mean \"isGrounded\"?",
                "self.setVelocity(1, 0) ==> Did you mean self.velocity?",
                "Debug.drawLine([0, 0], [1, 1]) ==> Did you mean debug?",
                "setTimeout(() => 1, 5) ==> world.after",
                "world.spawn({components: {BoxColider2D: {}}}) ==> BoxCollider2D",
                "world.castRay([0, 0], [1, 0], 1, {layer: []}) ==> layers",
                "while (true) {} ==> too long",
                "let a = {}; a.a = a; self.set('tags', a) ==> holds itself",
                "debug.drawLine([0, 0], [1, 1], {color: 'nope'}) ==> #rrggbb",
                "while (true) world.spawn({}) ==> was stopped"
            })
    void anErrorNamesItsLineAndStopsThatScriptAlone(String statement, String reason) {
        Game game = new Game(entity(
                        "ball",
                        BALL,
                        "function onFixedUpdate() {\n\n" + statement + "\n}",
                        "function onFixedUpdate() { self.velocity = [1, 0]; }"))
                .run(3);
        assertEquals(1, game.messages.size(), game.messages.toString());
        ScriptMessage error = game.messages.get(0);
        assertEquals(
                List.of(ScriptMessage.Level.ERROR, "ball/Script:3", 1),
                List.of(error.level(), error.place(), error.step()));
        assertTrue(error.text().contains(reason), error.text());
        assertEquals(0.05, game.at("ball").x(), 1e-6);
    }

    @Test
    void bothSidesHearAContactFacingThemselves() {
        String listener = """
            function onCollisionEnter(other, contact) { console.log(self.id, 'enter', other.id, Math.round(contact.normal.y)); }
            function onHit(other, hit) { console.log(self.id, 'hit', Math.round(hit.speed)); if (other.id === 'ball') other.destroy(); }
            function onCollisionExit(other) { console.log(self.id, 'exit', other.name, other.exists); }""";
        assertEquals(
                List.of(
                        "ball enter floor 1",
                        "floor enter ball -1",
                        "ball hit 3",
                        "floor hit 3",
                        "floor exit ball false"),
                new Game(FLOOR.plus(Script.TYPE.create().with(Script.CODE, listener)), entity("ball", BALL, listener))
                        .run(40)
                        .printed());
    }

    @Test
    void theGroundHearsTheSurfaceOfTheColliderThatTouchesIt() {
        Game game = new Game(
                Game.entity(
                        "floor",
                        "Transform2D: {position: [0, -0.5]}, BoxCollider2D: {size: [9, 1]}",
                        "function onCollisionEnter(other, contact) { console.log(contact.surface); }"),
                Game.entity("knight", """
                        Transform2D: {position: [0, 0.6]}, Rigidbody2D: {body_type: 'dynamic'},
                        BoxCollider2D: [{offset: [0, 1], surface: 'plume'}, {surface: 'iron'}]"""));
        assertEquals(List.of("iron"), game.run(30).printed());
    }

    @Test
    void aBodyHearsItsChildsTrigger() {
        assertEquals(
                List.of("feeler floor"),
                new Game(
                                FLOOR,
                                entity(
                                        "ball",
                                        BALL,
                                        "function onTriggerEnter(other, contact) { console.log(contact.collider, other); }"),
                                entity("feeler", "CircleCollider2D: {radius: 2, is_trigger: true}")
                                        .with(Entity.PARENT, "ball"))
                        .run(2)
                        .printed());
    }

    @Test
    void everyOverlapListenerGetsTheSamePair() {
        String listener =
                "function onOverlap(other, pair) { pair.calls = (pair.calls || 0) + 1; console.log(self, other, pair.calls, pair.overlap.width); }";
        assertEquals(
                List.of("a b 1 1", "a b 2 1", "b a 3 1"),
                new Game(entity("a", BOUNDS, listener, listener), entity("b", BOUNDS, listener))
                        .run(1)
                        .printed());
    }

    @Test
    void anOverlapPassSurvivesDestroyingAddingAndRegrouping() {
        Entity meddler = entity("a", BOUNDS, """
            function onOverlap(other) {
              console.log(world.step, other);
              if (other.id !== 'b') return;
              other.destroy();
              world.find('c').set('BoundsCollider2D', null);
              world.find('d').world = 'hud';
              world.spawn({id: 'e', components: {BoundsCollider2D: {}}});
            }""");
        Scene scene = Scene.of(
                        meddler,
                        entity("b", BOUNDS, "function onOverlap() { console.log('too late'); }"),
                        entity("c", BOUNDS),
                        entity("d", BOUNDS))
                .withSetting(Settings.WORLD_GROUPS, Map.of("ui", List.of("hud")));
        assertEquals(
                List.of("1 b", "1 d", "2 e"),
                new Game(scene, Assets.NONE).run(2).printed());
    }

    @Test
    void scriptsTalkWaitAndLoad() {
        Assets assets = new Assets() {
            @Override
            public Component collider(String reference) {
                return reference.equals("asset://rock")
                        ? ColliderSource.TYPE.create()
                        : Assets.super.collider(reference);
            }
        };
        Game game = new Game(
                Scene.of(
                        entity("a", "", """
            function onStart() {
              console.log(world.find('b').send('add', 2), shared.total);
              world.after(0.5, () => console.log('later', world.step));
              world.loadAsset('asset://rock', error => console.log(error, world.step));
              world.loadAsset('asset://gone', error => console.log(error.includes('gone')));
            }"""),
                        entity(
                                "b",
                                "Script: {properties: {base: 40}, code: 'function add(n) { return shared.total = properties.base + n; }'}")),
                assets);
        assertEquals(
                List.of("42 42", "null 6", "true", "later 30"), game.run(40).printed());
    }

    @Test
    void newCodeRestartsAScriptAndNewPropertiesDoNot() {
        Game game = new Game(entity("a", "", "let n = 0; function onFixedUpdate() { console.log(++n, properties.k); }"))
                .run(1);
        game.world.apply(Cue.set("a/Script/properties", Map.of("k", 5)));
        game.run(1).world.apply(Cue.set("a/enabled", false));
        game.run(1).world.apply(Cue.set("a/enabled", true));
        game.run(1).world.apply(Cue.set("a/Script/code", "console.log(typeof n)"));
        assertEquals(
                List.of("1 undefined", "2 5", "3 5", "undefined"), game.run(2).printed());
    }

    @Test
    void aChangedFileActsOnlyFromItsReloadCue() {
        String[] onDisk = {"function onFixedUpdate() { console.log('old'); }"};
        Game game = new Game(Scene.of(entity("a", "Script: {source: 'a.js'}")), new Assets() {
            @Override
            public String script(String source) {
                return onDisk[0];
            }
        });
        Snapshot start = game.world.snapshot();
        onDisk[0] = "console.log('new')";
        game.run(1)
                .world
                .apply(CueCodec.decode(CueCodec.encode(new Cue.Timed(1, new Cue.Reload("a.js", onDisk[0]))))
                        .cue());
        game.run(2).world.restore(start);
        assertEquals(List.of("old", "new", "old"), game.run(1).printed());
    }

    @Test
    void aRestoredWorldPlaysOnToTheSameBytes() {
        Scene scene = Scene.of(FLOOR, entity("hero", HERO), entity("fountain", "Transform2D: {}", """
            const drops = [];
            function pour() {
              const drop = world.spawn({components: {Transform2D: {position: [5 + Math.random(), 2]}, Rigidbody2D: {body_type: 'dynamic'},
                CircleCollider2D: {radius: 0.1}, Script: {code: 'function onHit() { shared.last = () => self; self.destroy(); }'}}});
              drops.push(drop);
              world.after(0.1 + Math.random() / 10, () => pour(drop));
            }
            function onStart() { pour(); }
            function onFixedUpdate() { if (shared.last) console.log(drops.indexOf(shared.last())); }"""));
        Game game = new Game(scene, Assets.NONE)
                .key("left", true)
                .run(70)
                .key("space", true)
                .run(1);
        Game twin = new Game(scene, Assets.NONE);
        twin.world.restore(game.world.snapshot());
        game.messages.clear();
        for (int step = 0; step < 60; step++) {
            assertArrayEquals(
                    game.run(1).world.snapshot().bytes(),
                    twin.run(1).world.snapshot().bytes());
        }
        assertEquals(game.printed(), twin.printed());
        assertTrue(Integer.parseInt(twin.printed().get(59)) > 5);
    }

    @Test
    void stateThatOnlyGrowsIsStopped() {
        Game game = new Game(entity(
                        "a",
                        "",
                        "const all = []; function onFixedUpdate() { all.push('x'.repeat(900000) + all.length); }"))
                .run(200);
        assertEquals(1, game.messages.size());
        assertTrue(
                game.messages.get(0).toString().startsWith("a/Script: The scripts keep more than 16 MB"),
                game.messages.toString());
    }

    @Test
    void debugShapesLastAFrameOrADuration() {
        Game game = new Game(entity(
                "a",
                "",
                "debug.drawCircle([0, 0], 1); debug.drawBox([0, 0, 0], [1, 2, 3], {seconds: 0.1, color: '#102030'});"));
        assertEquals(
                List.of(44, 12, 0),
                List.of(
                        game.run(1).world.frame(false).lines().size(),
                        game.run(5).world.frame(false).lines().size(),
                        game.run(1).world.frame(false).lines().size()));
    }

    @Test
    void aMisspeltCallbackIsPointedOutAndAFloodIsCut() {
        Game game = new Game(
                        entity(
                                "a",
                                "",
                                "function onColisionEnter() {} function onStart() { for (let i = 0; i < 999; i++) console.log(i); }"))
                .run(1);
        assertEquals(
                "The world never calls onColisionEnter. Did you mean onCollisionEnter?",
                game.messages.get(0).text());
        assertEquals(201, game.messages.size());
    }

    @Test
    void theKeyboardWalksAndJumpsWithNoScript() {
        Game game = new Game(FLOOR, entity("hero", HERO)).key("d", true).run(30);
        assertEquals(5, game.world.state("hero").velocity().x(), 1e-3);
        game.key("d", false).key("space", true).key("space", false).run(43);
        assertEquals(1 + 49 / 2.0 / 9.81, game.at("hero").y(), 0.05);
        assertEquals(0, game.world.state("hero").velocity().x(), 1e-3);
    }

    @Test
    void aScriptDrivesACharacter() {
        Game game = new Game(
                FLOOR,
                entity(
                        "hero",
                        HERO,
                        "function onFixedUpdate() { self.walk(input.isDown('J') ? -1 : 0); if (input.wasPressed('k') && self.isGrounded) self.jump(); }"));
        game.key("j", true).run(30).key("k", true).run(10);
        assertTrue(
                game.at("hero").x() < -2 && game.at("hero").y() > 1.8,
                game.at("hero").toString());
    }

    @Test
    void aScriptReshapesTerrainIn3D() {
        Game game = new Game(
                entity(
                        "ball",
                        "Transform3D: {position: [0, 3, 0]}, Rigidbody3D: {body_type: 'dynamic'}, SphereCollider3D: {}",
                        "function onCollisionEnter(other, contact) { console.log(other, Math.round(contact.normal.y), self.rotation.z); }"),
                entity(
                        "land",
                        "Transform3D: {}, HeightfieldCollider: {rows: 2, cols: 2, extent: [10, 1, 10], heights: [0, 0, 0, 0]}",
                        "self.setHeights(3, 3, new Array(9).fill(2)); console.log(world.castRay([3, 9, 1], [0, -1, 0], 20, {ignore: null}).point);"));
        assertEquals(
                List.of("{\"x\":3,\"y\":2,\"z\":1}", "land 1 0"), game.run(60).printed());
        assertEquals(2.5, game.at("ball").y(), 0.01);
    }

    @Test
    void checkFindsSyntaxErrorsWithoutRunning() {
        assertEquals(Optional.empty(), Scripts.check("a.js", "while (true) {}"));
        assertEquals(
                "a.js:2",
                Scripts.check("a.js", "let a;\nlet b = (;").orElseThrow().place());
    }

    @Test
    void aCallThatCanDoNothingIsWarnedOfOnce() {
        Game game = new Game(
                        entity(
                                "wall",
                                "BoxCollider2D: {}",
                                "function onFixedUpdate() {\nself.velocity = [1, 0];\nself.jump();\ninput.isDown('spacebar');\n}"))
                .run(3);
        assertEquals(
                List.of("WARNING 2", "WARNING 3", "WARNING 4"),
                game.messages.stream()
                        .map(message -> message.level() + " " + message.line())
                        .toList());
    }

    @Test
    void takesABrowsersNamesForKeys() {
        Game game = new Game(
                entity("a", "", "console.log(['ArrowLeft', 'KeyA', ' ', 'KeyB'].map(key => input.isDown(key)))"));
        assertEquals(
                List.of("[true,true,true,false]"),
                game.key("left", true).key("a", true).key("space", true).run(1).printed());
    }
}
