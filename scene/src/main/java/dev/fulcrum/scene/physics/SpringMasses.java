package dev.fulcrum.scene.physics;

import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The masses that a joint's {@code spring_hertz} refers to, as placed. The stiffness along an axis is its mass times the
 * square of the angular frequency. A 3D wheel's is its share of the chassis.
 *
 * @param linear kilograms for each axis of the joint along which it is sprung, from X on
 * @param angular kg·m² for each axis about which it is sprung; a 2D joint's one is Z
 */
public record SpringMasses(List<Double> linear, List<Double> angular) {
    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    public static SpringMasses of(PhysicsModel model, JointDef joint) {
        JointFrame frame = joint.frame();
        BodyDef a = joint.other() == null ? null : model.body(joint.other());
        BodyDef b = model.body(joint.entity());
        if (Joint3D.is(frame.joint(), Joint3D.Type.WHEEL)
                && a != null
                && a.type().isDynamic()) {
            return new SpringMasses(
                    List.of(a.mass().mass() / Math.max(1, model.wheelsOf(a.id()).size())), List.of());
        }
        JointEnds ends = JointEnds.of(frame);
        Pair pair = new Pair(Side.of(a), Side.of(b));
        boolean flat = Joint.isFlat(frame.joint());
        Vec3 onA = ends.a().position();
        Vec3 onB = ends.b().position();
        List<Vec3> axes = AXES.stream().map(ends.a().rotation()::rotate).toList();
        List<Row> slides = axes.stream().map(axis -> pair.slide(axis, onB, onB)).toList();
        List<Row> turns = axes.stream().map(Row::turn).toList();
        List<Row> free = flat ? turns.subList(2, 3) : turns;
        // In 2D the rest of the joint does not count. In 3D its locks do, so a door swings at its hertz about the
        // hinge.
        BiFunction<Row, Stream<Row>, Double> given = (row, locks) -> pair.mass(row, flat ? List.of() : locks.toList());
        return switch (JointEnds.Free.of(frame.joint())) {
            case NOTHING ->
                new SpringMasses(
                        Collections.nCopies(
                                flat ? 2 : 3, pair.mass(new Row(axes.get(0), Vec3.ZERO, Vec3.ZERO), List.of())),
                        free.stream().map(row -> pair.mass(row, List.of())).toList());
            case LENGTH -> {
                Vec3 along = onB.distance(onA) > Tolerances.JOINT_DIRECTION
                        ? onB.minus(onA).normalized()
                        : AXES.get(flat ? 0 : 1);
                yield new SpringMasses(List.of(pair.mass(pair.slide(along, onA, onB), List.of())), List.of());
            }
            case SLIDE, SLIDE_AND_TURN ->
                new SpringMasses(
                        List.of(given.apply(
                                slides.get(0),
                                Stream.concat(turns.stream(), slides.stream().skip(1)))),
                        List.of());
            case TURN ->
                new SpringMasses(
                        List.of(),
                        List.of(given.apply(
                                free.get(0),
                                Stream.concat(slides.stream(), turns.stream().skip(1)))));
            case EVERY_TURN ->
                new SpringMasses(
                        List.of(),
                        turns.stream().map(row -> pair.mass(row, slides)).toList());
            case BY_AXIS -> {
                List<Row> rows = Stream.concat(slides.stream(), turns.stream()).toList();
                List<Row> locks = IntStream.range(0, rows.size())
                        .filter(i -> JointAxis.isLocked(frame.joint().get(Joint3D.AXES.get(i))))
                        .mapToObj(rows::get)
                        .toList();
                List<Double> masses =
                        rows.stream().map(row -> pair.mass(row, locks)).toList();
                yield new SpringMasses(masses.subList(0, 3), masses.subList(3, 6));
            }
        };
    }

    /** Along X, Y and Z and then about them, for a six_dof joint. */
    public double ofAxis(int index) {
        return index < 3 ? linear.get(index) : angular.get(index - 3);
    }

    /** A row of a constraint's Jacobian: a direction, and each body's arm about it, in world axes. */
    private record Row(Vec3 along, Vec3 armA, Vec3 armB) {
        static Row turn(Vec3 axis) {
            return new Row(Vec3.ZERO, axis, axis);
        }

        Row minus(Row other, double share) {
            return new Row(
                    along.minus(other.along.times(share)),
                    armA.minus(other.armA.times(share)),
                    armB.minus(other.armB.times(share)));
        }
    }

    /** A body's centre of mass and principal axes are in the world. */
    private record Side(double inverseMass, Vec3 inverseInertia, Vec3 centre, Quat axes) {
        static Side of(@Nullable BodyDef body) {
            if (body == null || !body.type().isDynamic()) {
                return new Side(0, Vec3.ZERO, Vec3.ZERO, Quat.IDENTITY);
            }
            MassData mass = body.mass();
            Vec3 inertia = body.rigidbody().get(Rigidbody.FIXED_ROTATION) ? Vec3.ZERO : mass.inertia();
            return new Side(
                    inverse(mass.mass()),
                    new Vec3(inverse(inertia.x()), inverse(inertia.y()), inverse(inertia.z())),
                    body.frame().toWorld(mass.centre()),
                    body.frame().rotation().times(mass.axes()));
        }

        double response(Vec3 arm, Vec3 other) {
            return axes.inverse()
                    .rotate(arm)
                    .times(inverseInertia)
                    .dot(axes.inverse().rotate(other));
        }
    }

    private record Pair(Side a, Side b) {
        Row slide(Vec3 along, Vec3 onA, Vec3 onB) {
            return new Row(
                    along, onA.minus(a.centre).cross(along), onB.minus(b.centre).cross(along));
        }

        /** What is left of a row once the locks are taken out of it (Gram-Schmidt, weighted by mass); 0 if nothing is. */
        double mass(Row row, List<Row> locks) {
            List<Row> basis = new ArrayList<>();
            for (Row lock : locks) {
                Optional.ofNullable(rest(lock, basis)).ifPresent(basis::add);
            }
            Row rest = rest(row, basis);
            return rest == null ? 0 : 1 / response(rest, rest);
        }

        private @Nullable Row rest(Row row, List<Row> basis) {
            Row rest = row;
            for (Row each : basis) {
                rest = rest.minus(each, response(rest, each) / response(each, each));
            }
            return response(rest, rest) > Tolerances.REDUNDANT_AXIS * response(row, row) ? rest : null;
        }

        private double response(Row one, Row other) {
            return (a.inverseMass + b.inverseMass) * one.along.dot(other.along)
                    + a.response(one.armA, other.armA)
                    + b.response(one.armB, other.armB);
        }
    }

    private static double inverse(double value) {
        return value > 0 ? 1 / value : 0;
    }
}
