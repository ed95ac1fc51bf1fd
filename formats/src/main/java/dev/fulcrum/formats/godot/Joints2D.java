package dev.fulcrum.formats.godot;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.physics.Spring;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one 2D joint as pins, grooves and springs. Their own motors and limits barely act, so a script has those. */
final class Joints2D {
    /** Godot damps a spring in every other one of its solver's 16 passes. */
    private static final double DAMPINGS_A_STEP = 8;
    /** Cycles in a step. Godot's springs are integrated explicitly, so stiffer ones blow up. */
    private static final double STIFFEST = 1.0 / 8;
    /** Metres; long enough that a suspension never passes its spring's far end. */
    private static final double SUSPENSION = 10;

    /** The share of its error that a weld removes in a step. At Godot's 0.2, a row of welds shakes itself apart. */
    private static final double WELD_BIAS = 0.01;

    private final Tie tie;
    private final Tscn.Item folder;
    private final Space space;
    private final Joint2D.Type kind;
    private Tscn.@Nullable Item first;
    private Pose firstPose = Pose.IDENTITY;

    Joints2D(Tie tie, Tscn.Item folder) {
        this.tie = tie;
        this.folder = folder;
        space = tie.space();
        kind = tie.joint().get(Joint2D.KIND);
    }

    Tscn.Item add() {
        boolean soft = tie.hasSpring() && hertz() * tie.export().timeStep <= STIFFEST;
        switch (kind) {
            case REVOLUTE -> {
                pin(tie.point());
                if (tie.hasLimits() || tie.hasMotor() || tie.hasSpring()) {
                    addTurn(drive());
                }
            }
            case WELD -> {
                if (tie.hasSpring()) {
                    addSpring(addTurn(drive()));
                    tie.approximated(
                            "A weld's spring is one for stretching and one for bending, each of its frequency.");
                } else {
                    braces().forEach(at -> pin(at).set("bias", WELD_BIAS));
                }
            }
            case MOTOR ->
                drive().set("max_motor_force", force() * space.scale()).set("max_motor_torque", force() * space.area());
            case PRISMATIC, WHEEL -> {
                (kind == Joint2D.Type.WHEEL ? List.of(tie.point()) : braces()).forEach(this::groove);
                if (tie.hasMotor() || (tie.hasSpring() && !soft)) {
                    addSlide(tie.def().frame().zeroSeparation(), tie.axis());
                } else if (soft) {
                    spring(tie.point().minus(tie.axis().times(SUSPENSION + tie.translation())), SUSPENSION, tie.axis());
                }
            }
            case DISTANCE -> {
                if (soft
                        && !tie.hasMotor()
                        && !tie.hasLimits()
                        && tie.def().frame().length() > 0) {
                    spring(tie.otherPoint(), tie.def().frame().length(), tie.line());
                } else {
                    addSlide(tie.def().frame().length(), tie.line());
                }
            }
        }
        if (requireNonNull(first).type().startsWith("Pin")
                && tie.point().distance(tie.otherPoint()) > Tolerances.TOUCH) {
            tie.approximated("The joint's anchors start apart, and Godot joins the bodies as they stand.");
        }
        if (tie.hasLimits() && (kind == Joint2D.Type.REVOLUTE || kind == Joint2D.Type.DISTANCE)) {
            tie.approximated("Its limits give a little to a blow, and in a chain to a heavy load.");
        }
        return requireNonNull(first);
    }

    /**
     * The points to hold so that the bodies cannot turn against each other: a radius of gyration to each side of their
     * centre, where a push at one does not move the other, so that Godot's solver settles both at once.
     */
    private List<Vec3> braces() {
        Tie.End a = tie.a();
        Tie.End b = tie.b();
        double ease = a.ease() + b.ease();
        if (ease == 0) {
            return List.of(tie.point());
        }
        Vec3 middle = b.centre().lerp(a.centre(), a.ease() / ease);
        Vec3 apart = b.centre().minus(a.centre());
        double spread = apart.dot(apart) * a.ease() * b.ease() / ease;
        Vec3 arm = tie.axis().times(Math.sqrt((a.inverseMass() + b.inverseMass() + spread) / ease));
        return List.of(middle.minus(arm), middle.plus(arm));
    }

    private Tscn.Item pin(Vec3 at) {
        return tie.join(node("PinJoint2D", at, new Vec3(0, -1, 0)));
    }

    private void groove(Vec3 through) {
        tie.join(node("GrooveJoint2D", through.plus(tie.axis().times(tie.travel(0))), tie.axis()))
                .set("length", Math.max(Tolerances.TOUCH, tie.travel(1) - tie.travel(0)) * space.scale())
                .set("initial_offset", -tie.travel(0) * space.scale());
    }

    private void spring(Vec3 from, double restLength, Vec3 along) {
        Spring spring = tie.linearSpring();
        tie.join(node("DampedSpringJoint2D", from, along))
                .set("length", tie.point().distance(from) * space.scale())
                .set("rest_length", restLength * space.scale())
                .set("stiffness", spring.stiffness())
                .set("damping", spring.damping() / DAMPINGS_A_STEP);
    }

    private Tscn.Item drive() {
        boolean alone = first == null;
        return tie.addDrive(first == null ? node("Node2D", tie.point(), tie.axis()) : first, "joint_2d")
                .set("disable_collision", alone && !tie.joint().get(Joint.COLLIDE_CONNECTED))
                .set("kind", kind.ordinal());
    }

    private Tscn.Item addTurn(Tscn.Item drive) {
        if (kind == Joint2D.Type.REVOLUTE) {
            drive.set("angle", -tie.angle());
            if (tie.hasLimits()) {
                drive.set("lower_limit", -Math.toRadians(tie.limit(1)))
                        .set("upper_limit", -Math.toRadians(tie.limit(0)));
            }
            addTurningMotor(drive);
        }
        Spring spring = tie.angularSpring(0);
        return drive.set("angular_stiffness", spring.stiffness() * space.area())
                .set("angular_damping", spring.damping() * space.area());
    }

    private void addTurningMotor(Tscn.Item drive) {
        drive.set("motor_speed", -Math.toRadians(tie.joint().get(Joint.MOTOR_SPEED)))
                .set("max_motor_torque", force() * space.area());
    }

    /** The script measures limits from the length; a distance joint's are whole lengths. */
    private void addSlide(double length, Vec3 along) {
        Tscn.Item drive = drive().set("length", length * space.scale())
                .set(
                        "axis",
                        space.vector(tie.a()
                                .pose()
                                .rotation()
                                .inverse()
                                .rotate(along)
                                .times(1 / space.scale())));
        if (tie.hasLimits()) {
            drive.set("lower_limit", tie.limit(0) * space.scale()).set("upper_limit", tie.limit(1) * space.scale());
        }
        if (kind == Joint2D.Type.WHEEL) {
            addTurningMotor(drive);
        } else {
            drive.set("motor_speed", tie.joint().get(Joint.MOTOR_SPEED) * space.scale())
                    .set("max_motor_force", force() * space.scale());
        }
        addSpring(drive);
    }

    private void addSpring(Tscn.Item drive) {
        Spring spring = tie.linearSpring();
        drive.set("stiffness", spring.stiffness()).set("damping", spring.damping());
    }

    private double force() {
        return tie.joint().get(Joint.MAX_MOTOR_FORCE);
    }

    /** The direction goes along the node's +Y. */
    private Tscn.Item node(String type, Vec3 at, Vec3 along) {
        Pose pose = new Pose(at, Quat.aboutZ(Math.toDegrees(StrictMath.atan2(along.x(), -along.y()))), Vec3.ONE);
        if (first != null) {
            return space.place(
                    first.add(type, type.startsWith("Damped") ? "Spring" : "Brace"), firstPose.relative(pose));
        }
        firstPose = pose;
        first = space.place(folder.add(type, tie.def().entity().name()), pose);
        return first;
    }

    private double hertz() {
        return (tie.springMasses().linear().isEmpty() ? tie.angularSpring(0) : tie.linearSpring()).hertz();
    }
}
