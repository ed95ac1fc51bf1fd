package dev.fulcrum.formats.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.TestFiles;
import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.formats.model.MeshBuilder;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.Combine;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.PairFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class GltfTest {
    /** A turned door of two parts on a hinge, a tapered post, and a trigger. */
    public static final String KHR = """
            {"asset": {"version": "2.0"}, "extensions": {
               "KHR_implicit_shapes": {"shapes": [{"type": "box", "box": {"size": [2, 1, 1]}}, {"type": "capsule", "capsule": {"height": 1, "radiusTop": 0.25, "radiusBottom": 0.25}},
                 {"type": "cylinder", "cylinder": {"radiusTop": 0}}]},
               "KHR_physics_rigid_bodies": {"physicsMaterials": [{"staticFriction": 0.9, "dynamicFriction": 0.3, "frictionCombine": "minimum"}],
                 "collisionFilters": [{"collisionSystems": ["doors"], "collideWithSystems": ["doors"]}, {"collisionSystems": ["doors"], "notCollideWithSystems": ["ghosts"]}],
                 "physicsJoints": [{"limits": [{"linearAxes": [0, 1, 2], "max": 0}, {"angularAxes": [0, 2], "min": 0, "max": 0}, {"angularAxes": [1], "min": 0, "max": 3.14159265}],
                   "drives": [{"type": "angular", "mode": "force", "axis": 1, "velocityTarget": 3.14159265, "damping": 1e6, "maxForce": 7}]}]}},
             "nodes": [
               {"name": "door", "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1, 2], "extensions": {"KHR_physics_rigid_bodies": {
                 "motion": {"mass": 5, "linearVelocity": [1, 0, 0]}, "collider": {"geometry": {"shape": 0}, "physicsMaterial": 0, "collisionFilter": 0}}}},
               {"name": "handle", "translation": [1, 0, 0], "scale": [-2, 2, 2], "extensions": {"KHR_physics_rigid_bodies": {"collider": {"geometry": {"shape": 1}, "collisionFilter": 1}}}},
               {"name": "pin"},
               {"name": "post", "extensions": {"KHR_physics_rigid_bodies": {"collider": {"geometry": {"shape": 2}}, "joint": {"connectedNode": 2, "joint": 0}}}},
               {"name": "zone", "scale": [1, 3, 1], "extensions": {"KHR_physics_rigid_bodies": {"trigger": {"geometry": {"shape": 0}}}}}]}""";

    private static final String OURS = """
            {settings: {layers: ['ground', 'props'], disabled_layer_pairs: [['props', 'props']]}, entities: [
              {id: 'floor', components: {Transform3D: {position: [0, -1, 0], scale: [10, 1, 10]}, BoxCollider3D: {friction: 0.9, friction_combine: 'maximum'}}},
              {id: 'hill', components: {Transform3D: {scale: [-1, 1, 1]}, HeightfieldCollider: {extent: [4, 1, 4], heights: [0, 0, 0, 1]}}},
              {id: 'arm', layer: 'props', components: {Transform3D: {position: [1, 2, 3], rotation: [10, 20, 30]}, CapsuleCollider3D: {radius: 0.2, height: 1.5, offset: [0, 1, 0], restitution: 0.4},
                Rigidbody3D: {body_type: 'dynamic', mass: 3, velocity: [1, 2, 0], angular_velocity: [0, 90, 0], center_of_mass: [0, 0.1, 0], linear_damping: 1, fixed_rotation: true},
                Joint3D: {type: 'hinge', other: 'floor', anchor: [0, 0.5, 0], axis: [0, 0, 1], limits: [-10, 45], motor_speed: 30, max_motor_force: 5}}},
              {id: 'sled', layer: 'props', components: {Transform3D: {position: [4, 2, 0]}, Rigidbody3D: {body_type: 'dynamic', mass: 1}, ConvexCollider3D: {},
                Joint3D: [{type: 'slider', other: 'arm', anchor: [0, 0, 0], axis: [0, 1, 0], limits: [-1, 2], spring_hertz: 2, spring_damping: 0.5, collide_connected: true},
                  {type: 'distance', anchor: [0, 0, 0], axis: [1, 0, 0], other_anchor: [4, 5, 0], limits: [1, 3]}, {type: 'ball', anchor: [1, 0, 0], axis: [0, 1, 0], cone_angle: 25}]}},
              {id: 'aura', parent: 'sled', components: {Transform3D: {position: [0, 1, 0]}, SphereCollider3D: {radius: 2, is_trigger: true}}},
              {id: 'flat', components: {BoxCollider2D: {}}}]}""";

    @TempDir
    Path folder;

    private Imported read(String gltf) throws IOException {
        return Formats.read(TestFiles.write(folder.resolve("a.json"), gltf), Options.DEFAULT);
    }

    @Test
    void aKhrFileKeepsItsMeaning() throws IOException {
        Imported imported = read(KHR);
        Scene scene = imported.loaded().scene();
        assertThat(imported.loaded().problems()).isEmpty();
        Entity door = scene.entity("door");
        Component collider = door.find(ModelCollider3D.TYPE);
        assertThat(door.rigidbody().get(Rigidbody3D.VELOCITY)).isEqualTo(new Vec3(0, 0, -1));
        Component handle =
                collider.get(ModelCollider3D.SOURCE).get(ColliderSource.PARTS).get(1);
        assertThat(handle.encode())
                .containsEntry("id", "handle")
                .containsEntry("radius", 0.5)
                .containsEntry("height", 3.0)
                .containsEntry("offset", List.of(1.0, 0.0, 0.0));
        assertThat(collider.encode())
                .containsEntry("friction", 0.3)
                .containsEntry("friction_combine", "minimum")
                .containsEntry("layer", "doors");
        assertThat(filter(scene, door.id()).mask())
                .isEqualTo(~(1 << scene.settings().get(Settings.LAYERS).indexOf("ghosts")));
        assertThat(door.find(Joint3D.TYPE).encode())
                .containsEntry("type", "hinge")
                .containsEntry("other", "post")
                .containsEntry("axis", List.of(0.0, 1.0, 0.0))
                .containsEntry("limits", List.of(-90.0, 90.0))
                .containsEntry("motor_speed", 180.0)
                .containsEntry("max_motor_force", 7.0);
        assertThat(scene.entity("zone").find(BoxCollider3D.TYPE).encode())
                .containsEntry("size", List.of(2.0, 3.0, 1.0))
                .containsEntry("is_trigger", true);
        assertThat(String.join("\n", imported.report().lines(true)))
                .contains("\"post\": A tapered", "\"door\": Static friction", "\"door\": The parts of a compound");
    }

    @Test
    void aJointSeenFromTheMovingSideTurnsTheOtherWay() throws IOException {
        String swapped = KHR.replace(", \"joint\": {\"connectedNode\": 2, \"joint\": 0}", "")
                .replace(
                        "{\"name\": \"pin\"}",
                        "{\"extensions\": {\"KHR_physics_rigid_bodies\": {\"joint\": {\"connectedNode\": 3, \"joint\": 0}}}}");
        assertThat(read(swapped)
                        .loaded()
                        .scene()
                        .entity("door")
                        .find(Joint3D.TYPE)
                        .encode())
                .containsEntry("axis", List.of(0.0, -1.0, 0.0))
                .containsEntry("limits", List.of(90.0, 270.0));
    }

    @Test
    void aSpringRestsAtItsTargetAndTheLimitsStayPut() throws IOException {
        String sprung = KHR.replace(
                "\"velocityTarget\": 3.14159265, \"damping\": 1e6, \"maxForce\": 7",
                "\"positionTarget\": 2.0943951, \"stiffness\": 10");
        assertThat(read(sprung)
                        .loaded()
                        .scene()
                        .entity("door")
                        .find(Joint3D.TYPE)
                        .encode())
                .containsEntry("reference_angle", 120.0)
                .containsEntry("spring_stiffness", 10.0)
                .containsEntry("limits", List.of(-120.0, 60.0));
    }

    @Test
    void aDriveThatIsNoMotorOrSpringKeepsItsNumbersOnSixAxes() throws IOException {
        Imported imported = read(KHR.replace("1e6", "9"));
        Component joint = imported.loaded().scene().entity("door").find(Joint3D.TYPE);
        assertThat(joint.encode())
                .containsEntry("type", "six_dof")
                .containsEntry("reference_rotation", List.of(0.0, 0.0, 0.0))
                .containsEntry(
                        "angular_y",
                        Map.of(
                                "motion",
                                "limited",
                                "limits",
                                List.of(0.0, 180.0),
                                "damping",
                                9.0,
                                "target_speed",
                                180.0,
                                "max_force",
                                7.0));
        assertThat(imported.report().lines(true)).noneMatch(line -> line.contains("drive") || line.contains("joint"));
    }

    @Test
    void aMisspeltKeyIsReportedAndAChoiceMayBeInAnyCase() throws IOException {
        Imported imported = read(KHR.replace("\"mass\": 5", "\"mas\": 5, \"type\": \"Kinematic\"")
                .replace("\"type\": \"box\"", "\"type\": \"Box\""));
        assertThat(imported.report().lines(true))
                .anyMatch(line -> line.contains("\"door\": The unknown key \"mas\"") && line.contains("\"mass\""));
        assertThat(Rigidbody.type(imported.loaded().scene().entity("door").rigidbody()))
                .isEqualTo(BodyType.KINEMATIC);
        assertThat(imported.loaded()
                        .scene()
                        .entity("zone")
                        .find(BoxCollider3D.TYPE)
                        .get(BoxCollider3D.SIZE))
                .isEqualTo(new Vec3(2, 3, 1));
    }

    @Test
    void aMistypedSystemOrDriveIsNamed() throws IOException {
        assertThat(read(KHR.replace("ghosts", "Doors ")).report().lines(true))
                .anyMatch(line -> line.contains("\"doors\" and \"Doors \""));
        assertThatThrownBy(() -> read(KHR.replace("\"angular\"", "\"angular.\"")))
                .hasMessageContaining("drives[0].type");
    }

    @Test
    void aJointBetweenStaticCollidersIsReported() throws IOException {
        assertThat(read(KHR.replace("\"connectedNode\": 2", "\"connectedNode\": 4"))
                        .report()
                        .lines(true))
                .anyMatch(line -> line.contains("does not join a moving body"));
    }

    @Test
    void frictionsAreAveragedWhereNoModeIsGiven() throws IOException {
        Scene scene = read(KHR.replace(", \"frictionCombine\": \"minimum\"", ""))
                .loaded()
                .scene();
        assertThat(ColliderParts.colliderOf(scene.entity("door")).find(Collider.FRICTION_COMBINE))
                .isEqualTo(Combine.AVERAGE);
    }

    @Test
    void bothKhrDialectsAndOmiNameAMesh() throws IOException {
        String omiShapes =
                "\"extensions\": {\"OMI_physics_shape\": {\"shapes\": [{\"type\": \"trimesh\", \"trimesh\": {\"mesh\": 0}}]}}, \"scene\": 0";
        for (String physics : List.of(
                "\"KHR_physics_rigid_bodies\": {\"collider\": {\"geometry\": {\"node\": 0}}}",
                "\"KHR_physics_rigid_bodies\": {\"collider\": {\"geometry\": {\"mesh\": 0}}}",
                "\"OMI_physics_body\": {\"collider\": {\"shape\": 0}}",
                "")) {
            Scene scene = read(TestFiles.triangleGltf(null)
                            .replace("\"scene\": 0", omiShapes)
                            .replace(
                                    "\"translation\"",
                                    "\"extensions\": {" + physics + "}, \"scale\": [2, 2, 2], \"translation\""))
                    .loaded()
                    .scene();
            Entity entity = scene.entities().get(0);
            assertThat(scene.worldPose(entity).position()).isEqualTo(new Vec3(10, 0, 0));
            assertThat(entity.find(ModelCollider3D.TYPE)
                            .get(ModelCollider3D.SOURCE)
                            .get(ColliderSource.POINTS))
                    .containsExactly(Vec3.ZERO, new Vec3(2, 0, 0), new Vec3(0, 2, 0));
        }
    }

    @Test
    void brokenFilesAreRefusedByPlace() {
        assertThatThrownBy(() -> read(
                        TestFiles.triangleGltf(null).replace("\"POSITION\": 0}", "\"POSITION\": 0}, \"mode\": []")))
                .hasMessageContainingAll("a.json", "meshes.primitives.mode");
        assertThatThrownBy(() -> read(KHR.replace("\"shape\": 2", "\"shape\": 9")))
                .hasMessageContainingAll("a.json", "nodes[3]", "shapes[9]");
        assertThatThrownBy(() -> read(KHR.replace("{\"name\": \"pin\"}", "{\"children\": [0]}")))
                .hasMessageContaining("its own ancestor");
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "glb-omi"})
    void exportThenImportKeepsGeometryMaterialsFiltersAndJoints(String format) throws IOException {
        Scene before = SceneFiles.read(OURS.getBytes(UTF_8), "ours");
        Path file = folder.resolve("out.glb");
        Report report = Formats.write(Formats.exporter(format), before, new FileAssets(folder), file, Options.DEFAULT);
        assertThat(String.join("\n", report.lines(true)))
                .contains("\"flat\": A 2D entity", "\"arm\": The field linear_damping", "\"hill\": A heightfield");
        LoadedScene loaded = Formats.read(file, Options.DEFAULT).loaded();
        Scene after = loaded.scene();
        assertThat(loaded.problems()).isEmpty();
        assertThat(after.entities()).extracting(Entity::id).containsExactly("floor", "hill", "arm", "sled", "aura");
        assertThat(after.entity("aura").parent()).isEqualTo("sled");
        assertThat(after.entity("floor").find(BoxCollider3D.TYPE).encode())
                .containsEntry("size", List.of(10.0, 1.0, 10.0))
                .containsEntry("friction", 0.9)
                .containsEntry("friction_combine", "maximum");
        assertThat(after.entity("arm").find(CapsuleCollider3D.TYPE).encode())
                .containsAllEntriesOf(
                        before.entity("arm").find(CapsuleCollider3D.TYPE).encode());
        assertThat(after.entity("sled").find(ConvexCollider3D.TYPE).get(ConvexCollider3D.POINTS))
                .containsExactlyInAnyOrderElementsOf(ConvexCollider3D.POINTS.defaultValue());
        assertThat(after.entity("arm").rigidbody())
                .isEqualTo(before.entity("arm").rigidbody().without(Rigidbody.LINEAR_DAMPING));
        for (String id : List.of("arm", "sled")) {
            assertThat(after.entity(id).localPose()).isEqualTo(before.entity(id).localPose());
            assertThat(after.entity(id).all(Joint3D.TYPE))
                    .containsExactlyInAnyOrderElementsOf(before.entity(id).all(Joint3D.TYPE));
        }
        Component hill = after.entity("hill").find(ModelCollider3D.TYPE).get(ModelCollider3D.SOURCE);
        assertThat(hill.get(ColliderSource.POINTS)).contains(new Vec3(-2, 1, 2));
        assertThat(MeshBuilder.areaNormal(Mesh.fromVec3(hill.get(ColliderSource.TRIANGLES).get(0).stream()
                                .map(hill.get(ColliderSource.POINTS)::get)
                                .toList()))
                        .y)
                .isPositive();
        assertThat(ColliderParts.colliderOf(after.entity("arm")).isSet(Collider.FRICTION_COMBINE))
                .isFalse();
        assertThat(meets(after, "arm", "sled")).isFalse();
        assertThat(meets(after, "arm", "floor")).isTrue();
    }

    @Test
    void aJointToAStaticBodyStaysOnItsChildCollider() throws IOException {
        Scene scene = SceneFiles.read("""
     {entities: [{id: 'rail', components: {Rigidbody3D: {}}}, {id: 'bar', parent: 'rail', components: {BoxCollider3D: {}}},
       {id: 'bead', components: {Rigidbody3D: {body_type: 'dynamic'}, SphereCollider3D: {}, Joint3D: {type: 'slider', other: 'rail'}}}]}""".getBytes(UTF_8), "rail");
        Path file = folder.resolve("out.glb");
        Formats.write(Formats.exporter("glb"), scene, new FileAssets(folder), file, Options.DEFAULT);
        assertThat(Formats.read(file, Options.DEFAULT)
                        .loaded()
                        .scene()
                        .entity("bead")
                        .find(Joint3D.TYPE)
                        .get(Joint.OTHER))
                .isEqualTo("bar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "glb-omi"})
    void aJointOnAnEmptyChildGoesToItsBody(String format) throws IOException {
        Scene scene = SceneFiles.read("""
                {entities: [{id: 'lamp', components: {Rigidbody3D: {body_type: 'dynamic'}, BoxCollider3D: {}}},
                  {id: 'hook', parent: 'lamp', components: {Transform3D: {position: [0, 1, 0]}, Joint3D: {type: 'ball'}}}]}""".getBytes(UTF_8), "lamp");
        Path file = folder.resolve("out.glb");
        Formats.write(Formats.exporter(format), scene, new FileAssets(folder), file, Options.DEFAULT);
        assertThat(Formats.read(file, Options.DEFAULT)
                        .loaded()
                        .scene()
                        .entity("lamp")
                        .find(Joint3D.TYPE)
                        .encode())
                .containsEntry("type", "ball")
                .containsEntry("anchor", List.of(0.0, 1.0, 0.0));
    }

    private static boolean meets(Scene scene, String first, String second) {
        return (filter(scene, first).mask() & filter(scene, second).category()) != 0;
    }

    private static Filter filter(Scene scene, String id) {
        return new PairFilter(scene.settings())
                .filter(scene, scene.entity(id), ColliderParts.colliderOf(scene.entity(id)));
    }
}
