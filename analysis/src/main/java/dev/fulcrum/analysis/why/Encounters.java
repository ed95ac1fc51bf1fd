package dev.fulcrum.analysis.why;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Explainable;
import dev.fulcrum.simulation.Hit;
import dev.fulcrum.simulation.QueryFilter;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Watches two entities through a run for what surprises people: a pass, a tunnelling, a bounce that did not come. */
public final class Encounters implements Consumer<Run> {
    private static final int MOST_OF_A_KIND = 3;
    /** Sightings this close together are one. */
    private static final int QUIET_STEPS = 20;
    /** Metres a second; anything slower is settling, not an impact. */
    private static final double SLOWEST_IMPACT = 0.05;

    /** Metres a second; a slower body that dips into another is only being pushed out softly. */
    private static final double FAST = 10;

    private static final int MOST_BYSTANDERS = 16;
    private static final double NUDGE = 1e-4;

    /** One of the pair, across a step. */
    private record Motion(Entity entity, EntityState before, EntityState after) {
        Vec3 velocityAt(Vec3 point) {
            return before.velocity()
                    .plus(before.angularVelocity().times(Math.PI / 180).cross(point.minus(before.centerOfMass())));
        }
    }

    private final String first;
    private final String second;
    private final List<Note> notes = new ArrayList<>();
    private final Map<Note.Kind, Integer> lastSeen = new EnumMap<>(Note.Kind.class);
    private List<EntityState> previous = List.of();

    public Encounters(String first, String second) {
        this.first = first;
        this.second = second;
    }

    /** What happens between two entities in some steps of a replay, in order. */
    public static List<Note> watch(Replay replay, String first, String second, int from, int steps) {
        Encounters encounters = new Encounters(first, second);
        replay.watch(from, steps, encounters);
        return encounters.notes();
    }

    public List<Note> notes() {
        return List.copyOf(notes);
    }

    @Override
    public void accept(Run watched) {
        Explainable run = Explanation.explainable(watched);
        Scene scene = run.scene();
        List<EntityState> states = scene.contains(first) && scene.contains(second)
                ? List.of(run.state(first), run.state(second))
                : List.of();
        if (!states.isEmpty()
                && !previous.isEmpty()
                && (states.get(0).awake() || states.get(1).awake())) {
            Motion a = new Motion(scene.entity(first), previous.get(0), states.get(0));
            Motion b = new Motion(scene.entity(second), previous.get(1), states.get(1));
            impact(run, a, b).ifPresent(note -> add(note, run));
            passing(run, a, b).or(() -> passing(run, b, a)).ifPresent(note -> add(note, run));
        }
        previous = states;
    }

    private void add(Note note, Explainable run) {
        Integer last = lastSeen.put(note.kind(), run.steps());
        if ((last == null || run.steps() - last > QUIET_STEPS)
                && notes.stream().filter(each -> each.kind() == note.kind()).count() < MOST_OF_A_KIND) {
            notes.add(note);
        }
    }

    private static boolean isPart(Scene scene, Motion motion, String id) {
        return Parts.of(scene, motion.entity()).stream()
                .anyMatch(part -> part.id().equals(id));
    }

    private static boolean isPair(Scene scene, Motion a, Motion b, String entity, String other) {
        return (isPart(scene, a, entity) && isPart(scene, b, other))
                || (isPart(scene, b, entity) && isPart(scene, a, other));
    }

    private static Stream<Event> events(Explainable run, Motion a, Motion b) {
        return run.eventsWithoutStays().stream()
                .filter(event -> isPair(run.scene(), a, b, event.entity(), event.other()));
    }

    private static Optional<ContactPoint> contact(Explainable run, Motion a, Motion b) {
        return run.contacts(a.entity().id()).stream()
                .filter(point -> isPair(run.scene(), a, b, point.entity(), point.other()))
                .findFirst();
    }

    private static Optional<Note> impact(Explainable run, Motion a, Motion b) {
        return events(run, a, b)
                .filter(event -> event.type() == Event.Type.COLLISION_ENTER)
                .findFirst()
                .flatMap(enter -> contact(run, a, b))
                .flatMap(point -> {
                    double approach = b.velocityAt(point.point())
                                    .minus(a.velocityAt(point.point()))
                                    .dot(point.normal())
                            * (isPart(run.scene(), a, point.entity()) ? 1 : -1);
                    return approach < SLOWEST_IMPACT
                            ? Optional.empty()
                            : new Bounce(run.scene(), a.entity(), b.entity())
                                    .ofImpact(run.steps(), approach, point.restitution());
                });
    }

    /** Whether the visitor went into or through the host in this step, and why it could. */
    private static Optional<Note> passing(Explainable run, Motion visitor, Motion host) {
        Scene scene = run.scene();
        String id = visitor.entity().id();
        Vec3 velocity = visitor.before().velocity().minus(host.before().velocity());
        // The visitor's way as the host saw it, so that a moving host counts too.
        Vec3 from = host.after()
                .pose()
                .toWorld(host.before().pose().toLocal(visitor.before().centerOfMass()));
        Vec3 travel = visitor.after().centerOfMass().minus(from);
        boolean teleported = travel.length()
                > 2
                                * Math.max(
                                        velocity.length(),
                                        visitor.after()
                                                .velocity()
                                                .minus(host.after().velocity())
                                                .length())
                                * run.timeStep()
                        + 0.1;
        boolean crossed = !teleported && crosses(run, visitor, host, from, travel);
        Optional<Passage> passage = Passage.of(scene, host.entity());
        if (passage.isPresent() && (crossed || run.isPassing(id, host.entity().id()))) {
            return passage.filter(each -> run.why(id, host.entity().id()).result() == Verdict.Result.SOLID)
                    .map(each -> each.explain(
                            run.steps(),
                            id,
                            velocity,
                            run.state(each.holder().id()).pose()));
        }
        return crossed
                        && RouteCollector.canMove(scene, visitor.entity())
                        && Passage.of(scene, visitor.entity()).isEmpty()
                        && holdsCentre(run, visitor, visitor)
                ? tunnelling(run, visitor, host, travel.length())
                : Optional.empty();
    }

    private static boolean crosses(Explainable run, Motion visitor, Motion host, Vec3 from, Vec3 travel) {
        QueryFilter filter =
                QueryFilter.SOLIDS.withTriggers().ignoring(visitor.entity().id());
        Vec3 direction = travel.normalized();
        double done = 0;
        for (int i = 0; i < MOST_BYSTANDERS && travel.length() - done > NUDGE; i++) {
            Hit hit = run.castRay(
                    visitor.entity().dimension(),
                    from.plus(direction.times(done)),
                    direction,
                    travel.length() - done,
                    filter);
            if (hit == null || isPart(run.scene(), host, hit.entity())) {
                return hit != null;
            }
            done += hit.distance() + NUDGE;
        }
        return false;
    }

    /** Whether a centre of mass ended the step inside a collider of the holder. That of a ring or a cup is not in its own. */
    private static boolean holdsCentre(Explainable run, Motion holder, Motion of) {
        return run
                .overlapBall(
                        of.entity().dimension(),
                        of.after().centerOfMass(),
                        10 * NUDGE,
                        QueryFilter.SOLIDS.withTriggers())
                .stream()
                .anyMatch(id -> isPart(run.scene(), holder, id));
    }

    private static Optional<Note> tunnelling(Explainable run, Motion visitor, Motion host, double distance) {
        boolean visitorIsFaster =
                visitor.before().velocity().length() >= host.before().velocity().length();
        Motion fast = visitorIsFaster ? visitor : host;
        Motion slow = visitorIsFaster ? host : visitor;
        Verdict.Result result = run.why(fast.entity().id(), slow.entity().id()).result();
        boolean inside = holdsCentre(run, host, visitor);
        boolean isFast = distance > FAST * run.timeStep();
        String what = "At step " + run.steps() + " \"" + fast.entity().id() + "\" moved " + Words.number(distance)
                + " m in one step and went " + (inside ? "into" : "through") + " \""
                + slow.entity().id() + "\"";
        return result != Verdict.Result.SOLID || (inside && !isFast)
                ? Optional.empty()
                : Optional.of(new Note(
                        Note.Kind.TUNNELLING,
                        run.steps(),
                        what + ". It was forced in, as between a kinematic body and a wall; leave it room to escape.",
                        null));
    }
}
