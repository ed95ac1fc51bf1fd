package dev.fulcrum.analysis.predict;

import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.advice.Extent;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.physics.PhysicsModel;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Run;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** A box for each entity that moves in a run, around everywhere that it has been. */
final class Wakes {
    /** The most steps from one {@link #sample} to the next. */
    static final int PERIOD = 4;
    /** Metres around a body in which a collider still has a say, as in a speculative contact or a character's step. */
    private static final double CLEARANCE = 1;

    /** Its box is changed in place, so that a sample leaves nothing for a collection to keep. */
    private static final class Wake {
        private final double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        private final double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
        /** From the entity's origin, however it turns. */
        private double radius;

        void cover(Vec3 point, double reach) {
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], Extent.along(point, axis) - reach);
                high[axis] = Math.max(high[axis], Extent.along(point, axis) + reach);
            }
        }

        Extent box() {
            return new Extent(new Vec3(low[0], low[1], low[2]), new Vec3(high[0], high[1], high[2]));
        }
    }

    private final Layout layout;
    private final Map<String, Wake> wakes = new HashMap<>();
    private final List<String> followed = new ArrayList<>();
    private Scene surveyed = Scene.EMPTY;

    Wakes(Layout layout) {
        this.layout = layout;
    }

    @SuppressWarnings("ReferenceEquality") // a run keeps its scene until a cue changes it
    void sample(Run run) {
        if (run.scene() != surveyed) {
            survey(run.scene());
        }
        for (String id : followed) {
            EntityState state = run.state(id);
            Wake wake = wakes.computeIfAbsent(id, key -> new Wake());
            // It may go out and come back between two samples.
            double unseen = state.velocity().length() * PERIOD * run.timeStep();
            wake.cover(state.pose().position(), wake.radius + unseen + CLEARANCE);
        }
    }

    /** Those of the fixed entities that pass a test and lie within some metres of a wake, by index. */
    BitSet fixedWithin(double margin, IntPredicate wanted) {
        STRtree tree = new STRtree();
        for (Wake wake : wakes.values()) {
            Extent box = wake.box().grown(margin);
            tree.insert(flattened(box), box);
        }
        BitSet found = new BitSet();
        for (int i = layout.moving.nextClearBit(0);
                i < layout.scene.entities().size();
                i = layout.moving.nextClearBit(i + 1)) {
            if (wanted.test(i)) {
                Extent box = layout.box(i);
                for (Object near : tree.query(flattened(box))) {
                    if (box.depth((Extent) near, 3) >= 0) {
                        found.set(i);
                        break;
                    }
                }
            }
        }
        return found;
    }

    /** The tree is of rectangles. A sum of two axes tells boxes apart in a 2D scene and on a 3D one's ground alike. */
    private static Envelope flattened(Extent box) {
        return new Envelope(
                box.low().x(),
                box.high().x(),
                box.low().y() + box.low().z(),
                box.high().y() + box.high().z());
    }

    /** Follows what can move, and whatever cues have made or changed. */
    private void survey(Scene scene) {
        surveyed = scene;
        followed.clear();
        PhysicsModel model = new PhysicsModel(scene, layout.assets);
        for (int i = 0; i < scene.entities().size(); i++) {
            Entity entity = scene.entities().get(i);
            int same = layout.indexOfSame(scene, i);
            if (same < 0 || RouteCollector.canMove(scene, entity)) {
                Extent box = same < 0 ? Extent.of(model, entity) : layout.box(same);
                Wake wake = wakes.computeIfAbsent(entity.id(), key -> new Wake());
                double radius = box.centre().distance(scene.worldPose(entity).position())
                        + box.size().length() / 2;
                wake.radius = Math.max(wake.radius, radius);
                followed.add(entity.id());
            }
        }
    }
}
