package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.viewport.mesh.Meshes;
import dev.fulcrum.viewport.mesh.Model;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Makes the pieces of 3D colliders. Hulls and meshes are built once, however many entities share them. */
final class Solids {
    private static final int MOST_MODELS = 4096;

    /** Keyed by a list of points, a mesh's source, or a capsule's proportion. */
    private final Map<Object, Model> models = new HashMap<>();
    /** Spares hashing a large mesh for each entity that uses it. */
    private final IdentityHashMap<Object, Model> modelsByIdentity = new IdentityHashMap<>();

    /** @throws BadValueException if the collider's file cannot be read */
    List<Solid> of(Component collider, Vec3 scale, Assets assets) {
        Vec3 offset = collider.get(Collider3D.OFFSET);
        List<Component> parts = ColliderParts.of(collider, assets);
        if (!parts.isEmpty()) {
            return parts.stream().map(part -> part(part, scale, offset)).toList();
        }
        Component source = ModelCollider3D.source(collider, assets);
        if (source.get(ColliderSource.SHAPE) != ColliderSource.Shape.TRIANGLE_MESH) {
            return List.of();
        }
        Model mesh = shared(
                source,
                () -> Model.of(Meshes.of(source.get(ColliderSource.POINTS), source.get(ColliderSource.TRIANGLES))));
        return List.of(new Placer(scale, offset, Vec3.ZERO).stretched(mesh, Vec3.ONE));
    }

    private Solid part(Component part, Vec3 scale, Vec3 offset) {
        Placer placer = new Placer(scale, offset.plus(part.get(ColliderPart.OFFSET)), part.get(ColliderPart.ROTATION));
        double radius = part.get(ColliderPart.RADIUS);
        return switch (part.get(ColliderPart.SHAPE)) {
            case CONVEX_HULL -> placer.hull(part.get(ColliderPart.POINTS));
            case BOX -> placer.box(part.get(ColliderPart.SIZE));
            case SPHERE -> placer.capsule(radius, 0);
            case CAPSULE -> placer.capsule(radius, ColliderPart.height(part));
            case CYLINDER -> placer.cylinder(radius, ColliderPart.height(part));
        };
    }

    private Model shared(Object key, Supplier<Model> maker) {
        if (modelsByIdentity.size() > MOST_MODELS) {
            models.clear();
            modelsByIdentity.clear();
        }
        return modelsByIdentity.computeIfAbsent(key, same -> models.computeIfAbsent(key, equal -> maker.get()));
    }

    /** Puts a shape in its entity's frame: it is turned, then offset, then scaled. */
    private final class Placer {
        private final Matrix4x3d place;
        private final double largestScale;

        Placer(Vec3 scale, Vec3 offset, Vec3 euler) {
            Quat turn = Quat.fromEuler(euler);
            place = new Matrix4x3d()
                    .scaling(scale.x(), scale.y(), scale.z())
                    .translate(offset.x(), offset.y(), offset.z())
                    .rotate(new Quaterniond(turn.x(), turn.y(), turn.z(), turn.w()));
            largestScale = Math.max(Math.abs(scale.x()), Math.max(Math.abs(scale.y()), Math.abs(scale.z())));
        }

        Solid box(Vec3 size) {
            return stretched(Model.CUBE, size.times(0.5));
        }

        Solid hull(List<Vec3> points) {
            return stretched(shared(points, () -> Model.of(Meshes.hull(points))), Vec3.ONE);
        }

        Solid stretched(Model model, Vec3 by) {
            return new Solid(model, place.scale(by.x(), by.y(), by.z()), 0);
        }

        Solid cylinder(double radius, double height) {
            return new Solid(Model.CYLINDER, place.scale(radius, height / 2, radius), Math.abs(radius) * largestScale);
        }

        Solid capsule(double radius, double height) {
            double scaled = radius * largestScale;
            double reach = (height / 2 - radius) * stretch() / scaled;
            return round(reach > 1e-6 && scaled > 0 ? shared(reach, () -> Model.capsule(reach)) : Model.BALL, scaled);
        }
        /** How much the scale lengthens the shape's own Y axis. */
        private double stretch() {
            return Vector3d.length(place.m10(), place.m11(), place.m12());
        }
        /** A round shape stays round under any scale: only its axis and its centre follow. */
        private Solid round(Model model, double radius) {
            Vector3d y = place.getColumn(1, new Vector3d()).normalize();
            Vector3d z = place.getColumn(0, new Vector3d()).cross(y).normalize();
            Matrix4x3d square =
                    new Matrix4x3d().set(y.cross(z, new Vector3d()), y, z, place.getTranslation(new Vector3d()));
            return new Solid(model, square.scale(radius), Math.abs(radius));
        }
    }
}
