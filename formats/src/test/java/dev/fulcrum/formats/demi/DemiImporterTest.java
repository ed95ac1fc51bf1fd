package dev.fulcrum.formats.demi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.formats.TestFiles;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DemiImporterTest extends ImportCase {
    private void readScene(String entities, String more) throws IOException {
        read("scenes/main.scene.json", "{'id': 'scene://main', 'entities': [" + entities + "]" + more + "}");
    }

    @Test
    void givesOurNamesTheirMeanings() throws IOException {
        readScene("""
                {'id': 'hero', 'components': {'Transform2D': {'rotation': 3.14159265358979}, 'Rigidbody2D': {},
                 'BoxCollider2D': {}, 'LuaScript': {}}}""", "");
        assertThat(scene.settings().get(Settings.GRAVITY).y()).isEqualTo(-18);
        assertThat(value("hero", Transform2D.TYPE, Transform2D.ROTATION)).isEqualTo(180);
        assertThat(value("hero", Rigidbody2D.TYPE, Rigidbody2D.BODY_TYPE)).isEqualTo(BodyType.DYNAMIC);
        assertThat(value("hero", Rigidbody2D.TYPE, Rigidbody.FIXED_ROTATION)).isTrue();
        assertThat(value("hero", BoxCollider2D.TYPE, Collider.FRICTION)).isEqualTo(0.2);
        assertRemark("left out", "hero", "LuaScript");
        assertThatThrownBy(() -> SceneFiles.load(folder.resolve("scenes/main.scene.json")))
                .hasMessageContaining("DemiEngine");
    }

    @Test
    void opensAProjectWithItsLayersPrefabsAndColliderAssets() throws IOException {
        write("prefabs/ball.prefab.json", """
                {'id': 'prefab://ball', 'entities': [{'id': 'body', 'components': {'Transform3D': {},
                 'Rigidbody3D': {'friction': 0.8, 'restitution': 0.3}, 'SphereCollider3D': {'layer': 'ball'}}}]}""");
        write("assets/hill.obj", TestFiles.PYRAMID_OBJ);
        write("assets/hill.asset.json", """
                {'id': 'asset://hill', 'source': 'hill.obj', 'size': [4, 1, 4], 'detail': 1,
                 'settings': {'model_import': {'meters_per_unit': 2}}}""");
        write("scenes/main.scene.json", """
                {'id': 'scene://main', 'entities': [
                  {'id': 'hill', 'components': {'Transform3D': {}, 'ModelCollider3D': {'asset': 'asset://hill', 'layer': 'land'}}},
                  {'id': 'rock', 'components': {'Transform3D': {}, 'Rigidbody3D': {}, 'ModelCollider3D': {'asset': 'asset://hill'}}}],
                 'instances': [{'id': 'one', 'prefab': 'prefab://ball',
                   'overrides': {'body': {'components': {'Rigidbody3D': {'mass': 5}}}}}]}""");
        read("demi.project.json", """
                {'main_scene': 'scene://main', 'scenes': [{'id': 'scene://main', 'path': 'scenes/main.scene.json'}],
                 'physics': {'layers': {'land': ['ball'], 'ball': ['land']}}}""");
        assertThat(value("one_body", Rigidbody3D.TYPE, Rigidbody.MASS)).isEqualTo(5);
        assertThat(value("one_body", SphereCollider3D.TYPE, Collider.FRICTION)).isEqualTo(0.8);
        assertThat(value("one_body", SphereCollider3D.TYPE, Collider.RESTITUTION))
                .isEqualTo(0.3);
        assertThat(scene.settings().get(Settings.DISABLED_LAYER_PAIRS))
                .containsExactly(List.of("ball", "ball"), List.of("land", "land"));
        assertThat(value("hill", ModelCollider3D.TYPE, ModelCollider3D.SOURCE).get(ColliderSource.POINTS))
                .contains(new Vec3(4, 0, 4));
        assertThat(value("rock", BoxCollider3D.TYPE, BoxCollider3D.SIZE)).isEqualTo(new Vec3(4, 1, 4));
    }

    @Test
    void turnsADistanceJointsAnchorsFromTheWorldsAxes() throws IOException {
        readScene("""
                {'id': 'a', 'components': {'Transform2D': {'rotation': 1.5707963267949}, 'Rigidbody2D': {}, 'BoxCollider2D': {},
                  'DistanceJoint2D': {'other_entity': 'b', 'anchor': [1, 0], 'length': 3}}},
                {'id': 'b', 'components': {'Transform2D': {'position': [4, 0]}, 'Rigidbody2D': {}, 'BoxCollider2D': {}}}""", "");
        assertThat(value("b", Joint2D.TYPE, Joint2D.OTHER_ANCHOR)).isEqualTo(new Vec2(0, -1));
        assertThat(value("b", Joint2D.TYPE, Joint.LENGTH)).isEqualTo(3);
    }

    @Test
    void buildsShapesAsTheEngineDoes() throws IOException {
        readScene("""
                {'id': 'box', 'components': {'Transform2D': {}, 'Rigidbody2D': {'bounciness': 0.9}, 'BoxCollider2D': {'restitution': 0.2, 'friction': -1}}},
                {'id': 'dart', 'components': {'Transform2D': {}, 'PolygonCollider2D': {'points': [[0, 0], [2, 1], [4, 0], [2, 3]]}}},
                {'id': 'pill', 'components': {'Transform2D': {}, 'CapsuleCollider2D': {'size': [1, 1]}}},
                {'id': 'tall', 'components': {'Transform3D': {'scale': [1, 2, 1]}, 'CapsuleCollider3D': {}}},
                {'id': 'both', 'components': {'Transform3D': {}, 'SphereCollider3D': {}, 'BoxCollider3D': {}}},
                {'id': 'bare', 'components': {'Transform3D': {}, 'Rigidbody3D': {}}}""", "");
        assertThat(value("box", BoxCollider2D.TYPE, Collider.RESTITUTION)).isEqualTo(0.2);
        assertThat(value("box", BoxCollider2D.TYPE, Collider.FRICTION)).isZero();
        assertCorners("dart", 0, 0, 4, 0, 2, 3);
        assertThat(value("pill", CapsuleCollider2D.TYPE, Collider2D.DENSITY)).isEqualTo(2);
        assertThat(value("tall", CapsuleCollider3D.TYPE, CapsuleCollider3D.RADIUS))
                .isEqualTo(0.25);
        assertThat(scene.entity("both").has(BoxCollider3D.TYPE)).isTrue();
        assertThat(value("bare", Rigidbody3D.TYPE, Rigidbody3D.BODY_TYPE)).isEqualTo(BodyType.STATIC);
    }

    @Test
    void reportsMisspeltKeys() throws IOException {
        readScene("{'id': 'a', 'enabeld': false, 'components': {'BoxCollider2D': {'sise': [2, 2]}}}", "");
        assertRemark("\"a\"", "enabeld", "\"enabled\"");
        assertRemark("\"a\"", "sise", "\"size\"");
    }

    @Test
    void refusesAPrefabThatContainsItself() throws IOException {
        write("demi.project.json", "{}");
        write("prefabs/loop.prefab.json", "{'instances': [{'id': 'again', 'prefab': 'prefab://loop'}]}");
        assertThatThrownBy(() -> readScene("", ", 'instances': [{'id': 'one', 'prefab': 'prefab://loop'}]"))
                .hasMessageContaining("contains itself");
    }
}
