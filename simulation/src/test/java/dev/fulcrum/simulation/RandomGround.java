package dev.fulcrum.simulation;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Colliders of many pieces for {@link RandomScenes}: tilemaps, heightfields, meshes and compounds. */
final class RandomGround {
    private static final int SIDE = 4;

    private RandomGround() {}

    static void add(Map<String, Object> components, SplittableRandom random, boolean solid, double size) {
        boolean trigger = random.nextInt(6) == 0;
        if (!solid) {
            components.put(
                    "Tilemap2D",
                    Map.of(
                            "cell_size",
                            List.of(size / 2, size / 2),
                            "tiles",
                            Stream.generate(() ->
                                            random.ints(SIDE, 0, 2).boxed().toList())
                                    .limit(SIDE)
                                    .toList()));
            components.put(
                    random.nextBoolean() ? "TilemapCollider2D" : "CompositeCollider2D", Map.of("is_trigger", trigger));
            return;
        }
        int kind = random.nextInt(3);
        if (kind == 0) {
            components.put(
                    "ModelCollider3D",
                    Map.of(
                            "is_trigger",
                            trigger,
                            "source",
                            Map.of(
                                    "shape",
                                    "compound",
                                    "parts",
                                    List.of(
                                            Map.of(
                                                    "id",
                                                    "head",
                                                    "shape",
                                                    "sphere",
                                                    "radius",
                                                    size / 2,
                                                    "offset",
                                                    List.of(0, size, 0)),
                                            Map.of(
                                                    "id", "shaft", "shape", "capsule", "radius", size / 8, "height",
                                                    2 * size),
                                            Map.of(
                                                    "id",
                                                    "foot",
                                                    "shape",
                                                    "box",
                                                    "size",
                                                    List.of(size, size / 4, size),
                                                    "offset",
                                                    List.of(0, -size, 0))))));
            return;
        }
        components.remove("Rigidbody3D");
        if (kind == 1) {
            components.put(
                    "HeightfieldCollider",
                    Map.of(
                            "is_trigger",
                            trigger,
                            "rows",
                            SIDE,
                            "cols",
                            SIDE,
                            "extent",
                            List.of(4 * size, size, 4 * size),
                            "holes",
                            random.nextBoolean() ? List.of() : List.of(List.of(1, 1, 1, 1)),
                            "heights",
                            random.doubles(SIDE * SIDE).boxed().toList()));
        } else {
            components.put(
                    "ModelCollider3D",
                    Map.of(
                            "is_trigger",
                            trigger,
                            "source",
                            Map.of(
                                    "shape",
                                    "triangle_mesh",
                                    "points",
                                    Stream.generate(() -> random.doubles(3, -2 * size, 2 * size)
                                                    .boxed()
                                                    .toList())
                                            .limit(5)
                                            .toList(),
                                    "triangles",
                                    List.of(List.of(0, 1, 2), List.of(2, 1, 3), List.of(2, 3, 4), List.of(0, 2, 4)))));
        }
    }
}
