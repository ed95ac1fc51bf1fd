package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Fixture;
import dev.fulcrum.simulation.core.Gauge;
import dev.fulcrum.simulation.core.JointConstraint;
import dev.fulcrum.simulation.core.Limb;
import dev.fulcrum.simulation.core.PerWorker;
import dev.fulcrum.simulation.core.Shape;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Solver;
import dev.fulcrum.simulation.core.Space;
import java.util.ArrayList;
import java.util.List;

/** The 2D world. */
public final class Space2D extends Space {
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
    protected List<Shape2D> newShapes(Fixture fixture, ColliderDef def) {
        List<Shape2D> shapes = new ArrayList<>(1);
        for (Piece2D piece : def.pieces2D()) {
            if (piece instanceof Piece2D.Round round) {
                List<Vec2> core =
                        round.from().equals(round.to()) ? List.of(round.from()) : List.of(round.from(), round.to());
                shapes.add(new Shape2D(fixture, core, round.radius()));
            } else if (piece instanceof Piece2D.Solid solid) {
                shapes.add(new Shape2D(fixture, solid.points(), 0));
            } else if (piece instanceof Piece2D.Chain chain) {
                addChain(fixture, chain, shapes);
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
        return new PlanarJoint();
    }

    @Override
    protected Limb newLimb() {
        return new Limb2D(solver);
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

    @Override
    protected Gauge newGauge() {
        return new Gauge2D();
    }

    private static void addChain(Fixture fixture, Piece2D.Chain chain, List<Shape2D> shapes) {
        List<Vec2> points = chain.points();
        int count = points.size();
        for (int i = 0; i < chain.segmentCount(); i++) {
            Vec2 from = points.get(i);
            Vec2 to = points.get((i + 1) % count);
            Shape2D segment = new Shape2D(fixture, List.of(from, to), 0);
            segment.before = chain.loop() || i > 0
                    ? points.get((i + count - 1) % count).minus(from).normalized()
                    : null;
            segment.after = chain.loop() || i + 2 < count
                    ? points.get((i + 2) % count).minus(to).normalized()
                    : null;
            shapes.add(segment);
        }
    }
}
