package dev.fulcrum.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.move.FileMove;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FittingCommandsTest extends CommandFixture {
    private static final String TALLER = MODEL.replace("v 0 1 0", "v 0 3 0");

    private Component collider(String scene, String id) throws IOException {
        return ColliderParts.colliderOf(
                SceneFiles.load(folder.resolve(scene)).scene().entity(id));
    }

    @Test
    void eachModelGetsAPrefabAndWhatWasAuthoredIsKept() throws IOException {
        write("a.obj", MODEL);
        write("b.obj", TALLER);
        write("c.obj", MODEL);
        write("c.scene.json", "{entities: [{id: 'level'}]}");
        write("d.obj", "nonsense");
        assertThat(fulcrum("asset generate @c.obj @d.obj @a.obj @b.obj --method box"))
                .isEqualTo(Cli.BAD_INPUT);
        // The far corner of the unit cube is 2/sqrt(3) from the tetrahedron's face.
        assertThat(said)
                .contains("not a prefab of c.obj", "d.obj", "sticks out by up to 1.15 m, and falls short nowhere");
        assertThat(read("c.scene.json")).isEqualTo("{entities: [{id: 'level'}]}");
        assertThat(collider("b.scene.json", "b").get(BoxCollider3D.SIZE)).isEqualTo(new Vec3(1, 3, 1));
        assertThat(read("a.scene.json")).contains("\"source\": \"a.obj\"", "\"format_version\": 2");

        write("a.scene.json", "// mine\n" + read("a.scene.json").replace("\"size\"", "\"friction\": 0.9, \"size\""));
        succeeds("asset generate @a.obj --max-points 4");
        assertThat(collider("a.scene.json", "a").get(ConvexCollider3D.POINTS)).hasSize(4);
        assertThat(read("a.scene.json")).contains("// mine", "\"friction\": 0.9");

        write("b.scene.json", read("b.scene.json").replace("[1, 3, 1]", "[1, 2, 1]"));
        refuses("asset generate @b.obj --method free-box", "edited by hand");
        succeeds("asset generate @b.obj --method sphere --replace");
        assertThat(collider("b.scene.json", "b").is(SphereCollider3D.TYPE)).isTrue();
    }

    @Test
    void aChangedModelIsStaleUntilItIsRefitted() throws IOException {
        write("rock.obj", MODEL);
        succeeds("asset generate @rock.obj --method box");
        succeeds("asset generate @rock.obj -o @rock.collider.json --method hull");
        succeeds("asset import @rock.collider.json");
        String level =
                "{format_version: 2, entities: [{id: 'one', instance: 'rock.scene.json', components: {Transform3D: {}}},"
                        + " {id: 'two', components: {Transform3D: {position: [9, 0, 0]}, ModelCollider3D: {asset: 'asset://colliders/rock'}}}]}";
        write("level.scene.json", level);
        write("rock.obj", "# a comment changes no triangle\n" + MODEL);
        succeeds("asset list --project @.");

        write("rock.obj", TALLER);
        succeeds("check @level.scene.json");
        assertThat(said).contains("\"one:rock\"", "Refit rock.scene.json", "\"two\"", "Refit rock.collider.json");
        assertThat(fulcrum("asset list --project @.")).isEqualTo(Cli.CHECK_FAILED);

        succeeds("asset refit @level.scene.json");
        assertThat(read("level.scene.json")).isEqualTo(level);
        assertThat(collider("level.scene.json", "one:rock")
                        .get(BoxCollider3D.SIZE)
                        .y())
                .isEqualTo(3);
        assertThat(read("rock.collider.json")).contains("[0, 3, 0]");
        succeeds("check @level.scene.json");
        assertThat(said).doesNotContain("stale");
        succeeds("asset list --project @.");

        FileMove.plan(folder, Map.of(folder.resolve("rock.obj"), folder.resolve("art/stone.obj")))
                .apply();
        assertThat(read("rock.collider.json")).contains("\"model\": \"art/stone.obj\"");
        succeeds("asset refit @rock.collider.json");

        write("rock.collider.json", read("rock.collider.json").replace("[0, 3, 0]", "[0, 2, 0]"));
        refuses("asset refit @rock.collider.json", "edited by hand");
    }

    @Test
    void anEntityIsRefittedToItsChildrensArtAndAPartKeepsItsName() throws IOException {
        write("rock.obj", MODEL);
        write("a.scene.json", """
                {format_version: 2, entities: [
                  {id: 'pile', components: {Transform3D: {scale: [2, 2, 2]}}},
                  {id: 'top', parent: 'pile', components: {Transform3D: {position: [0, 4, 0]}, Model3D: {source: 'rock.obj'}}},
                  {id: 'tool', components: {ModelCollider3D: {offset: [1, 0, 0], source: {shape: 'compound', parts: [
                    {id: 'grip', shape: 'box'}, {id: 'head', shape: 'box', size: [2, 2, 1], offset: [0, 5, 0]}]}}}}]}
                """);
        succeeds("asset refit @a.scene.json --entity pile --method box");
        assertThat(collider("a.scene.json", "pile").get(Collider3D.OFFSET)).isEqualTo(new Vec3(0.5, 4.5, 0.5));
        refuses("asset refit @a.scene.json --entity tool --part head --method sphere", "by hand", "--replace");
        succeeds("asset refit @a.scene.json --entity tool --part head --method sphere --replace");
        Component head =
                Compounds.parts(collider("a.scene.json", "tool"), Assets.NONE).get(1);
        assertThat(List.of(head.get(ColliderPart.ID), head.get(ColliderPart.RADIUS), head.get(ColliderPart.OFFSET)))
                .containsExactly("head", 1.5, new Vec3(0, 5, 0));

        refuses("asset refit @a.scene.json --entity tool --part hed", "no part", "[grip, head]");
        refuses("asset refit @a.scene.json --entity top --part head", "no part", "Name no part");
        refuses("asset refit @a.scene.json --entity pil", "pile");
        refuses("asset generate @rock.obj --max-points 3", "4 to 256");
        refuses("asset generate @rock.obj --method cone", "free-box");
        refuses("asset generate @rock.obj @rock.obj -o @x.scene.json", "Name a folder");
    }
}
