package dev.fulcrum.simulation.d2.play;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.BoundsOverlap;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Roster;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Stage;
import dev.fulcrum.simulation.d2.play.BoundsIndex.Box;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Moves movers before the step, and reports the overlaps of bounds colliders after it. */
final class Movers implements Stage {
    private static final Vec2 X = new Vec2(1, 0);
    private static final Vec2 Y = new Vec2(0, 1);

    /** Its velocity is the node's, so that the world's setters reach it. */
    private static final class Mover {
        final Node node;
        double input;
        boolean jumping;

        Mover(Node node) {
            this.node = node;
            node.grounded = false;
            node.steered = true;
            node.showVelocity(settings().get(Mover2D.VELOCITY).toVec3());
        }

        Component settings() {
            return requireNonNull(node.entity.findEnabled(Mover2D.TYPE));
        }
    }

    private final Simulation simulation;
    private final BoundsIndex index;
    private final Roster<Mover> movers = new Roster<>(Movers::isMover, Mover::new, Movers::dismiss);
    private List<BoundsIndex.Overlap> overlaps = List.of();

    Movers(Simulation simulation) {
        this.simulation = simulation;
        index = new BoundsIndex(simulation);
    }

    private static boolean isMover(Entity entity) {
        return entity.findEnabled(Mover2D.TYPE) != null
                && (entity.rigidbody() == null
                        || !Rigidbody.type(entity.rigidbody()).isDynamic());
    }

    private static void dismiss(Node node) {
        node.steered = false;
        node.showVelocity(Vec3.ZERO);
        node.grounded = node.active && node.entity.findEnabled(CharacterController2D.TYPE) != null ? false : null;
    }

    @Override
    public void sceneChanged() {
        movers.update(simulation.nodes());
        index.sceneChanged();
    }

    @Override
    public void onCue(Cue cue) {
        String subject = Cues.subject(cue);
        Mover mover = subject == null ? null : movers.find(simulation.find(subject));
        if (mover == null) {
            return;
        }
        if (cue instanceof Cue.Walk walk) {
            mover.input = Math.max(-1, Math.min(1, walk.value()));
            mover.node.showVelocity(new Vec3(
                    mover.input * mover.settings().get(Mover2D.MOVE_SPEED),
                    mover.node.shownVelocity().y(),
                    0));
        } else if (cue instanceof Cue.Jump jump && jump.held()) {
            mover.jumping = true;
        } else if (cue instanceof Cue.SetValue set && writesVelocity(ValuePath.parse(set.path()))) {
            mover.node.showVelocity(mover.settings().get(Mover2D.VELOCITY).toVec3());
        }
    }

    @Override
    public void beforeStep() {
        if (movers.members().isEmpty()) {
            return;
        }
        index.refresh(this::travelOf);
        movers.forEach(this::move);
    }

    @Override
    public void afterStep() {
        if (!index.isEmpty()) {
            index.refresh(node -> 0);
        }
        overlaps = index.isEmpty() ? List.of() : index.overlaps();
    }

    /** One for a pair of entities; where several of their rectangles overlap, it spans all that they share. */
    @Override
    public List<BoundsOverlap> overlaps() {
        Map<List<Node>, Rect> byPair = new LinkedHashMap<>();
        overlaps.forEach(overlap ->
                byPair.merge(List.of(overlap.first().node, overlap.second().node), overlap.shared(), Rect::union));
        List<BoundsOverlap> found = new ArrayList<>();
        byPair.forEach((pair, shared) -> {
            Node a = pair.get(0);
            Node b = pair.get(1);
            boolean isA = isDynamic(a) != isDynamic(b) ? isDynamic(a) : a.id().compareTo(b.id()) < 0;
            found.add(new BoundsOverlap(isA ? a : b, isA ? b : a, shared));
        });
        return found;
    }

    @Override
    public void transfer(Archive archive) {
        movers.forEach(mover -> {
            mover.input = archive.io(mover.input);
            mover.jumping = archive.io(mover.jumping);
            mover.node.showVelocity(archive.io(mover.node.shownVelocity()));
            mover.node.grounded = archive.io(Boolean.TRUE.equals(mover.node.grounded));
        });
    }

    private static boolean writesVelocity(ValuePath path) {
        return path.slot() != null
                && path.slot().type().equals(Mover2D.TYPE)
                && (path.field() == null || path.field().equals(Mover2D.VELOCITY));
    }

    private static boolean isDynamic(Node node) {
        return node.carrier != null && node.carrier.isDynamic();
    }

    private Vec2 gravityOn(Mover mover) {
        return simulation.tuning().gravity.xy().times(mover.settings().get(Mover2D.GRAVITY_SCALE));
    }

    /** At least as far as a node can go in this step, with the movers above it. */
    private double travelOf(Node node) {
        double seconds = simulation.tuning().timeStep;
        double travel = 0;
        for (Node at = node; at != null; at = at.parent) {
            Mover mover = movers.find(at);
            if (mover != null) {
                travel += seconds
                        * (at.shownVelocity().length()
                                + mover.settings().get(Mover2D.MOVE_SPEED)
                                + mover.settings().get(Mover2D.JUMP_FORCE)
                                + gravityOn(mover).length() * seconds);
            }
        }
        return travel;
    }

    private void move(Mover mover) {
        Node node = mover.node;
        index.boxesOf(node).forEach(index::place);
        double seconds = simulation.tuning().timeStep;
        Vec2 velocity = new Vec2(
                mover.input != 0
                        ? mover.input * mover.settings().get(Mover2D.MOVE_SPEED)
                        : node.shownVelocity().x(),
                mover.jumping && stands(node, Vec2.ZERO)
                        ? mover.settings().get(Mover2D.JUMP_FORCE)
                        : node.shownVelocity().y());
        mover.jumping = false;
        Vec2 gained = gravityOn(mover).times(seconds);
        Vec2 wanted = velocity.plus(gained.times(0.5)).times(seconds);
        velocity = velocity.plus(gained);
        Vec2 shift = Vec2.ZERO;
        for (Vec2 axis : List.of(X, Y)) {
            double distance = Math.abs(wanted.dot(axis));
            Vec2 direction = axis.times(Math.signum(wanted.dot(axis)));
            double free = distance == 0 ? 0 : clearance(node, shift, direction, distance);
            shift = shift.plus(direction.times(free));
            velocity = free < distance ? velocity.minus(axis.times(velocity.dot(axis))) : velocity;
        }
        node.grounded = velocity.y() <= 0 && stands(node, shift);
        if (shift.length() > Tolerances.BOUNDS_TOUCH / 100) {
            simulation.teleport(
                    node,
                    node.pose().position().plus(shift.toVec3()),
                    node.pose().rotation());
            simulation
                    .scene()
                    .subtree(node.id())
                    .forEach(entity ->
                            index.boxesOf(simulation.node(entity.id())).forEach(index::place));
        }
        double speed = velocity.length();
        node.showVelocity(
                velocity.times(speed > simulation.tuning().maxSpeed ? simulation.tuning().maxSpeed / speed : 1)
                        .toVec3());
    }

    private boolean stands(Node node, Vec2 shift) {
        return clearance(node, shift, Y.times(-1), Tolerances.MOVER_STANDING) < Tolerances.MOVER_STANDING;
    }

    /**
     * How far a node's rectangles, once shifted, can go along an axis. What they are already inside stops them only
     * from going deeper by the shallower way.
     */
    private double clearance(Node node, Vec2 shift, Vec2 direction, double distance) {
        Vec2 along = direction.times(direction);
        double free = distance;
        for (Box box : index.boxesOf(node)) {
            if (box.rect == null) {
                continue;
            }
            Rect from = box.rect.moved(shift);
            for (Box other : index.near(box, from.union(from.moved(direction.times(distance))))) {
                Rect obstacle = requireNonNull(other.rect);
                Vec2 shared = BoundsIndex.shared(from, obstacle).size();
                double depth = shared.dot(along);
                double across = shared.dot(Vec2.ONE.minus(along));
                if (across > Tolerances.BOUNDS_TOUCH
                        && depth <= across
                        && obstacle.center().minus(from.center()).dot(direction) > 0
                        && !isRelated(node, other.node)) {
                    free = Math.min(free, Math.max(0, -depth));
                }
            }
        }
        return free;
    }

    /** What rides on a mover cannot be in its way. */
    private static boolean isRelated(Node mover, Node other) {
        for (Node at = other; at != null; at = at.parent) {
            if (at == mover) {
                return true;
            }
        }
        return false;
    }
}
