package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Shapes2D;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.PerWorker;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Solver;
import dev.fulcrum.simulation.core.Space;
import java.util.ArrayList;
import java.util.List;

/** The 2D world. */
public final class Space2D extends Space {
    /** A chain's points closer than this are one. */
    private static final double WELD = 1e-6;

    final PerWorker<Manifold> manifolds = new PerWorker<>(Manifold::new);
    final PerWorker<Gap> gaps = new PerWorker<>(Gap::new);

    private final Solver2D solver = new Solver2D(this);

    public Space2D(Simulation simulation) {
        super(simulation);
    }

    @Override
    public Dimension dimension() {
        return Dimension.TWO_D;
    }

    @Override
    protected Body newBody() {
        return new Body2D(this);
    }

    @Override
    protected List<Shape2D> newShapes(Fixture fixture, Entity entity, Pose inBody) {
        Pose unscaled = inBody.withScale(Vec3.ONE);
        List<Shape2D> shapes = new ArrayList<>(1);
        for (Piece2D piece :
                Shapes2D.convexPieces(entity, fixture.collider, inBody.scale().xy())) {
            if (piece instanceof Piece2D.Round round) {
                shapes.add(new Shape2D(fixture, welded(List.of(round.from(), round.to()), unscaled), round.radius()));
            } else if (piece instanceof Piece2D.Solid solid) {
                shapes.add(new Shape2D(
                        fixture, solid.points().stream().map(unscaled::toWorld).toList(), 0));
            } else if (piece instanceof Piece2D.Chain chain) {
                addChain(fixture, welded(chain.points(), unscaled), chain.loop(), shapes);
            }
        }
        return shapes;
    }

    @Override
    protected Contact newContact() {
        return new Contact2D(manifolds);
    }

    @Override
    protected JointConstraint newJoint(Component joint) {
        return switch (joint.get(Joint2D.KIND)) {
            case DISTANCE -> new DistanceJoint(solver);
            case REVOLUTE -> new RevoluteJoint(solver);
            case PRISMATIC, WHEEL -> new RailJoint(solver, joint.get(Joint2D.KIND) == Joint2D.Type.WHEEL);
            case WELD -> new WeldJoint(solver);
            case MOTOR -> new MotorJoint(solver);
        };
    }

    @Override
    protected int rank(Shape shape) {
        Shape2D flat = (Shape2D) shape;
        return flat.before != null || flat.after != null ? 2 : flat.count > 1 ? 1 : 0;
    }

    @Override
    protected Solver solver() {
        return solver;
    }

    private static List<Vec2> welded(List<Vec2> points, Pose pose) {
        List<Vec2> kept = new ArrayList<>(points.size());
        for (Vec2 point : points) {
            Vec2 placed = pose.toWorld(point);
            if (kept.isEmpty() || kept.get(kept.size() - 1).distance(placed) > WELD) {
                kept.add(placed);
            }
        }
        return kept;
    }

    /** A chain that ends where it began is a loop, whether or not it says so. */
    private static void addChain(Fixture fixture, List<Vec2> points, boolean saysLoop, List<Shape2D> shapes) {
        boolean meets = points.size() > 2 && points.get(0).distance(points.get(points.size() - 1)) <= WELD;
        int count = points.size() - (meets ? 1 : 0);
        boolean loop = (saysLoop || meets) && count > 2;
        for (int i = 0; i < (loop ? count : count - 1); i++) {
            Vec2 from = points.get(i);
            Vec2 to = points.get((i + 1) % count);
            Shape2D segment = new Shape2D(fixture, List.of(from, to), 0);
            segment.before = loop || i > 0
                    ? points.get((i + count - 1) % count).minus(from).normalized()
                    : null;
            segment.after = loop || i + 2 < count
                    ? points.get((i + 2) % count).minus(to).normalized()
                    : null;
            shapes.add(segment);
        }
    }
}
