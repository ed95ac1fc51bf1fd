package dev.fulcrum.formats.gltf;

import dev.fulcrum.formats.common.Vocabulary;
import dev.fulcrum.formats.convert.Report;
import java.util.Map;
import java.util.stream.Stream;

/** Reports the keys of nodes and of the physics extensions that no version of them has. */
final class UnknownKeys {
    private static final String OF_ANYTHING = "name extensions extras";
    private static final Vocabulary OF_A_NODE =
            new Vocabulary("camera children matrix mesh rotation scale skin translation weights", OF_ANYTHING);
    private static final Vocabulary OF_PHYSICS = new Vocabulary("""
            motion collider trigger joint type isKinematic mass centerOfMass inertiaDiagonal inertiaOrientation
            linearVelocity angularVelocity gravityFactor geometry shape node nodes mesh convexHull isTrigger
            physicsMaterial collisionFilter connectedNode enableCollision box sphere capsule cylinder plane convex hull
            trimesh size sizeX sizeZ doubleSided radius radiusBottom radiusTop height staticFriction dynamicFriction
            restitution frictionCombine restitutionCombine collisionSystems collideWithSystems notCollideWithSystems
            limits drives linearAxes angularAxes min max stiffness damping mode axis maxForce positionTarget
            velocityTarget""", OF_ANYTHING);

    private UnknownKeys() {}

    /** {@code ids} names the entities that nodes became. */
    static void report(GltfFile file, Map<GltfFile.Node, String> ids, Report report) {
        for (GltfFile.Node node : file.sceneNodes()) {
            String id = ids.getOrDefault(node, "");
            OF_A_NODE.check(node.json.plain(), id, report);
            Stream.of(node.physics(), node.joint()).forEach(value -> OF_PHYSICS.check(value.plain(), id, report));
        }
        Stream.of(
                        file.shapes(true),
                        file.shapes(false),
                        file.table("physicsMaterials"),
                        file.table("collisionFilters"),
                        file.table("physicsJoints"))
                .forEach(table -> OF_PHYSICS.check(table.plain(), "", report));
    }
}
