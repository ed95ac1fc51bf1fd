package dev.fulcrum.formats.baked;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BakeTest {
    private static final double TURN = 2 * Math.PI;

    private static Bake bake(String entities) throws IOException {
        return new Bake(
                SceneFiles.read(("{entities: [" + entities + "]}").getBytes(UTF_8), "test"),
                new FileAssets(Path.of("")));
    }

    private static JsonNode baked(String entities) throws IOException {
        return new ObjectMapper().readTree(JsonWriter.line(bake(entities).whole()));
    }

    private static String at(JsonNode node, String pointer) {
        return node.at(pointer).toString().replace('"', '\'');
    }

    @Test
    void aBodyHasItsMassAndItsChildrensPiecesInItsOwnFrame() throws IOException {
        JsonNode body = baked("""
                {id: 'a', components: {Transform2D: {position: [5, 0], rotation: 90}, Rigidbody2D: {body_type: 'dynamic'},
                  BoxCollider2D: [{size: [2, 1], mask_bits: '0x00FF'}, {size: [2, 1], is_trigger: true}]}},
                {id: 'b', parent: 'a', components: {Transform2D: {position: [3, 0], rotation: 30}, BoxCollider2D: {size: [2, 1]}}}
                """).at("/world2d/bodies/0");
        assertThat(at(body, "/angle")).isEqualTo("90");
        assertThat(at(body, "/mass")).isEqualTo("4");
        assertThat(at(body, "/center_of_mass")).isEqualTo("[1.5,0]");
        assertThat(body.get("inertia").asDouble()).isCloseTo(4 * 5 / 12.0 + 4 * 2.25, within(1e-9));
        assertThat(at(body, "/colliders/0/filter/mask_bits")).isEqualTo("255");
        assertThat(at(body, "/colliders/1/component")).isEqualTo("'BoxCollider2D[1]'");
        assertThat(at(body, "/colliders/2/pieces/0"))
                .startsWith("{'shape':'box','position':[3,0],'angle':30,'size':[2,1],");
    }

    @Test
    void aSolidIsAPrimitiveOnlyWhereItIsExactlyOne() throws IOException {
        JsonNode bodies = baked("""
                {id: 'a', components: {Transform3D: {scale: [-2, 3, 2]}, CylinderCollider3D: {}}},
                {id: 'b', components: {Transform3D: {scale: [1, 1, 2]}, CylinderCollider3D: {}}},
                {id: 'c', components: {Transform3D: {scale: [2, 1, 1]}, CapsuleCollider3D: {}}},
                {id: 'd', components: {ModelCollider3D: {source: {shape: 'compound', parts: [
                  {id: 'p', shape: 'box', size: [1, 2, 3], offset: [1, 0, 0], rotation: [0, 180, 0]}]}}}}
                """).at("/world3d/bodies");
        assertThat(at(bodies, "/0/colliders/0/pieces/0")).contains("'cylinder'", "'radius':1,'height':3");
        assertThat(at(bodies, "/1/colliders/0/pieces/0/shape")).isEqualTo("'convex_hull'");
        assertThat(at(bodies, "/2/colliders/0/pieces/0")).contains("'capsule'", "'radius':1,'height':3");
        assertThat(at(bodies, "/3/colliders/0/pieces/0"))
                .isEqualTo("{'shape':'box','position':[1,0,0],'quaternion':[0,1,0,0],'size':[1,2,3],'id':'p'}");
    }

    @Test
    void aMirroredHeightfieldIsWrittenBackToFront() throws IOException {
        assertThat(at(baked("""
                {id: 'a', components: {Transform3D: {scale: [-1, 2, 1]},
                  HeightfieldCollider: {rows: 2, cols: 2, extent: [4, 1, 6], heights: [1, 2, 3, 4]}}}
                """), "/world3d/bodies/0/colliders/0/pieces/0"))
                .contains("'size':[4,6]", "'diagonal':'main'", "'heights':[4,2,8,6]");
    }

    @Test
    void holesAreBakedAsCellsAndMirroredWithTheGrid() throws IOException {
        assertThat(at(baked("""
                {id: 'a', components: {Transform3D: {scale: [-1, 1, 1]}, HeightfieldCollider: {
                  rows: 3, cols: 4, heights: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], holes: [[1, 0, 1, 2]]}}}
                """), "/world3d/bodies/0/colliders/0/pieces/0/holes"))
                .isEqualTo("[4,5]");
    }

    @Test
    void aJointsFramesCoincideWhereItReadsZero() throws IOException {
        JsonNode joints = baked("""
                {id: 'a', components: {Transform2D: {position: [1, 2], rotation: 30}, Rigidbody2D: {body_type: 'dynamic'},
                  Joint2D: [{reference_angle: 10}, {type: 'prismatic', axis: [0, 1], reference_translation: 2}, {type: 'weld', limits: [0, 1]}]}}
                """).at("/world2d/joints");
        assertThat(at(joints, "/0"))
                .contains(
                        "'frame_a':{'position':[1,2],'angle':0},'frame_b':{'position':[0,0],'angle':-10},'reading':20");
        assertThat(at(joints, "/1"))
                .contains(
                        "'id':'a/Joint2D[1]'",
                        "'frame_a':{'position':[0,3.732050808],'angle':120},'frame_b':{'position':[0,0],'angle':90},'reading':-2");
        assertThat(at(joints, "/2/limits")).isEqualTo("null");
    }

    @Test
    void aHingesSpringRefersToTheCentreIn2DAndToTheHingeIn3D() throws IOException {
        JsonNode baked = baked("""
                {id: 'a', components: {Rigidbody2D: {body_type: 'dynamic', auto_mass: false, mass: 6}, BoxCollider2D: {},
                  Joint2D: {anchor: [2, 0], spring_hertz: 1, spring_damping: 0.5}}},
                {id: 'b', components: {Rigidbody3D: {body_type: 'dynamic', mass: 6}, BoxCollider3D: {},
                  Joint3D: {type: 'hinge', axis: [0, 0, 1], anchor: [2, 0, 0], spring_hertz: 1}}}
                """);
        JsonNode flat = baked.at("/world2d/joints/0/spring/angular/0");
        assertThat(flat.get("stiffness").asDouble()).isCloseTo(TURN * TURN, within(1e-9));
        assertThat(flat.get("damping").asDouble()).isCloseTo(TURN, within(1e-9));
        assertThat(baked.at("/world3d/joints/0/spring/angular/0/mass").asDouble())
                .isCloseTo(25, within(1e-6));
    }

    @Test
    void propertiesStayAsWrittenAndWhatIsNotBakedIsListed() throws IOException {
        JsonNode baked = baked(
                "{id: 'a', tags: ['x'], properties: {odds: [1e-12, {b: null}]}, components: {Script: {code: ''}}}");
        assertThat(at(baked, "/entities/0")).contains("'tags':['x'],'properties':{'odds':[1.0E-12,{'b':null}]}");
        assertThat(at(baked, "/unbaked")).isEqualTo("[{'entity':'a','component':'Script'}]");
    }

    @Test
    void tilesAreListedOnceForEachFlip() throws IOException {
        JsonNode map = baked("""
                {id: 'a', components: {Tilemap2D: {tiles: [[2, 0], [2147483650, 2]],
                  tileset: {sheets: [{image: 't.png', columns: 2}], tiles: [{id: 2, frames: [[1, 0.5], [2, 0.25]]}]}}}}
                """).at("/tilemaps/0");
        assertThat(at(map, "/cells")).isEqualTo("[1,0,2,1]");
        assertThat(at(map, "/tiles/1/frames/1"))
                .contains("'source':[16,0,16,16],'corners':[[1,0],[0,0],[0,1],[1,1]]", "'seconds':0.25");
    }

    @Test
    void oneBodyIsBakedAsInTheWhole() throws IOException {
        String entities = "{id: 'a', components: {CircleCollider2D: {friction: 0.25}}}";
        Bake bake = bake(entities);
        assertThat(JsonWriter.line(bake.whole()))
                .contains(JsonWriter.line(bake.body(bake.model().bodies().get(0))), "\"friction\": 0.25");
    }

    @Test
    void artBeneathAStaticColliderIsOnItsBody() throws IOException {
        JsonNode models = baked("""
                {id: 'coin', components: {Transform3D: {position: [5, 0, 0], rotation: [0, 90, 0], scale: [2, 2, 2]},
                  SphereCollider3D: {is_trigger: true}}},
                {id: 'art', parent: 'coin', components: {Transform3D: {position: [1, 0, 0]}, Model3D: {source: 'a.glb'}}},
                {id: 'tree', components: {Transform3D: {position: [7, 0, 0]}, Model3D: {source: 'a.glb'}}}
                """).at("/models");
        assertThat(at(models, "/0"))
                .contains("'body':'coin','position':[2,0,0],'quaternion':[0,0,0,1],'scale':[2,2,2]");
        assertThat(at(models, "/1")).contains("'body':null,'position':[7,0,0]");
    }
}
