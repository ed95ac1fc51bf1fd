package dev.fulcrum.viewport.picture;

import static dev.fulcrum.viewport.Sketch.block;
import static dev.fulcrum.viewport.Sketch.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.SpriteCollider2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.Sketch;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera2D;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Framing;
import dev.fulcrum.viewport.figure.Picker;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Trail;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.raster.Argb;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryComponentTest {
    private static final double[] NUMBERS = {0, 1, -1, 0.3, 2, 45, 1e-12, 1e6, -1e9, 1e300};

    static Stream<ComponentType> drawnTypes() {
        return Catalogue.TYPES.stream()
                .filter(type -> type.role() != ComponentType.Role.TRANSFORM && !type.equals(Script.TYPE));
    }
    /** A model needs the readers in {@code formats}, so {@code ModelPicturesTest} draws it. */
    static Stream<ComponentType> typesWithoutFiles() {
        return drawnTypes().filter(type -> !type.equals(Model3D.TYPE));
    }

    /** So that a component that is added to the catalogue cannot be forgotten here. */
    @ParameterizedTest
    @MethodSource("typesWithoutFiles")
    void addingItChangesThePicture(ComponentType type) {
        boolean deep = type.dimension() == Dimension.THREE_D;
        Entity bare = deep ? block("e", Vec3.ZERO, Vec3.ONE) : box("e", 0, 0, 3, 3);
        Component component = type.create();
        if (type.role() == ComponentType.Role.COLLIDER) {
            bare = Entity.of("e", bare.components().get(0));
            bare = type.equals(TilemapCollider2D.TYPE) || type.equals(CompositeCollider2D.TYPE)
                    ? bare.plus(tiles())
                    : bare;
            bare = type.equals(CompositeCollider2D.TYPE) ? bare.plus(TilemapCollider2D.TYPE.create()) : bare;
        }
        bare = type.role() == ComponentType.Role.EFFECTOR ? Sketch.trigger(bare) : bare;
        bare = type.equals(SpriteCollider2D.TYPE)
                ? bare.plus(Sprite2D.TYPE.create().with(Sprite2D.SOURCE_RECT, List.of(0.0, 0.0, 80.0, 80.0)))
                : bare;
        Map<String, Object> tetrahedron =
                Map.of("points", List.of(List.of(0, 0, 0), List.of(1, 0, 0), List.of(0, 1, 0), List.of(0, 0, 1)));
        component = switch (type.name()) {
            case "Rigidbody2D", "Rigidbody3D" -> type.decode(Map.of("body_type", "dynamic"));
            case "AreaEffector2D" -> component.with(AreaEffector2D.FORCE_MAGNITUDE, 1.0);
            case "ConstantForce2D" -> component.with(ConstantForce2D.TORQUE, 1.0);
            case "ConvexCollider3D" -> type.decode(tetrahedron);
            case "ModelCollider3D" -> type.decode(Map.of("source", tetrahedron));
            case "HeightfieldCollider" -> Sketch.terrain(3, 2, (x, z) -> x);
            case "Tilemap2D" -> tiles();
            default -> component;
        };
        PictureOptions options = PictureOptions.of(160, 120)
                .withCamera(
                        deep ? Camera3D.standard().zoomed(3, new Vec2(400, 300)) : new Camera2D(Vec2.ZERO, 30, 1, 1));
        assertThat(Pictures.still(Frame.of(Scene.of(bare.plus(component))), Assets.NONE, options)
                        .pixels())
                .isNotEqualTo(Pictures.still(Frame.of(Scene.of(bare)), Assets.NONE, options)
                        .pixels());
    }

    private static Component tiles() {
        return Tilemap2D.TYPE.create().with(Tilemap2D.TILES, List.of(Numbers.copyOf(1, 1)));
    }

    /** The editor shows scenes with errors, so no value may make drawing or picking throw or hang. */
    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void faultyScenesAreDrawnAndPicked() {
        Pictures pictures = new Pictures(Assets.NONE);
        for (int seed = 0; seed < Integer.getInteger("fulcrum.rounds", 150); seed++) {
            Random random = new Random(seed);
            Scene scene = Scene.EMPTY.withEntities(
                    IntStream.range(0, 8).mapToObj(i -> entity("e" + i, random)).toList());
            Camera camera = Camera.standard(seed % 2 == 0 ? Dimension.TWO_D : Dimension.THREE_D)
                    .resized(64, 48);
            View view = View.of(Frame.of(scene), Assets.NONE, camera);
            Aabb box = Framing.of(view.scenery(), camera.dimension());
            camera = box != null && seed % 3 == 0
                    ? camera.framing(box)
                    : camera.zoomed(Math.pow(10, random.nextDouble(-2, 3)), camera.middle());
            Trail ghost =
                    new Trail("e1", List.of(Pose.IDENTITY, Pose.IDENTITY.withPosition(Vec3.ONE)), Trail.Style.GHOST, 1);
            PictureOptions options = PictureOptions.of(64, 48)
                    .withCamera(camera)
                    .withShown(Set.of(ViewOption.values()))
                    .withOverlays(new Overlays(List.of("e0", "e2", "e4"), "e3", Set.of(), Set.of(), List.of(ghost)));
            assertThat(Arrays.stream(pictures.draw(view.frame(), options).pixels())
                            .allMatch(pixel -> Argb.alpha(pixel) == 255))
                    .as("seed " + seed)
                    .isTrue();
            assertThat(new Picker(view.scenery(), camera).at(camera.middle()))
                    .allMatch(pick -> scene.contains(pick.entity()));
        }
    }

    private static Entity entity(String id, Random random) {
        boolean deep = random.nextBoolean();
        Entity entity = Entity.of(id, scrambled(deep ? Transform3D.TYPE : Transform2D.TYPE, random));
        List<ComponentType> types = drawnTypes()
                .filter(type ->
                        type.dimension() != (deep ? Dimension.TWO_D : Dimension.THREE_D) || random.nextInt(20) == 0)
                .toList();
        for (int i = 0; i < 4; i++) {
            entity = entity.plus(scrambled(types.get(random.nextInt(types.size())), random));
        }
        return entity.with(Entity.PARENT, random.nextInt(3) == 0 ? "e" + random.nextInt(9) : null);
    }

    private static Component scrambled(ComponentType type, Random random) {
        Map<String, Object> values = new LinkedHashMap<>();
        type.fields().stream()
                .filter(field -> random.nextBoolean())
                .forEach(field -> values.put(field.key(), like(field, random)));
        values.values().removeIf(""::equals);
        return type.decode(values);
    }
    /** Plain data of the field's form; empty text for a form that is left alone. */
    private static Object like(Field<?> field, Random random) {
        Object usual = field.defaultValue();
        int length = field.key().equals("limits") || usual instanceof Vec2 ? 2 : usual instanceof Vec3 ? 3 : 4;
        if (usual instanceof Enum<?> choice) {
            Enum<?>[] all = choice.getDeclaringClass().getEnumConstants();
            return all[random.nextInt(all.length)].name().toLowerCase(Locale.ROOT);
        }
        return switch (field.key()) {
            case "other", "target" -> "e" + random.nextInt(9);
            case "rows", "cols" -> 2;
            case "points", "tiles" -> rows(2 + random.nextInt(2), random);
            case "frames" -> rows(4, random);
            case "limits", "heights", "source_rect" -> numbers(length, random);
            default ->
                usual instanceof Double
                        ? (Object) number(random)
                        : usual instanceof Boolean
                                ? (Object) random.nextBoolean()
                                : length < 4 ? numbers(length, random) : "";
        };
    }

    private static List<List<Double>> rows(int length, Random random) {
        return Stream.generate(() -> numbers(length, random))
                .limit(random.nextInt(7))
                .toList();
    }

    private static List<Double> numbers(int length, Random random) {
        return Stream.generate(() -> number(random)).limit(length).toList();
    }

    private static double number(Random random) {
        return random.nextInt(3) == 0 ? NUMBERS[random.nextInt(NUMBERS.length)] : random.nextDouble(-1, 3);
    }
}
