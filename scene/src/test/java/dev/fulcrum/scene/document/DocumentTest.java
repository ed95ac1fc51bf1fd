package dev.fulcrum.scene.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    private static final Slot BOX = Slot.first(BoxCollider2D.TYPE);
    private static final Scene SCENE = Scene.of(
                    Entity.of("cart").with(Entity.LAYER, "props"),
                    Entity.of(
                                    "wheel",
                                    BOX.type()
                                            .create()
                                            .with(Collider.FRICTION, 0.7)
                                            .with(Collider.SURFACE, "unknown"),
                                    BOX.type()
                                            .create()
                                            .with(Collider.FRICTION, 0.7)
                                            .with(Collider.SURFACE, "ice"))
                            .with(Entity.PARENT, "cart"))
            .withProjectSettings(Settings.TYPE
                    .create()
                    .with(Settings.SURFACES, Map.of("ice", Surface.TYPE.create()))
                    .with(Settings.RANDOM_SEED, 1))
            .withSetting(Settings.RANDOM_SEED, 2);

    @ParameterizedTest
    @CsvSource({
        "wheel/BoxCollider2D/friction, ENTITY, wheel/BoxCollider2D/friction",
        "wheel/BoxCollider2D/restitution, DEFAULT, wheel/BoxCollider2D/restitution",
        "wheel/BoxCollider2D[1]/friction, SURFACE, settings/surfaces/ice/friction",
        "wheel/BoxCollider2D/layer, ANCESTOR, cart/layer",
        "cart/layer, ENTITY, cart/layer",
        "wheel/world, DEFAULT, wheel/world",
        "settings/random_seed, SCENE, settings/random_seed",
        "settings/surfaces, PROJECT, settings/surfaces",
        "settings/gravity, DEFAULT, settings/gravity"
    })
    void eachValueLeadsBackToItsPlace(String path, Origin.Source source, String place) {
        Origin origin = new Document(SCENE, true).origin(ValuePath.parse(path));
        assertThat(origin.source()).isEqualTo(source);
        assertThat(origin.place()).hasToString(place);
    }

    @Test
    void aSettingIsWrittenWhereItLives() {
        Document edited =
                new Document(SCENE, true).withSetting(Settings.RANDOM_SEED, 3).withSetting(Settings.PHYSICS_RATE, 30.0);
        assertThat(edited.scene().projectSettings().get(Settings.RANDOM_SEED)).isEqualTo(1);
        assertThat(edited.scene().settings().get(Settings.RANDOM_SEED)).isEqualTo(3);
        assertThat(edited.sourceOf(Settings.PHYSICS_RATE)).isEqualTo(Origin.Source.PROJECT);
        assertThat(new Document(SCENE, false)
                        .withSetting(Settings.PHYSICS_RATE, 30.0)
                        .sourceOf(Settings.PHYSICS_RATE))
                .isEqualTo(Origin.Source.SCENE);
        assertThat(edited.scene().entities()).isSameAs(SCENE.entities());
    }

    @Test
    void aChecksInputStaysWithItsComponent() {
        Cue.Timed input = new Cue.Timed(1, Cue.set("wheel/BoxCollider2D[1]/offset.x", 1.0));
        Scene checked = SCENE.with(
                Scene.CHECKS, List.of(Check.TYPE.create().with(Check.INPUT, List.of(CueCodec.encode(input)))));
        Scene edited = new Document(checked, false)
                .edited(checked.update("wheel", wheel -> wheel.without(BOX)), Assets.NONE)
                .scene();
        assertThat(edited.checks().get(0).get(Check.INPUT).get(0).get(CueRecord.SET))
                .isEqualTo("wheel/BoxCollider2D/offset.x");
    }

    @Test
    void listenersAreToldWhatChanged() {
        EditSession session = new EditSession(SCENE, Assets.NONE);
        List<String> told = new ArrayList<>();
        session.addListener(change -> told.add(
                change.cause() + " " + change.entities() + change.settings() + (change.selects() ? " selects" : "")));
        session.select(List.of("wheel"));
        session.preview("Drag", scene -> scene.with("wheel", BOX, Collider.FRICTION, 0.1));
        session.cancel();
        session.preview("Drag", scene -> scene.withSetting(Settings.RANDOM_SEED, null));
        session.commit();
        session.edit("Delete", scene -> scene.without(List.of("wheel")));
        session.undo();
        session.redo();
        session.reload(SCENE.without(List.of("wheel")).plus(Entity.of("rock")));
        session.beginScratch();
        session.endScratch();
        assertThat(told)
                .containsExactly(
                        "SELECTION [][] selects",
                        "PREVIEW [wheel][]",
                        "DROPPED_PREVIEW [wheel][]",
                        "PREVIEW [][random_seed]",
                        "EDIT [][random_seed]",
                        "EDIT [wheel][] selects",
                        "UNDO [wheel][] selects",
                        "REDO [wheel][] selects",
                        "RELOAD [rock][random_seed]",
                        "RUN_START [][]",
                        "RUN_END [][]");
    }

    @Test
    void undoInARunLeavesWhatTheRunHasDoneSince() {
        EditSession session = new EditSession(SCENE, Assets.NONE);
        session.beginScratch();
        session.edit("Tune", scene -> scene.with("wheel", new Slot(BOX.type(), 1), Collider.FRICTION, 0.1));
        session.replaceScratch(
                session.scene().update("wheel", wheel -> wheel.without(BOX)).plus(Entity.of("coin")));
        session.undo();
        assertThat(session.scene())
                .isEqualTo(SCENE.update("wheel", wheel -> wheel.without(BOX)).plus(Entity.of("coin")));
        session.redo();
        assertThat(session.scene().entity("wheel").all(BOX.type()))
                .extracting(box -> box.get(Collider.FRICTION))
                .containsExactly(0.1);
        assertThat(session.scene().contains("coin")).isTrue();
    }

    @Test
    void aSettingGoesToTheFileThatHoldsItAndTheFlatSceneHasBoth() {
        Document document = new Document(Scene.EMPTY, true)
                .withSetting(Settings.RANDOM_SEED, 3)
                .overriding(Settings.SUB_STEPS)
                .withSetting(Settings.SUB_STEPS, 8);
        assertThat(document.project().encode()).containsOnlyKeys("random_seed");
        assertThat(document.written().settings().encode()).containsOnlyKeys("sub_steps");
        assertThat(document.scene().settings().encode())
                .containsEntry("random_seed", 3)
                .containsEntry("sub_steps", 8);
        assertThat(document.edited(document.scene().plus(Entity.of("a")), Assets.NONE)
                        .written()
                        .settings()
                        .encode())
                .containsOnlyKeys("sub_steps");
    }
}
