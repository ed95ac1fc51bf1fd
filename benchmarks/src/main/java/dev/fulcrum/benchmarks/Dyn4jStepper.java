package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Shapes2D;
import java.util.List;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/** dyn4j. */
final class Dyn4jStepper implements Stepper {
    private final World<Body> world = new World<>();

    Dyn4jStepper(Scene scene) {
        world.setGravity(0, -Workload.GRAVITY);
        world.getSettings().setAtRestDetectionEnabled(false);
        for (Entity entity : scene.entities()) {
            Body body = new Body();
            Component rigidbody = entity.rigidbody();
            for (Convex shape : shapes(Shapes2D.outlines(entity, Workload.colliderOf(entity), Vec2.ONE)
                    .get(0))) {
                BodyFixture fixture = body.addFixture(shape, 1, Workload.FRICTION, 0);
                if (rigidbody != null && rigidbody.get(Rigidbody.COLLISION_GROUP) < 0) {
                    fixture.setFilter(new CategoryFilter(1, 0));
                }
            }
            body.setMass(Workload.isDynamic(entity) ? MassType.NORMAL : MassType.INFINITE);
            body.setAngularDamping(0);
            body.rotate(Math.toRadians(entity.localPose().rotation().angleZ()));
            body.translate(vector(entity.localPose().position().xy()));
            world.addBody(body);
            for (Component joint : entity.all(Joint2D.TYPE)) {
                world.addJoint(new RevoluteJoint<>(
                        world.getBody(scene.indexOf(joint.get(Joint.OTHER))),
                        body,
                        vector(entity.localPose().toWorld(joint.get(Joint2D.ANCHOR)))));
            }
        }
    }

    @Override
    public void step() {
        world.step(1);
    }

    @Override
    public Pose pose(int index) {
        Transform at = world.getBody(index).getTransform();
        return new Pose(
                new Vec3(at.getTranslationX(), at.getTranslationY(), 0),
                Quat.aboutZ(Math.toDegrees(at.getRotationAngle())),
                Vec3.ONE);
    }

    @Override
    public void close() {
        world.removeAllBodiesAndJoints();
    }

    private static List<? extends Convex> shapes(Piece2D piece) {
        if (piece instanceof Piece2D.Round round) {
            double shaft = round.from().distance(round.to());
            return List.of(
                    shaft == 0
                            ? Geometry.createCircle(round.radius())
                            : Geometry.createCapsule(2 * round.radius(), shaft + 2 * round.radius()));
        }
        return piece instanceof Piece2D.Chain chain
                ? Geometry.createLinks(vectors(chain.points()), false)
                : List.of(Geometry.createPolygon(vectors(((Piece2D.Solid) piece).points())));
    }

    private static Vector2[] vectors(List<Vec2> points) {
        return points.stream().map(Dyn4jStepper::vector).toArray(Vector2[]::new);
    }

    private static Vector2 vector(Vec2 point) {
        return new Vector2(point.x(), point.y());
    }
}
