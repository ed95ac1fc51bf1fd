package dev.fulcrum.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

class InspectorPaneTest extends PaneFixture {
    private static final ComponentType BOX = BoxCollider2D.TYPE;
    private static final ComponentType CIRCLE = CircleCollider2D.TYPE;
    private static final Scene SCENE = Scene.of(
                    Entity.of("crate", Transform2D.at(1, 2), BOX.create()),
                    Entity.of("ball", Transform2D.at(4, 2), CIRCLE.create().with(Collider.FRICTION, 0.9)))
            .withSetting(Settings.LAYERS, List.of("default", "big_foe", "pickup"));

    @Test
    void aJointsOptionalFieldsStartAsItIsPlaced() {
        open(
                Scene.of(Entity.of(
                        "arm", Transform2D.at(3, 4), Joint2D.TYPE.create().with(Joint2D.ANCHOR, new Vec2(1, 0)))),
                "arm");
        click("#card-Joint2D .field-other_anchor .check-box");
        click("Limits and motor");
        click("#card-Joint2D .field-limits .check-box");
        assertThat(value("arm", Joint2D.TYPE, Joint2D.OTHER_ANCHOR)).isEqualTo(new Vec2(4, 4));
        assertThat(value("arm", Joint2D.TYPE, Joint.LIMITS)).containsExactly(-45.0, 45.0);
    }

    @Test
    void aTypedSumIsAppliedAndUndoneFromTheField() {
        open(SCENE, "ball");
        click("Radius");
        click(".field-radius .text-field");
        write("2*0,35").push(KeyCode.ENTER);
        assertThat(value("ball", CIRCLE, CircleCollider2D.RADIUS)).isEqualTo(0.7);
        assertThat(text(".field-radius .text-field")).isEqualTo("0.7");
        push(KeyCode.UP);
        assertThat(value("ball", CIRCLE, CircleCollider2D.RADIUS)).isEqualTo(0.8);
        push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scene()).isEqualTo(SCENE);
        click("Reset friction");
        assertThat(scene().entity("ball").find(CIRCLE).isSet(Collider.FRICTION)).isFalse();
    }

    @Test
    void anInvalidValueIsExplainedInPlaceAndNeverApplied() {
        Scene scene = SCENE.plus(Entity.of("pill", CapsuleCollider3D.TYPE.create()));
        open(scene, "pill");
        enter(".field-radius .text-field", "-1");
        assertThat(text(".field-radius .refusal")).contains("above 0");
        enter(".field-radius .text-field", "3");
        assertThat(text(".field-radius .refusal")).contains("caps");
        push(KeyCode.ESCAPE);
        assertThat(shown(".refusal")).isEmpty();
        assertThat(text(".field-radius .text-field")).isEqualTo("0.5");
        assertThat(scene()).isEqualTo(scene);
    }

    @Test
    void textTypedForOneEntityIsNeverGivenToTheNext() {
        open(SCENE, "ball");
        click("Position y");
        write("9");
        onFx(() -> session.select(List.of("crate")));
        push(KeyCode.TAB);
        assertThat(scene().entity("crate")).isEqualTo(SCENE.entity("crate"));
    }

    @Test
    void scrubbingIsOneEditAndEscapeDropsIt() {
        open(SCENE, "crate");
        hold(".field-rotation .field-label");
        slide(20);
        slide(20);
        letGo();
        assertThat(value("crate", Transform2D.TYPE, Transform2D.ROTATION)).isEqualTo(20);
        hold(".field-rotation .field-label");
        slide(30);
        push(KeyCode.ESCAPE);
        slide(5);
        letGo();
        assertThat(value("crate", Transform2D.TYPE, Transform2D.ROTATION)).isEqualTo(20);
        onFx(session::undo);
        assertThat(scene()).isEqualTo(SCENE);
    }

    @Test
    void cardsMadeAheadStayHiddenUntilTheSelectionNeedsThem() {
        open(Scene.of(Template.CIRCLE_2D.at(Vec3.ZERO)));
        onFx(() -> inspector.preparation().forEach(Runnable::run));
        Node friction = fx(() -> inspector.lookup("#card-CircleCollider2D .field-friction"));
        assertThat(friction).isNotNull();
        assertThat(shown(".card")).isEmpty();
        onFx(() -> session.select(List.of("circle")));
        assertThat(find(".field-friction")).isSameAs(friction);
        assertThat(shown("#card-BoxCollider2D")).isEmpty();
    }

    @Test
    void theCommonestCardsAreTheOnesMadeAhead() {
        List<Entity> rare = Catalogue.TYPES.stream()
                .filter(type -> !type.equals(CIRCLE))
                .map(type -> Entity.of(type.name(), type.create()))
                .toList();
        open(Scene.EMPTY
                .plus(rare)
                .plus(Entity.of("one", CIRCLE.create()))
                .plus(Entity.of("two", CIRCLE.create()))
                .plus(Entity.of("three", CIRCLE.create())));
        onFx(() -> inspector.preparation().forEach(Runnable::run));
        assertThat(fx(() -> inspector.lookup("#card-CircleCollider2D"))).isNotNull();
        assertThat(fx(() -> inspector.lookup("#card-Bumper2D"))).isNull();
    }

    @Test
    void aSlidersDragIsOneEdit() {
        open(SCENE, "crate");
        hold(".field-friction .thumb");
        slide(-20);
        slide(-180);
        letGo();
        assertThat(value("crate", BOX, Collider.FRICTION)).isZero();
        onFx(session::undo);
        assertThat(scene()).isEqualTo(SCENE);
    }

    @Test
    void manyEntitiesShowMixedValuesAndKeepWhatWasNotEdited() {
        open(SCENE, "crate", "ball");
        assertThat(List.of(text("Position x"), text("Position y"), text("#card-colliders .field-friction .text-field")))
                .containsExactly("Mixed", "2", "Mixed");
        enter("Position y", "7");
        enter("Position x", "+=1");
        enter(".field-friction .text-field", "0.2");
        assertThat(List.of(
                        scene().worldPose("crate").position(),
                        scene().worldPose("ball").position()))
                .containsExactly(new Vec3(2, 7, 0), new Vec3(5, 7, 0));
        assertThat(List.of(value("crate", BOX, Collider.FRICTION), value("ball", CIRCLE, Collider.FRICTION)))
                .containsOnly(0.2);
    }

    @Test
    void aPresetBecomesASharedSurfaceThatTheSlidersEditUntilDetached() {
        open(SCENE, "crate", "ball");
        click("Choose a surface");
        click("ice (preset)");
        onFx(() -> session.select(List.of("crate")));
        assertThat(text("#card-BoxCollider2D .callout .note")).contains("\"ice\", shared with ball");
        enter(".field-friction .text-field", "0.1");
        assertThat(scene().settings().get(Settings.SURFACES).get("ice").get(Collider.FRICTION))
                .isEqualTo(0.1);
        assertThat(scene().entity("crate").find(BOX).isSet(Collider.FRICTION)).isFalse();
        click("Detach");
        assertThat(value("crate", BOX, Collider.SURFACE)).isEmpty();
        assertThat(value("crate", BOX, Collider.FRICTION)).isEqualTo(0.1);
        assertThat(value("ball", CIRCLE, Collider.SURFACE)).isEqualTo("ice");
    }

    @Test
    void layersAndMasksArePickedByName() {
        open(SCENE, "crate");
        click("Filter");
        click(".field-mask_bits .picker");
        click("pickup");
        push(KeyCode.ESCAPE);
        Entity crate = scene().entity("crate");
        assertThat(crate.find(BOX).get(Collider.MASK_BITS)).isEqualTo(~0b100);
        assertThat(Collider.usesLayerMatrix(scene(), crate, crate.find(BOX))).isTrue();
        assertThat(text(".field-mask_bits .picker")).isEqualTo("All but pickup");
        click("#entity-header .field-layer .picker");
        click("big_foe");
        assertThat(scene().entity("crate").header().get(Entity.LAYER)).isEqualTo("big_foe");
    }

    @Test
    void componentsAreAddedBySearchAndRemovedFromTheirMenu() {
        open(SCENE, "crate");
        click("#add-component");
        enter("Search components", "rigid");
        assertThat(value("crate", Rigidbody2D.TYPE, Rigidbody2D.BODY_TYPE)).isEqualTo(BodyType.DYNAMIC);
        click("Rigidbody 2D actions");
        click("Remove");
        assertThat(scene()).isEqualTo(SCENE);
        click("#add-component");
        enter("Search components", "joint");
        assertThat(scene().entity("crate").find(Joint2D.TYPE).encode()).containsEntry("type", "revolute");
    }

    @Test
    void aComponentPickedAfterTheSelectionHasGoneChangesNothing() {
        open(SCENE, "crate");
        click("#add-component");
        interact(() -> session.select(List.of()));
        enter("Search components", "rigid");
        assertThat(scene()).isEqualTo(SCENE);
    }

    @Test
    void typingIn2dCollidersIsDroppedWhenA3dOneIsSelected() {
        Scene scene = SCENE.plus(Entity.of("pill", CapsuleCollider3D.TYPE.create()));
        open(scene, "crate", "ball");
        click("Offset x");
        write("-");
        interact(() -> session.select(List.of("pill")));
        assertThat(text("Offset z")).isEqualTo("0");
        assertThat(scene()).isEqualTo(scene);
    }

    @Test
    void aNewIdAndParentKeepTheSelectionAndThePose() {
        open(SCENE, "crate");
        click("Id, parent, world and tags");
        enter(".field-id .text-field", "ball");
        assertThat(shown(".field-id .refusal")).isPresent();
        enter(".field-id .text-field", "chest");
        click(".field-parent .picker");
        enter("Search entities", "ball");
        assertThat(scene().entity("chest").parent()).isEqualTo("ball");
        assertThat(scene().worldPose("chest").position()).isEqualTo(new Vec3(1, 2, 0));
    }

    @Test
    void listsMapsAndOptionalFieldsAreEdited() {
        open(Scene.of(Entity.of("e", PolygonCollider2D.TYPE.create(), Script.TYPE.create())), "e");
        click("Material");
        click("Add to points");
        enter("Points 3 x", "1");
        assertThat(value("e", PolygonCollider2D.TYPE, PolygonCollider2D.POINTS))
                .hasSize(4)
                .contains(new Vec2(1, 0));
        click("Remove Points 1");
        click("Remove Points 1");
        assertThat(text(".field-points .refusal")).contains("no area");
        click("Add to properties");
        enter("Value of name", "[1, \"a\"]");
        enter("Properties name", "path");
        assertThat(value("e", Script.TYPE, Script.PROPERTIES)).isEqualTo(Map.of("path", new Data(List.of(1, "a"))));
        click("Contact");
        click("Use one way");
        assertThat(scene().entity("e").find(PolygonCollider2D.TYPE).find(Collider2D.ONE_WAY))
                .isEqualTo(new Vec2(0, 1));
    }

    @Test
    void aHeightmapIsImportedWithEveryBitAndResampledWhole() {
        HeightGrid image = new HeightGrid(2, 3, Numbers.copyOf(0, 1 / 65535.0, 1, 0, 0, 0));
        open(
                Scene.of(Entity.of(
                        "land",
                        HeightfieldCollider.TYPE
                                .create()
                                .with(HeightfieldCollider.SURFACE_LAYERS, List.of("ice"))
                                .with(HeightfieldCollider.SURFACE_MAP, Numbers.copyOf(1, 1, 0, 0)))),
                new Assets() {
                    @Override
                    public HeightGrid heightmap(String name) {
                        return image;
                    }
                },
                "land");
        chosenFile = Path.of("hills.png");
        click("Import heightmap…");
        assertThat(value("land", HeightfieldCollider.TYPE, HeightfieldCollider.HEIGHTMAP))
                .endsWith("hills.png");
        enter(".field-heightmap .text-field", "");
        assertThat(value("land", HeightfieldCollider.TYPE, HeightfieldCollider.HEIGHTS))
                .isEqualTo(image.heights());
        enter(".field-rows .text-field", "3");
        click("Reset heights");
        assertThat(shown(".field-heights .refusal")).isPresent();
        assertThat(value("land", HeightfieldCollider.TYPE, HeightfieldCollider.HEIGHTS)
                        .at(5))
                .isEqualTo(0.5);
        assertThat(value("land", HeightfieldCollider.TYPE, HeightfieldCollider.SURFACE_MAP))
                .isEqualTo(Numbers.copyOf(1, 1, 1, 0, 0, 0, 0, 0, 0));
        assertThat(Validator.validate(scene(), Assets.NONE)).isEmpty();
    }

    @Test
    void aRunShowsLiveValuesAndEditsStartFromTheLivePose() {
        Scene scene = Scene.of(
                Entity.of("floor", Transform2D.at(0, -0.5), BOX.create()),
                Entity.of("crate", Transform2D.at(0, 2), Rigidbody2D.of(BodyType.DYNAMIC), BOX.create()));
        open(scene, "crate");
        try (World world = new World(scene, Assets.NONE)) {
            IntStream.range(0, 180).forEach(step -> world.step());
            Frame frame = world.frame(true);
            onFx(() -> {
                session.beginScratch();
                inspector.showLive(frame);
            });
        }
        assertThat(Stream.of("velocity", "mass", "sleep", "contacts").map(name -> text("#live-" + name)))
                .containsExactly("0.00, 0.00 m/s", "1 kg", "Asleep", "1: floor");
        enter("Position x", "3");
        assertThat(scene().worldPose("crate").position().distance(new Vec3(3, 0.5, 0)))
                .isLessThan(0.01);
        assertThat(scene().entity("crate").rigidbody()).isEqualTo(Rigidbody2D.of(BodyType.DYNAMIC));
    }

    @Test
    void hooksAreGivenTheEntityAndThePath() {
        open(SCENE, "crate");
        List<Object> heard = new CopyOnWriteArrayList<>();
        onFx(() -> {
            inspector.addButton(BOX, "Trace", MaterialDesignP.PLUS, (id, slot) -> heard.add(id + "/" + slot));
            inspector.addFieldItems(path -> List.of(Controls.item("Sweep", () -> heard.add(path))));
            inspector.setCheckItems((id, traced) -> List.of(Controls.item("Rests here", () -> heard.add(id))));
        });
        click("Trace");
        click("Make a check");
        click("Rests here");
        Node row = find(".field-friction");
        onFx(() -> row.fireEvent(
                new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 400, 300, false, null)));
        click("Sweep");
        assertThat(heard)
                .containsExactly("crate/BoxCollider2D", "crate", ValuePath.parse("crate/BoxCollider2D/friction"));
    }

    @Test
    void everyFieldOfEveryComponentHasANamedEditorThatOnlyLooks() {
        Scene scene = Scene.EMPTY.plus(Catalogue.TYPES.stream()
                .map(type -> Entity.of(type.name(), type.create()))
                .toList());
        open(scene);
        for (ComponentType type : Catalogue.TYPES) {
            onFx(() -> {
                session.select(List.of(type.name()));
                Node card = inspector.lookup("#card-" + type.name());
                card.lookupAll(".fold").stream()
                        .filter(fold -> "Collapsed".equals(fold.getAccessibleHelp()))
                        .forEach(fold -> ((Button) fold).fire());
                type.keys().stream()
                        .filter(key -> !key.equals("enabled"))
                        .forEach(key -> assertThat(card.lookupAll(".field-" + key))
                                .as(type + "/" + key)
                                .isNotEmpty());
                assertThat(card.lookupAll(".text-input, .check-box, .slider, .picker, .icon-only"))
                        .allMatch(control -> control.getAccessibleText() != null);
            });
        }
        assertThat(scene()).isEqualTo(scene);
    }

    @Test
    void theNumberBesideASliderHasRoomForItsUnit() {
        open(Scene.of(Entity.of("post", Bumper2D.TYPE.create().with(Bumper2D.SPEED, 12.5))), "post");
        Node entry = find(".field-speed .text-field");
        Node digits = fx(() -> from(entry)
                .lookup((Node node) ->
                        node instanceof Text text && text.getText().equals("12.5"))
                .query());
        assertThat(fx(() -> digits.getLayoutBounds().getWidth()))
                .isLessThan(fx(() -> digits.getParent().getLayoutBounds().getWidth()));
    }

    @Test
    void longLabelsAndProblemsWrap() {
        open(Scene.of(Entity.of("hero", CharacterController2D.TYPE.create(), AreaEffector2D.TYPE.create())), "hero");
        onFx(() -> {
            inspector.setPrefWidth(270);
            problems.setMaxWidth(400);
        });
        assertThat(((Text) find(".field-ground_check_distance .field-label .text")).getText())
                .isEqualTo("Ground check distance");
        Node remedy = find("#problems .list-cell:filled .remedy");
        Node cell = find("#problems .list-cell:filled");
        Bounds text = fx(() -> cell.sceneToLocal(remedy.localToScene(remedy.getLayoutBounds())));
        assertThat(fx(cell::getLayoutBounds).contains(text)).isTrue();
    }

    @Test
    void aLargeScenesLastProblemIsFoundThoughTheSelectionChanges() {
        Entity broken = Entity.of("broken", CIRCLE.create().with(Collider.ROLLING_RESISTANCE, -1.0));
        open(Scene.EMPTY
                .plus(IntStream.range(0, 5_000)
                        .mapToObj(i -> Entity.of("e" + i))
                        .toList())
                .plus(broken));
        onFx(() -> session.select(List.of("e1")));
        onFx(() -> session.select(List.of("e2")));
        find("1 error");
    }

    @Test
    void problemsFollowEditsSelectTheirCauseAndAreFixedByAClick() {
        open(SCENE);
        find("No problems.");
        onFx(() -> session.edit(
                "Break",
                scene -> scene.with("ball", Slot.first(CIRCLE), Collider.ROLLING_RESISTANCE, -1.0)
                        .plus(Entity.of("wind", AreaEffector2D.TYPE.create()))));
        find("1 error");
        find("1 warning");
        click(".where");
        assertThat(fx(session::selection)).containsExactly("ball");
        assertThat(text(".field-rolling_resistance .text-field")).isEqualTo("-1");
        assertThat(text("#card-CircleCollider2D .callout .note")).contains("out of range");
        click("#problems .fix");
        find("0 errors");
        click("#show-warnings");
        find("The filters hide 1 problem.");
        onFx(session::undo);
        find("1 error");
    }
}
