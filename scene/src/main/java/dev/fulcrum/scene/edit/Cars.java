package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Builds cars: a chassis, and wheels on springs that suit its size. */
public final class Cars {
    /** Kilograms for each square metre that it covers. */
    private static final double WEIGHT = 150;
    /** A wheel's share of the chassis's mass. */
    private static final double WHEEL_SHARE = 0.025;
    /** How far the springs give under the car's weight, as a share of a wheel's radius. */
    private static final double SAG = 0.25;

    private static final Vec3 UP = new Vec3(0, 1, 0);

    private static final Vec3 SIZE = new Vec3(1.6, 0.6, 4);
    private static final List<Hub> HUBS = List.of(
            hub("front-left", 1, 1), hub("front-right", -1, 1), hub("rear-left", 1, -1), hub("rear-right", -1, -1));

    /**
     * A wheel, in metres.
     *
     * @param centre from the chassis's origin, along its axes
     */
    public record Hub(String name, Vec3 centre, double radius, double width) {}

    private Cars() {}

    private static Hub hub(String name, int left, int ahead) {
        return new Hub(name, new Vec3(0.95 * left, -0.3, 1.3 * ahead), 0.38, 0.28);
    }

    /** The shape of the Create menu's car. */
    static Component body() {
        return BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, SIZE);
    }

    /** Adds the Create menu's car. */
    static Added add(Scene scene, Entity chassis) {
        Added added = Structure.add(scene, chassis);
        return new Added(
                onWheels(added.scene(), added.ids().get(0), SIZE.x() * SIZE.z(), new Vec3(0, 0, 1), HUBS)
                        .scene(),
                added.ids());
    }

    /**
     * Makes an entity whose collider names no file a chassis, which rests at the height where it stands. The ids are the wheels', in order.
     *
     * @param footprint square metres, which give its mass
     * @param forward a level axis of the entity
     */
    public static Added onWheels(Scene scene, String id, double footprint, Vec3 forward, List<Hub> hubs) {
        double mass = Tidy.round(WEIGHT * footprint);
        Pose pose = scene.worldPose(id);
        Pose rigid = pose.withScale(Vec3.ONE);
        // A centre of mass as low as the axles makes it slide before it would roll over.
        Vec3 centre =
                hubs.stream().map(Hub::centre).reduce(Vec3.ZERO, Vec3::plus).times(1.0 / hubs.size());
        Component body = Rigidbody3D.of(BodyType.DYNAMIC).with(Rigidbody.MASS, mass);
        Scene solid = scene.update(id, chassis -> chassis.with(Slot.first(Rigidbody3D.TYPE), body));
        Vec3 centroid = requireNonNull(new PhysicsModel(solid, Assets.NONE).body(solid.entity(id)))
                .mass()
                .centre();
        Component weighted = body.with(
                Rigidbody3D.CENTER_OF_MASS, Tidy.round(centre.minus(centroid).over(pose.scale())));
        Scene built = solid.update(
                id,
                chassis -> chassis.with(Slot.first(Rigidbody3D.TYPE), weighted)
                        .with(
                                Slot.first(Vehicle3D.TYPE),
                                Vehicle3D.TYPE
                                        .create()
                                        .with(
                                                Vehicle3D.FORWARD,
                                                JointFrames.directionToLocal(
                                                        pose.withRotation(Quat.IDENTITY), forward))));
        // A cylinder stands along Y, which is laid along the axle.
        Quat lying = Quat.between(UP, UP.cross(forward));
        List<String> ids = new ArrayList<>();
        for (Hub hub : hubs) {
            double sag = SAG * hub.radius();
            Entity wheel = Entity.of(
                            id + "-" + hub.name(),
                            Transform3D.TYPE.create(),
                            Rigidbody3D.of(BodyType.DYNAMIC).with(Rigidbody.MASS, Tidy.round(WHEEL_SHARE * mass)),
                            CylinderCollider3D.TYPE
                                    .create()
                                    .with(CylinderCollider3D.RADIUS, Tidy.round(hub.radius()))
                                    .with(CylinderCollider3D.HEIGHT, Tidy.round(hub.width()))
                                    .with(Collider.FRICTION, 1.5),
                            Joint3D.TYPE
                                    .create()
                                    .with(Joint3D.KIND, Joint3D.Type.WHEEL)
                                    .with(Joint.OTHER, id)
                                    .with(
                                            Joint3D.AXIS,
                                            Tidy.round(lying.inverse().rotate(UP)))
                                    .with(Joint3D.SPIN_AXIS, UP)
                                    .with(Joint3D.STEER_SPEED, 120.0)
                                    .with(Joint.REFERENCE_TRANSLATION, Tidy.round(-sag))
                                    .with(Joint.LIMITS, List.of(0.0, Tidy.round(2.5 * sag)))
                                    .with(
                                            Joint.SPRING_STIFFNESS,
                                            Tidy.round(mass
                                                    / hubs.size()
                                                    * Settings.GRAVITY
                                                            .defaultValue()
                                                            .length()
                                                    / sag))
                                    .with(Joint.SPRING_DAMPING, 0.6))
                    .with(Entity.NAME, hub.name())
                    .with(Entity.PARENT, id);
            Added added = Structure.add(built, wheel);
            ids.addAll(added.ids());
            built = Placement.withWorldPoses(
                    added.scene(), Map.of(added.ids().get(0), rigid.compose(new Pose(hub.centre(), lying, Vec3.ONE))));
        }
        return new Added(built, ids);
    }
}
