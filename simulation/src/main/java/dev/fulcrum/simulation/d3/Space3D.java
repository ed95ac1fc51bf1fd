package dev.fulcrum.simulation.d3;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.physics.ColliderDef;
import dev.fulcrum.scene.solid.Convex;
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
import dev.fulcrum.simulation.d3.body.Body3D;
import dev.fulcrum.simulation.d3.body.Contact3D;
import dev.fulcrum.simulation.d3.body.Gauge3D;
import dev.fulcrum.simulation.d3.body.Geometries;
import dev.fulcrum.simulation.d3.body.NarrowPhase;
import dev.fulcrum.simulation.d3.body.Shape3D;
import dev.fulcrum.simulation.d3.solver.Joint3DConstraint;
import dev.fulcrum.simulation.d3.solver.Limb3D;
import dev.fulcrum.simulation.d3.solver.Motions;
import dev.fulcrum.simulation.d3.solver.Solver3D;
import java.util.List;

/** The 3D bodies of a world. */
public final class Space3D extends Space {
    /** Above the vertex count of any hull. */
    private static final int FIXED_RANK = 1000;

    /** Between the vertex counts of a capsule and of any hull. */
    private static final int CYLINDER_RANK = 3;

    private final PerWorker<NarrowPhase> narrowPhases = new PerWorker<>(NarrowPhase::new);
    private final Geometries geometries = new Geometries();
    private final Motions motions = new Motions();
    private final Solver3D solver = new Solver3D(this, motions);

    public Space3D(Simulation simulation) {
        super(simulation);
    }

    @Override
    public Dimension dimension() {
        return Dimension.THREE_D;
    }

    @Override
    protected Body newBody() {
        return new Body3D(this);
    }

    @Override
    protected List<Shape3D> newShapes(Fixture fixture, ColliderDef def) {
        return def.pieces3D().stream()
                .map(piece -> new Shape3D(fixture, geometries.of(piece), narrowPhases))
                .toList();
    }

    @Override
    protected Contact newContact() {
        return new Contact3D(narrowPhases);
    }

    @Override
    protected JointConstraint newJoint(Component joint) {
        return Joint3DConstraint.of(joint);
    }

    @Override
    protected Limb newLimb() {
        return new Limb3D(motions);
    }

    /** Surfaces come first and round shapes last. In between, a face that cannot move gives the steadiest normal. */
    @Override
    protected int rank(Shape shape) {
        if (((Shape3D) shape).geometry instanceof Convex convex) {
            int rank = ((Shape3D) shape).circular ? CYLINDER_RANK : convex.vertexCount();
            return rank + (convex.isRound() || shape.body.isDynamic() ? 0 : FIXED_RANK);
        }
        return 2 * FIXED_RANK;
    }

    @Override
    protected Gauge newGauge() {
        return new Gauge3D();
    }

    @Override
    protected Solver solver() {
        return solver;
    }
}
