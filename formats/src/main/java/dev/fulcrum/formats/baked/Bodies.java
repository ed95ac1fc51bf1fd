package dev.fulcrum.formats.baked;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.MassData;
import dev.fulcrum.scene.physics.Material;
import dev.fulcrum.scene.physics.OneWay;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.Objects;
import java.util.stream.Stream;

/** Bakes bodies, with their colliders' materials and filters. */
final class Bodies {
    private Bodies() {}

    static boolean isFlat(BodyDef body) {
        return body.entity().dimension() != Dimension.THREE_D;
    }

    static Row of(PhysicsModel model, BodyDef body) {
        boolean flat = isFlat(body);
        Component fields = body.rigidbody();
        boolean given = body.mount().rigidbody() != null;
        boolean moves = body.type() != BodyType.STATIC;
        MassData mass = given ? body.mass() : MassData.NONE;
        Entity parent = body.mount().follows() ? model.scene().parentOf(body.entity()) : null;
        Vec3 spin = moves ? Rigidbody.angularVelocity(fields) : Vec3.ZERO;
        Vec3 inertia = mass.inertia();
        Row row = new Row()
                .put("id", body.id())
                .put("active", body.active())
                .put("type", body.type().isDynamic() ? BodyType.DYNAMIC : body.type())
                .put("has_rigidbody", given)
                .put("follows", parent == null ? null : model.mount(parent).owner())
                .pose(body.frame(), flat)
                .vector("velocity", moves ? Rigidbody.velocity(fields) : Vec3.ZERO, flat)
                .put("angular_velocity", flat ? spin.z() : spin)
                .exact("mass", Row.significant(mass.mass()))
                .vector("center_of_mass", mass.centre(), flat);
        if (flat) {
            row.exact("inertia", Row.significant(inertia.z()));
        } else {
            row.exact(
                            "inertia",
                            Stream.of(inertia.x(), inertia.y(), inertia.z())
                                    .map(Row::significant)
                                    .toList())
                    .put("inertia_axes", mass.axes());
        }
        return row.fields(
                        fields,
                        Rigidbody.FIXED_ROTATION,
                        Rigidbody.GRAVITY_SCALE,
                        Rigidbody.LINEAR_DAMPING,
                        Rigidbody.ANGULAR_DAMPING,
                        Rigidbody.BULLET,
                        Rigidbody.SLEEP_ENABLED,
                        Rigidbody.INTERPOLATION)
                .put(
                        "colliders",
                        body.colliders().stream()
                                .map(collider -> collider(collider, flat))
                                .toList());
    }

    private static Row collider(ColliderDef collider, boolean flat) {
        OneWay oneWay = collider.oneWay();
        Row row = new Row()
                .put("entity", collider.entity().id())
                .put("component", Row.slot(collider.entity(), collider.component()))
                .put("is_trigger", collider.isTrigger())
                .put("material", material(collider.material()))
                .put("filter", filter(collider.filter()))
                .vector("surface_velocity", collider.surfaceVelocity(), flat)
                .put(
                        "one_way",
                        oneWay == null
                                ? null
                                : new Row()
                                        .vector("direction", oneWay.direction(), flat)
                                        .put("arc", oneWay.arc()));
        return flat
                ? row.fields(collider.component(), Collider2D.DENSITY)
                        .put(
                                "pieces",
                                collider.pieces2D().stream().map(Pieces::of).toList())
                : row.put(
                                "surface_layers",
                                collider.materials().stream()
                                        .skip(1)
                                        .map(Bodies::material)
                                        .toList())
                        .put(
                                "pieces",
                                collider.pieces3D().stream()
                                        .map(piece -> Pieces.of(piece, collider.component()))
                                        .toList());
    }

    private static Row material(Material material) {
        return new Row()
                .put("surface", material.surface())
                .put("friction", material.friction())
                .put("restitution", material.restitution())
                .put("rolling_resistance", material.rolling())
                .put("spinning_resistance", material.spinning())
                .put("friction_combine", Objects.<Object>requireNonNullElse(material.frictionCombine(), "default"))
                .put(
                        "restitution_combine",
                        Objects.<Object>requireNonNullElse(material.restitutionCombine(), "default"));
    }

    private static Row filter(Filter filter) {
        return new Row()
                .put("category_bits", Integer.toUnsignedLong(filter.category()))
                .put("mask_bits", Integer.toUnsignedLong(filter.mask()))
                .put("collision_group", filter.collisionGroup())
                .put("group", filter.group())
                .put("sub_group", filter.subGroup())
                .put("world_group", filter.worldGroup())
                .put(
                        "object_layer",
                        filter.dimension() == Dimension.THREE_D
                                ? filter.bodyType().objectLayer()
                                : null)
                .put("contact_tag", filter.tag());
    }
}
