package dev.fulcrum.formats.gltf;

import static dev.fulcrum.formats.gltf.GlbBuilder.object;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;

/** Puts a collider's geometry, material and filter on glTF nodes. Each node also shows its shape, unless a model stands for it. */
final class ShapeWriter {
    private static final List<Double> STATIC = List.of(0.45, 0.47, 0.5, 1.0);
    private static final List<Double> MOVING = List.of(0.1, 0.4, 0.85, 1.0);
    private static final List<Double> TRIGGER = List.of(0.1, 0.7, 0.3, 0.3);

    private final GlbBuilder glb;
    private final boolean omi;
    private final MaterialWriter materials;
    private final Map<List<?>, Integer> meshes = new HashMap<>();
    private final FilterWriter filters;
    private final Set<String> dressed;

    ShapeWriter(PhysicsModel model, GlbBuilder glb, boolean omi, Set<String> dressed, Report report) {
        this.dressed = dressed;
        this.glb = glb;
        this.omi = omi;
        List<ColliderDef> colliders = model.scene().entities().stream()
                .filter(entity -> entity.dimension() == Dimension.THREE_D)
                .flatMap(entity -> model.colliders(entity).stream())
                .filter(collider -> collider.filter().enabled())
                .toList();
        materials = new MaterialWriter(colliders, report);
        filters = new FilterWriter(model, colliders, report);
    }

    /** {@code index} is the node's own. */
    void putPart(Map<String, Object> node, int index, ColliderDef collider, Component part) {
        List<Double> colour = colour(collider);
        Component bare =
                part.without(ColliderPart.ID).without(ColliderPart.OFFSET).without(ColliderPart.ROTATION);
        IntSupplier mesh = () -> meshes.computeIfAbsent(List.of(bare, colour), key -> {
            Mesh surface = Solids.surface(part);
            if (surface == null) {
                throw new BadValueException(
                        "The collider of \"" + collider.entity().id() + "\" is too thin to have a mesh.",
                        "Make it at least a millimetre thick.");
            }
            return glb.addMesh(surface, colour);
        });
        double radius = part.get(ColliderPart.RADIUS);
        double height = ColliderPart.height(part);
        put(
                node,
                collider,
                mesh,
                switch (part.get(ColliderPart.SHAPE)) {
                    case CONVEX_HULL -> meshGeometry(index, collider, mesh.getAsInt(), true);
                    case BOX -> shape("box", object("size", part.get(ColliderPart.SIZE)));
                    case SPHERE -> shape("sphere", object("radius", radius));
                    // Godot reads the single radius of an earlier OMI draft.
                    case CYLINDER ->
                        shape(
                                "cylinder",
                                object(
                                        "height",
                                        height,
                                        "radiusBottom",
                                        radius,
                                        "radiusTop",
                                        radius,
                                        "radius",
                                        omi ? radius : null));
                    case CAPSULE ->
                        Tidy.round(height - 2 * radius) <= 0
                                ? shape("sphere", object("radius", radius))
                                : shape(
                                        "capsule",
                                        object(
                                                "height",
                                                Tidy.round(height - 2 * radius),
                                                "radiusBottom",
                                                radius,
                                                "radiusTop",
                                                radius));
                });
    }

    void putTriangles(Map<String, Object> node, int index, ColliderDef collider, Mesh triangles) {
        int mesh = glb.addMesh(triangles, colour(collider));
        put(node, collider, () -> mesh, meshGeometry(index, collider, mesh, false));
    }

    private boolean shows(ColliderDef collider) {
        return !dressed.contains(collider.entity().id());
    }

    private List<Double> colour(ColliderDef collider) {
        Component body = collider.entity().rigidbody();
        return collider.isTrigger()
                ? TRIGGER
                : body == null || Rigidbody.type(body) == BodyType.STATIC ? STATIC : MOVING;
    }

    /** KHR's drafts name the mesh by its node or by itself; a reader of either finds its own. A hidden one's node is in no scene. */
    private Map<String, Object> meshGeometry(int node, ColliderDef collider, int mesh, boolean convex) {
        return omi
                ? shape(convex ? "convex" : "trimesh", object("mesh", mesh))
                : object(
                        "node",
                        shows(collider) ? node : glb.share("nodes", object("mesh", mesh)),
                        "mesh",
                        mesh,
                        "convexHull",
                        convex);
    }

    private Map<String, Object> shape(String type, Map<String, Object> fields) {
        return object(
                "shape",
                glb.share(
                        omi ? GltfFile.OMI_SHAPES : GltfFile.KHR_SHAPES, "shapes", object("type", type, type, fields)));
    }

    private void put(Map<String, Object> node, ColliderDef collider, IntSupplier mesh, Map<String, Object> geometry) {
        String extension = omi ? GltfFile.OMI : GltfFile.KHR;
        boolean trigger = collider.isTrigger();
        Map<String, Object> user = omi ? geometry : object("geometry", geometry);
        if (!trigger) {
            user.put("physicsMaterial", glb.share(extension, "physicsMaterials", materials.json(collider.material())));
        }
        user.put("collisionFilter", glb.share(extension, "collisionFilters", filters.json(collider.filter())));
        if (shows(collider)) {
            node.put("mesh", mesh.getAsInt());
        }
        glb.extension(node, extension).put(trigger ? "trigger" : "collider", user);
    }
}
