package dev.fulcrum.benchmarks;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import com.badlogic.gdx.utils.GdxNativesLoader;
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
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Shapes2D;
import java.util.ArrayList;
import java.util.List;

/** libGDX's Box2D 2, with the 8 and 3 iterations that its manual suggests. It has no capsule, so one is a box and two circles. */
final class GdxStepper implements Stepper {
    static {
        GdxNativesLoader.load();
    }

    private final World world = new World(new Vector2(0, (float) -Workload.GRAVITY), false);
    private final List<Body> bodies = new ArrayList<>();

    GdxStepper(Scene scene) {
        for (Entity entity : scene.entities()) {
            BodyDef definition = new BodyDef();
            definition.type = Workload.isDynamic(entity) ? BodyDef.BodyType.DynamicBody : BodyDef.BodyType.StaticBody;
            definition.position.set(vector(entity.localPose().position().xy()));
            definition.angle =
                    (float) Math.toRadians(entity.localPose().rotation().angleZ());
            Body body = world.createBody(definition);
            bodies.add(body);
            shapes(Shapes2D.outlines(entity, Workload.colliderOf(entity), Vec2.ONE)
                            .get(0))
                    .forEach(shape -> attach(body, shape, entity));
            for (Component joint : entity.all(Joint2D.TYPE)) {
                RevoluteJointDef hinge = new RevoluteJointDef();
                hinge.initialize(
                        bodies.get(scene.indexOf(joint.get(Joint.OTHER))),
                        body,
                        vector(entity.localPose().toWorld(joint.get(Joint2D.ANCHOR))));
                world.createJoint(hinge);
            }
        }
    }

    @Override
    public void step() {
        world.step(TIME_STEP, 8, 3);
    }

    @Override
    public Pose pose(int index) {
        Body body = bodies.get(index);
        return new Pose(
                new Vec3(body.getPosition().x, body.getPosition().y, 0),
                Quat.aboutZ(Math.toDegrees(body.getAngle())),
                Vec3.ONE);
    }

    @Override
    public void close() {
        world.dispose();
    }

    private static void attach(Body body, Shape shape, Entity entity) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = 1;
        fixture.friction = (float) Workload.FRICTION;
        Component rigidbody = entity.rigidbody();
        fixture.filter.groupIndex =
                rigidbody == null ? 0 : rigidbody.get(Rigidbody.COLLISION_GROUP).shortValue();
        body.createFixture(fixture);
        shape.dispose();
    }

    private static List<Shape> shapes(Piece2D piece) {
        if (piece instanceof Piece2D.Chain chain) {
            ChainShape shape = new ChainShape();
            shape.createChain(vectors(chain.points()));
            return List.of(shape);
        }
        if (piece instanceof Piece2D.Round round) {
            Vec2 across = new Vec2(round.radius(), 0);
            return round.from().equals(round.to())
                    ? List.of(circle(round.from(), round.radius()))
                    : List.of(
                            circle(round.from(), round.radius()),
                            circle(round.to(), round.radius()),
                            polygon(Polygons.rectangle(
                                    round.from().minus(across), round.to().plus(across))));
        }
        return List.of(polygon(((Piece2D.Solid) piece).points()));
    }

    private static Shape circle(Vec2 centre, double radius) {
        CircleShape shape = new CircleShape();
        shape.setPosition(vector(centre));
        shape.setRadius((float) radius);
        return shape;
    }

    private static Shape polygon(List<Vec2> points) {
        PolygonShape shape = new PolygonShape();
        shape.set(vectors(points));
        return shape;
    }

    private static Vector2[] vectors(List<Vec2> points) {
        return points.stream().map(GdxStepper::vector).toArray(Vector2[]::new);
    }

    private static Vector2 vector(Vec2 point) {
        return new Vector2((float) point.x(), (float) point.y());
    }
}
