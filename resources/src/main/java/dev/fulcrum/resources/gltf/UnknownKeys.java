package dev.fulcrum.resources.gltf;

import dev.fulcrum.resources.convert.Report;
import dev.fulcrum.scene.codec.Wording;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reports the keys of nodes and of the physics extensions that no version of them has, such as misspelt ones. */
final class UnknownKeys {
    private static final List<String> OF_ANYTHING = List.of("name", "extensions", "extras");
    private static final List<String> OF_A_NODE =
            List.of("camera", "children", "matrix", "mesh", "rotation", "scale", "skin", "translation", "weights");
    private static final List<String> OF_PHYSICS = List.of("""
            motion collider trigger joint type isKinematic mass centerOfMass inertiaDiagonal inertiaOrientation
            linearVelocity angularVelocity gravityFactor geometry shape node nodes mesh convexHull isTrigger
            physicsMaterial collisionFilter connectedNode enableCollision
            box sphere capsule cylinder plane convex hull trimesh size sizeX sizeZ doubleSided radius radiusBottom radiusTop height
            staticFriction dynamicFriction restitution frictionCombine restitutionCombine
            collisionSystems collideWithSystems notCollideWithSystems
            limits drives linearAxes angularAxes min max stiffness damping mode axis maxForce positionTarget velocityTarget""".split("\\s+"));

    private UnknownKeys() {}

    /** {@code ids} names the entities that nodes became. */
    static void report(GltfFile file, Map<GltfFile.Node, String> ids, Report report) {
        for (GltfFile.Node node : file.sceneNodes()) {
            String id = ids.getOrDefault(node, "");
            keys(node.json).forEach(key -> note(key, OF_A_NODE, id, report));
            Stream.of(node.physics(), node.joint()).forEach(value -> search(value, id, report));
        }
        Stream.of(
                        file.shapes(true),
                        file.shapes(false),
                        file.table("physicsMaterials"),
                        file.table("collisionFilters"),
                        file.table("physicsJoints"))
                .forEach(table -> search(table, "", report));
    }

    private static void search(Value value, String id, Report report) {
        if (value.plain() instanceof List) {
            value.items().forEach(item -> search(item, id, report));
        }
        for (String key : keys(value)) {
            note(key, OF_PHYSICS, id, report);
            if (OF_PHYSICS.contains(key)) {
                search(value.get(key), id, report);
            }
        }
    }

    private static List<String> keys(Value value) {
        return value.plain() instanceof Map<?, ?> map
                ? map.keySet().stream()
                        .map(String::valueOf)
                        .filter(key -> !OF_ANYTHING.contains(key))
                        .toList()
                : List.of();
    }

    private static void note(String key, List<String> known, String id, Report report) {
        if (!known.contains(key)) {
            report.leftOut(id, ("The unknown key \"" + key + "\". " + Wording.suggestion(key, known)).strip());
        }
    }
}
