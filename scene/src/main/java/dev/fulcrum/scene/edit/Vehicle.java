package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.PortableMath;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.physics.BodyDef;
import dev.fulcrum.scene.physics.ConvexPiece;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;

/** Works out what each wheel joint of a {@link Vehicle3D} does for a throttle, a brake and a steering wheel. */
public final class Vehicle {
    /** The share of the engine's torque with which a coasting wheel drags. */
    private static final double DRAG = 0.2;
    /** How much more than its share a front brake takes, and a rear one less, so that the rear keeps its grip. */
    private static final double BRAKE_BIAS = 0.3;

    /**
     * @param ahead metres, in the chassis's frame
     * @param left metres
     * @param roll 1 if its motor drives forwards, or else -1
     * @param swivel 1 if its steering turns left, or else -1
     */
    private record Wheel(JointDef joint, double ahead, double left, double radius, double roll, double swivel) {}

    private final Component settings;
    private final List<Wheel> wheels = new ArrayList<>();
    /** Kilograms, with the wheels. */
    private final double mass;
    /** Metres ahead: wheels beyond this steer. */
    private final double middle;

    /** @param chassis an entity with a {@link Vehicle3D} and a body */
    public Vehicle(PhysicsModel model, Entity chassis) {
        settings = requireNonNull(chassis.find(Vehicle3D.TYPE));
        Pose pose = model.scene().worldPose(chassis);
        Vec3 forward = forward(settings, pose);
        Vec3 left = pose.directionToWorld(new Vec3(0, 1, 0)).cross(forward).normalized();
        double total = requireNonNull(model.body(chassis)).mass().mass();
        for (JointDef joint : model.wheelsOf(chassis.id())) {
            BodyDef wheel = model.body(joint.entity());
            JointFrame frame = joint.frame();
            Vec3 at = frame.anchor().minus(pose.position());
            double radius = wheel == null ? 0 : radius(wheel);
            if (wheel != null && radius > 0) {
                total += wheel.mass().mass();
                wheels.add(new Wheel(
                        joint,
                        at.dot(forward),
                        at.dot(left),
                        radius,
                        Math.signum(frame.spinAxis().dot(left)),
                        Math.signum(frame.axis().dot(forward.cross(left)))));
            }
        }
        mass = total;
        DoubleSummaryStatistics span = wheels.stream().mapToDouble(Wheel::ahead).summaryStatistics();
        middle = (span.getMin() + span.getMax()) / 2 + Tolerances.JOINT_GAP;
    }

    /** The unit vector along which a chassis in a pose drives. */
    public static Vec3 forward(Component vehicle, Pose pose) {
        return pose.directionToWorld(vehicle.get(Vehicle3D.FORWARD)).normalized();
    }

    /** Metres from the wheels that do not steer to those that do; 0 if none does. */
    public double wheelbase() {
        return wheels.stream().anyMatch(this::steers) ? axle(true) - axle(false) : 0;
    }

    /**
     * The cues that change the joints to suit. All the axles point at one centre, and each wheel's speed suits its own circle.
     *
     * @param throttle from -1 in reverse to 1
     * @param brake from 0 to 1
     * @param steering degrees to the left, of a wheel midway between the front ones
     */
    public List<Cue> cues(double throttle, double brake, double steering) {
        double angle = PortableMath.toRadians(steering);
        double curvature = wheelbase() > 0 ? PortableMath.sin(angle) / PortableMath.cos(angle) / wheelbase() : 0;
        double speed = throttle * settings.get(throttle < 0 ? Vehicle3D.REVERSE_SPEED : Vehicle3D.TOP_SPEED);
        double push = mass
                * settings.get(Vehicle3D.ACCELERATION)
                * (throttle == 0 ? DRAG : 1)
                / Math.max(1, wheels.stream().filter(this::isDriven).count());
        double rear = axle(false);
        List<Cue> cues = new ArrayList<>();
        for (Wheel wheel : wheels) {
            double across = steers(wheel) ? curvature * (wheel.ahead - rear) : 0;
            double along = 1 - curvature * wheel.left;
            double spin = speed * Math.sqrt(across * across + along * along) / wheel.radius;
            double hold = mass
                    * settings.get(Vehicle3D.BRAKING)
                    / wheels.size()
                    * (steers(wheel) ? 1 + BRAKE_BIAS : 1 - BRAKE_BIAS);
            set(wheel, Joint.MOTOR_SPEED, isDriven(wheel) ? wheel.roll * PortableMath.toDegrees(spin) : 0, cues);
            set(wheel, Joint.MAX_MOTOR_FORCE, isDriven(wheel) ? push * wheel.radius : 0, cues);
            set(wheel, Joint3D.BRAKE_TORQUE, brake * hold * wheel.radius, cues);
            if (steers(wheel)) {
                set(
                        wheel,
                        Joint3D.STEER_ANGLE,
                        wheel.swivel * PortableMath.toDegrees(PortableMath.atan2(across, along)),
                        cues);
            }
        }
        return cues;
    }

    private static void set(Wheel wheel, Field<Double> field, double value, List<Cue> cues) {
        Entity entity = wheel.joint.entity();
        Component joint = wheel.joint.component();
        double tidy = Math.max(field.range().min(), Math.min(field.range().max(), Tidy.round(value)));
        if (joint.get(field) != tidy) {
            cues.add(Cue.set(
                    new ValuePath(entity.id(), entity.slotOf(Joint3D.TYPE, joint.identity()), field, List.of())
                            .toString(),
                    tidy));
        }
    }

    private boolean steers(Wheel wheel) {
        return wheel.ahead > middle;
    }

    private boolean isDriven(Wheel wheel) {
        return settings.get(Vehicle3D.DRIVE) != (steers(wheel) ? Vehicle3D.Drive.REAR : Vehicle3D.Drive.FRONT);
    }

    private double axle(boolean front) {
        return wheels.stream()
                .filter(wheel -> steers(wheel) == front)
                .mapToDouble(Wheel::ahead)
                .average()
                .orElse(0);
    }

    /** A round collider's own radius; for any other, that of a disc of the same mass and spin inertia. */
    private static double radius(BodyDef wheel) {
        Vec3 inertia = wheel.mass().inertia();
        return wheel.colliders().stream()
                .filter(collider -> !collider.isTrigger())
                .flatMap(collider -> collider.pieces3D().stream())
                .filter(ConvexPiece.class::isInstance)
                .map(piece -> ((ConvexPiece) piece).primitive())
                .filter(part -> Set.of(
                                ColliderPart.Shape.SPHERE, ColliderPart.Shape.CYLINDER, ColliderPart.Shape.CAPSULE)
                        .contains(part.get(ColliderPart.SHAPE)))
                .mapToDouble(part -> part.get(ColliderPart.RADIUS))
                .max()
                .orElse(Math.sqrt(2
                        * Math.max(inertia.x(), Math.max(inertia.y(), inertia.z()))
                        / wheel.mass().mass()));
    }
}
