package dev.fulcrum.app.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Profile;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.figure.Pick;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.mesh.Mesh;
import dev.fulcrum.viewport.mesh.Model;
import dev.fulcrum.viewport.paint.Overlays;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.Renderer;
import dev.fulcrum.viewport.paint.Shot;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.raster.Raster;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Models as the viewport draws and picks them. */
class ModelPicturesTest {

    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int WHITE = 0xFFFFFFFF;
    private static final Component SQUARE = Model3D.TYPE.create().with(Model3D.SOURCE, "square.gltf");
    private static final String TEXTURED = "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}";

    @TempDir
    Path folder;

    private Camera3D camera = new Camera3D(Vec3.ZERO, 0, 0, 5, false, 200, 200);
    private final Set<ViewOption> shown = EnumSet.of(ViewOption.FILLS, ViewOption.MODELS, ViewOption.COLLIDERS);
    private Overlays overlays = Overlays.NONE;

    @BeforeEach
    void quarters() throws IOException {
        texture(64, (x, y) -> y < 32 ? x < 32 ? RED : GREEN : x < 32 ? BLUE : WHITE);
        square(TEXTURED, "", "");
    }

    private void texture(int side, IntBinaryOperator colour) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < side * side; i++) {
            image.setRGB(i % side, i / side, colour.applyAsInt(i % side, i / side));
        }
        ImageIO.write(image, "png", folder.resolve("t.png").toFile());
    }

    /** An unlit square of 2 m that faces +Z. Skinned, its lower side is on the bone "hip" and its upper on "head". */
    private void square(String material, String sampler, String node) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(112).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer().put(new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0});
        for (int i = 0; i < 4; i++) {
            buffer.put(80 + 4 * i, (byte) (i / 2)).put(96 + 4 * i, (byte) 255);
        }
        Files.writeString(folder.resolve("square.gltf"), """
                {'asset': {'version': '2.0'}, 'skins': [{'joints': [1, 3]}],
                 'nodes': [{'mesh': 0 %s}, {'name': 'hip', 'children': [2]}, {'name': 'neck', 'children': [3]}, {'name': 'head'}],
                 'meshes': [{'primitives': [{'mode': 6, 'material': 0,
                  'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'JOINTS_0': 2, 'WEIGHTS_0': 3}}]}],
                 'materials': [{'extensions': {'KHR_materials_unlit': {}}, %s}],
                 'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{%s}], 'images': [{'uri': 't.png'}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
                  {'bufferView': 0, 'byteOffset': 48, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},
                  {'bufferView': 0, 'byteOffset': 80, 'componentType': 5121, 'count': 4, 'type': 'VEC4'},
                  {'bufferView': 0, 'byteOffset': 96, 'componentType': 5121, 'normalized': true, 'count': 4, 'type': 'VEC4'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 112}], 'buffers': [{'byteLength': 112, 'uri': '%s'}]}""".formatted(
                        node, material, sampler, References.inline("application/octet-stream", buffer.array())));
    }

    private Raster draw(Entity... entities) {
        return draw(Frame.of(Scene.of(entities)), false);
    }

    private Raster draw(Frame frame, boolean hasty) {
        Scenery scenery = Scenery.of(frame, new FileAssets(folder));
        scenery.setShowsModels(shown.contains(ViewOption.MODELS));
        Raster picture = new Raster(200, 200);
        new Renderer().draw(new Shot(scenery, camera, Palette.DARK, shown, overlays, 1, hasty), picture);
        return picture;
    }

    private int at(Raster picture, double x, double y, double z) {
        Vec2 screen = camera.toScreen(new Vec3(x, y, z));
        return picture.pixel((int) screen.x(), (int) screen.y());
    }

    private static Entity placed(String id, Vec3 position, Vec3 rotation, Vec3 scale) {
        return Entity.of(id, Transform3D.TYPE.create(), SQUARE)
                .withLocalPose(new Pose(position, Quat.fromEuler(rotation), scale));
    }

    private static Entity upright() {
        return placed("a", Vec3.ZERO, Vec3.ZERO, Vec3.ONE);
    }

    @Test
    void aTextureLiesTheRightWayUpAndMirrorsWithItsEntity() {
        for (int side : new int[] {1, -1}) {
            Raster picture = draw(placed("a", Vec3.ZERO, Vec3.ZERO, new Vec3(side, 1, 1)));

            assertThat(List.of(
                            at(picture, -0.5 * side, 0.5, 0),
                            at(picture, 0.5 * side, 0.5, 0),
                            at(picture, -0.5 * side, -0.5, 0)))
                    .containsExactly(RED, GREEN, BLUE);
        }
    }

    @Test
    void aFloorThatRunsBehindTheEyeIsTexturedInPerspective() {
        camera = new Camera3D(Vec3.ZERO, 0, 30, 2, false, 200, 200);
        Raster picture = draw(placed("a", Vec3.ZERO, new Vec3(-90, 0, 0), new Vec3(4, 4, 1)));

        assertThat(List.of(
                        at(picture, -0.2, 0, -0.2),
                        at(picture, 0.2, 0, -0.2),
                        at(picture, -0.2, 0, 0.2),
                        at(picture, 0.2, 0, 0.7)))
                .containsExactly(RED, GREEN, BLUE, WHITE);
    }

    @Test
    void aFineTextureFarAwayIsItsMeanAndHasNoCracks() throws IOException {
        texture(1024, (x, y) -> (x + y) % 2 == 0 ? RED : BLUE);
        Raster picture = draw(upright());

        for (int i = 0; i < 80 * 80; i++) {
            assertThat(picture.pixel(60 + i % 80, 60 + i / 80)).isEqualTo(0xFF800080);
        }
    }

    @Test
    void theSamplerAndTheTransformDecideWhatLiesBeyondAnEdge() throws IOException {
        String doubled =
                "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'scale': [2, 1]}}}}";
        Map<Integer, List<Integer>> byWrap =
                Map.of(10497, List.of(RED, GREEN), 33071, List.of(GREEN, GREEN), 33648, List.of(GREEN, RED));
        for (int wrap : byWrap.keySet()) {
            square(doubled, "'wrapS': " + wrap, "");
            Raster picture = draw(upright());

            assertThat(List.of(at(picture, 0.25, 0.5, 0), at(picture, 0.75, 0.5, 0)))
                    .isEqualTo(byWrap.get(wrap));
        }
    }

    @Test
    void alphaIsIgnoredCutsHolesOrBlends() throws IOException {
        texture(64, (x, y) -> x < 32 ? 0x40FF0000 : RED);
        int sky = at(draw(), -0.5, 0, 0);
        assertThat(at(draw(upright()), -0.5, 0, 0)).isEqualTo(RED);

        square(TEXTURED + ", 'alphaMode': 'MASK'", "", "");
        assertThat(List.of(at(draw(upright()), -0.5, 0, 0), at(draw(upright()), 0.5, 0, 0)))
                .containsExactly(sky, RED);

        square(TEXTURED + ", 'alphaMode': 'BLEND'", "", "");
        assertThat(at(draw(upright()), -0.5, 0, 0) >> 16 & 255).isCloseTo(64 + 3 * (sky >> 16 & 255) / 4, within(2));
    }

    @Test
    void onlyADoubleSidedFaceShowsFromBehind() throws IOException {
        Entity turned = placed("a", Vec3.ZERO, new Vec3(0, 180, 0), Vec3.ONE);
        assertThat(draw(turned).pixels()).isEqualTo(draw().pixels());

        square(TEXTURED + ", 'doubleSided': true", "", "");
        assertThat(at(draw(turned), 0.5, 0.5, 0)).isEqualTo(RED);
    }

    @Test
    void aColliderIsTranslucentOverItsModelAndEitherCanBeLeftOut() {
        Component box = BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, Vec3.ONE.times(1.5));
        int both = at(draw(upright().plus(box)), -0.3, 0.3, 0);
        assertThat(both >> 16 & 255).isBetween(220, 250);
        assertThat(both & 255).isBetween(10, 50);

        shown.remove(ViewOption.COLLIDERS);
        assertThat(draw(upright().plus(box)).pixels()).isEqualTo(draw(upright()).pixels());

        shown.add(ViewOption.COLLIDERS);
        shown.remove(ViewOption.MODELS);
        assertThat(draw(upright().plus(box)).pixels())
                .isEqualTo(draw(Entity.of("a", box)).pixels());
    }

    @Test
    void aSeeThroughShellShowsItsFarSide() throws IOException {
        // A pyramid with no base, as a fan around its top.
        ByteBuffer buffer = ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer().put(new float[] {0, 1, 0, -1, -1, 1, 1, -1, 1, 1, -1, -1, -1, -1, -1, -1, -1, 1});
        Files.writeString(folder.resolve("square.gltf"), """
                {'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0}],
                 'meshes': [{'primitives': [{'mode': 6, 'material': 0, 'attributes': {'POSITION': 0}}]}],
                 'materials': [{'extensions': {'KHR_materials_unlit': {}}, 'doubleSided': true, 'alphaMode': 'BLEND',
                  'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 0.5]}}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 6, 'type': 'VEC3'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 72}], 'buffers': [{'byteLength': 72, 'uri': '%s'}]}""".formatted(
                        References.inline("application/octet-stream", buffer.array())));

        int behind = at(draw(), 0, 0, 0) >> 16 & 255;
        assertThat(at(draw(upright()), 0, 0, 0) >> 16 & 255).isCloseTo((3 * 255 + behind) / 4, within(2));
    }

    @Test
    void aMeshColliderShowsItsInsideOnlyThroughItsOpening() {
        Mesh cube = Model.CUBE.finest();
        List<Vec3> points = IntStream.range(0, 8)
                .mapToObj(i -> new Vec3(cube.points()[3 * i], cube.points()[3 * i + 1], cube.points()[3 * i + 2]))
                .toList();
        // All but the top.
        List<List<Integer>> triangles = IntStream.range(0, 10)
                .mapToObj(i -> Arrays.stream(cube.triangles(), 3 * i, 3 * i + 3)
                        .boxed()
                        .toList())
                .toList();
        Component crate = ModelCollider3D.TYPE
                .create()
                .with(
                        ModelCollider3D.SOURCE,
                        ColliderSource.TYPE
                                .create()
                                .with(ColliderSource.SHAPE, ColliderSource.Shape.TRIANGLE_MESH)
                                .with(ColliderSource.POINTS, points)
                                .with(ColliderSource.TRIANGLES, triangles));
        Component box = BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, Vec3.ONE.times(2));

        // From behind, where the square does not show. Each point has one layer of either collider before it.
        for (boolean orthographic : new boolean[] {false, true}) {
            for (int pitch : new int[] {-40, 40}) {
                camera = new Camera3D(Vec3.ZERO, 160, pitch, 6, orthographic, 200, 200);
                double y = 0.9 * Math.signum(pitch);
                assertThat(at(draw(upright().plus(crate)), 0, y, 0))
                        .isEqualTo(at(draw(upright().plus(box)), 0, y, 0))
                        .isNotEqualTo(at(draw(upright()), 0, y, 0));
            }
        }
    }

    @Test
    void aModelCastsAShadowFromTheSideThatShows() {
        camera = new Camera3D(Vec3.ZERO, 0, 10, 8, false, 200, 200);
        Entity floor = Entity.of(
                "floor",
                Transform3D.at(0, -2.5, 0),
                BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(9, 1, 9)));
        Entity roof = placed("a", Vec3.ZERO, new Vec3(-90, 0, 0), Vec3.ONE);
        int lit = at(draw(floor, roof), 0.9, -2, -0.9) & 255;
        shown.add(ViewOption.SHADOWS);

        assertThat(at(draw(floor, roof), 0.9, -2, -0.9) & 255).isLessThan(lit * 4 / 5);
        assertThat(at(draw(floor, roof), -1.5, -2, -0.9) & 255).isEqualTo(lit);
    }

    @Test
    void aModelIsPickedFramedAndOutlined() {
        View view = View.of(
                Frame.of(Scene.of(placed("a", new Vec3(1, 0, 0), Vec3.ZERO, Vec3.ONE))),
                new FileAssets(folder),
                camera);
        assertThat(view.pick(camera.toScreen(new Vec3(1.8, 0.8, 0))))
                .extracting(Pick::entity)
                .containsExactly("a");
        assertThat(view.pick(camera.toScreen(new Vec3(-0.2, 0, 0)))).isEmpty();
        assertThat(view.bounds(List.of("a")).max()).isEqualTo(new Vec3(2, 1, 0));

        overlays = new Overlays(List.of("a"), null, Set.of(), Set.of(), List.of());
        assertThat(at(draw(upright()), 1.02, 0.5, 0)).isEqualTo(Palette.DARK.of(Palette.Ink.SELECTION));
    }

    @Test
    void aSkinFollowsTheEntitiesThatStandForItsBones() throws IOException {
        square(TEXTURED, "", ", 'skin': 0");
        Scene scene = Scene.of(
                Entity.of("a", Transform3D.at(0, 0, 0), SQUARE.with(Model3D.BONES, Map.of("neck", "mover"))),
                Entity.of("mover", Transform3D.at(5, 5, 5).with(Transform3D.ROTATION, new Vec3(10, 20, 30))));
        Pose was = scene.worldPose(scene.entity("mover"));
        List<EntityState> states =
                List.of(EntityState.at(Pose.IDENTITY), EntityState.at(was.withPosition(new Vec3(5, 5.75, 5))));
        Frame later = new Frame(1, 1 / 60.0, scene, states, Map.of(), List.of(), List.of(), Profile.NONE);

        assertThat(draw(Frame.of(scene), false).pixels())
                .isEqualTo(draw(upright()).pixels());
        assertThat(List.of(at(draw(later, false), -0.5, 1.6, 0), at(draw(later, false), -0.5, -0.9, 0)))
                .containsExactly(RED, BLUE);
        assertThat(Scenery.of(later, new FileAssets(folder)).bounds(0).max().y())
                .isCloseTo(1.75, within(1e-6));
    }

    @Test
    void aHastyPictureOfACrowdDropsDetailButKeepsItsForm() throws IOException {
        StringBuilder text = new StringBuilder();
        int side = 81;
        for (int i = 0; i < side * side; i++) {
            text.append(
                    "v %s %s %s\n".formatted(i % side / 40.0 - 1, Math.floorDiv(i, side) / 40.0 - 1, i % 2 / 100.0));
            text.append(i % side > 0 && i > side ? "f -1 -2 -83 -82\n" : "");
        }
        Files.writeString(folder.resolve("grid.obj"), text);
        Entity[] layers = new Entity[16];
        Arrays.setAll(
                layers, i -> Entity.of("e" + i, Transform3D.at(0, 0, -i), SQUARE.with(Model3D.SOURCE, "grid.obj")));
        camera = camera.withOrthographic(true);
        Frame frame = Frame.of(Scene.of(layers));
        Raster empty = draw();
        Raster hasty = draw(frame, true);

        assertThat(hasty.pixels()).isNotEqualTo(draw(frame, false).pixels());
        for (int i = 0; i < 80 * 80; i++) {
            assertThat(hasty.pixel(60 + i % 80, 60 + i / 80)).isNotEqualTo(empty.pixel(60 + i % 80, 60 + i / 80));
        }
    }
}
