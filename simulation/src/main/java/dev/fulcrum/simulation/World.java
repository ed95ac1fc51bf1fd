package dev.fulcrum.simulation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.edit.Renumbering;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileGrid;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.core.Archive;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Node;
import dev.fulcrum.simulation.core.Queries;
import dev.fulcrum.simulation.core.Simulation;
import dev.fulcrum.simulation.core.Snapshots;
import dev.fulcrum.simulation.core.Workers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A running scene. The same scene and the same calls give the same bits on every machine, with any number of threads.
 * One thread uses a world at a time. Vectors are in world axes, angles in degrees, and a 2D world ignores z. A method
 * that is given an unknown id or a number out of range throws {@link BadValueException}.
 */
public final class World implements Rewindable, Explainable {
    private static final int MOST_DEBUG_LINES = 100_000;

    /** A debug line, and the last step that shows it. */
    private record Drawn(DebugLine line, int until) {}

    private final Assets assets;
    private final Engine engine = new Engine();
    private final States states = new States();
    private final Map<Integer, List<Cue>> schedule = new HashMap<>();
    private final List<Behaviour> behaviours = new ArrayList<>();
    private final List<Drawn> drawn = new ArrayList<>();
    private Simulation simulation;
    /** Null while the last step's events have not been asked for. */
    private @Nullable List<Event> events = List.of();

    private boolean beforeStep;

    /**
     * Starts a scene, whose own cues will be applied at their steps.
     *
     * @throws InvalidSceneException if the scene has errors
     */
    public World(Scene scene, Assets given) {
        Assets assets = given.forScene(scene);
        List<Problem> errors = Validator.validate(scene, assets).stream()
                .filter(Problem::isError)
                .toList();
        if (!errors.isEmpty()) {
            throw new InvalidSceneException(errors);
        }
        this.assets = assets;
        plan(scene);
        simulation =
                new Simulation(scene, assets, 1 / scene.settings().get(Settings.PHYSICS_RATE), new Workers(1), engine);
        simulation.build(node -> {});
        scene.entities().stream()
                .filter(entity -> entity.has(Script.TYPE))
                .flatMap(entity -> entity.all(Script.TYPE).stream())
                .map(script -> script.get(Script.SOURCE))
                .filter(source -> !source.isEmpty())
                .forEach(source -> simulation.setScript(source, assets.script(source)));
    }

    /** Large steps are shared between this many threads; the default is 1. {@link #close} ends the extra ones. */
    @Override
    public void setThreads(int count) {
        simulation.workers().close();
        simulation.setWorkers(new Workers(count));
    }

    public void addBehaviour(Behaviour behaviour) {
        behaviours.add(behaviour);
    }

    /**
     * Applies the scene's cues for this moment, and advances by {@link #timeStep}.
     *
     * @throws InvalidSceneException if an earlier edit has made one of those cues invalid, or if a body had to be stopped
     *     because its motion was no longer finite
     */
    @Override
    public void step() {
        events = List.of();
        if (!drawn.isEmpty()) {
            drawn.removeIf(each -> each.until() <= steps());
        }
        List<Cue> due = schedule.isEmpty() ? null : schedule.get(steps());
        if (due != null) {
            simulation.apply(due, true);
        }
        beforeStep = true;
        try {
            for (int i = 0; i < behaviours.size(); i++) {
                behaviours.get(i).beforeStep(this);
            }
        } finally {
            beforeStep = false;
        }
        events = null;
        simulation.step();
        if (!behaviours.isEmpty()) {
            for (Event event : events()) {
                for (Behaviour behaviour : behaviours) {
                    if (isCurrent(event)) {
                        behaviour.onEvent(this, event);
                    }
                }
            }
            behaviours.forEach(behaviour -> behaviour.afterStep(this));
        }
    }

    @Override
    public int steps() {
        return simulation.steps();
    }

    @Override
    public double timeStep() {
        return simulation.tuning().timeStep;
    }

    @Override
    public Scene scene() {
        return simulation.scene();
    }

    @Override
    public Assets assets() {
        return assets;
    }

    /** The text of the scene's script files by path: as the world first read it, or as a {@link Cue.Reload} last gave it. */
    public Map<String, String> scriptFiles() {
        return simulation.scripts();
    }

    public void apply(Cue cue) {
        apply(List.of(cue));
    }

    /**
     * Applies cues together; they act on the next step. If it refuses, nothing has changed.
     *
     * @throws InvalidSceneException if they would leave the scene with an error
     */
    @Override
    public void apply(List<Cue> cues) {
        boolean onlyInput = cues.stream()
                .allMatch(cue -> cue instanceof Cue.Grab
                        || cue instanceof Cue.Key
                        || cue instanceof Cue.View
                        || cue instanceof Cue.Walk);
        (onlyInput ? simulation : editing()).apply(cues, false);
        if (cues.stream().anyMatch(Renumbering::rearranges)) {
            plan(scene());
        }
    }

    /** The events of the last step; none after {@link #restore}. */
    @Override
    public List<Event> events() {
        if (events == null) {
            events = Events.ofLastStep(simulation, true);
        }
        return events;
    }

    @Override
    public List<Event> eventsWithoutStays() {
        return (events != null ? events : Events.ofLastStep(simulation, false))
                .stream().filter(event -> !event.type().isStay()).toList();
    }

    @Override
    public EntityState state(String id) {
        return states.of(simulation, simulation.node(id));
    }

    /** The game data of the tile of an entity's tilemap that is at a world point; empty where there is none. */
    public Map<String, @Nullable Object> tileProperties(String id, Vec3 point) {
        Component tile = TileGrid.tileAt(
                scene().entity(id), state(id).pose().toLocal(point).xy());
        return tile == null ? Map.of() : GameData.bare(tile.get(Tile.PROPERTIES));
    }

    /** Whether the entity's joint at an index has broken. */
    public boolean isJointBroken(String id, int index) {
        return simulation.node(id).isJointBroken(index);
    }

    @Override
    public Frame frame(boolean withContacts) {
        return new Frame(
                steps(),
                timeStep(),
                scene(),
                simulation.nodesAsListed().stream()
                        .map(node -> states.of(simulation, node))
                        .toList(),
                simulation.nodes().stream()
                        .filter(node -> !node.links.isEmpty())
                        .collect(Collectors.toUnmodifiableMap(Node::id, Readings::joints)),
                withContacts ? contacts() : List.of(),
                drawn.stream().map(Drawn::line).toList(),
                profile());
    }

    /** The points that the solver holds, as it found them at the start of the last step. */
    public List<ContactPoint> contacts() {
        return simulation.spaces().stream()
                .flatMap(space -> space.contacts.all().stream())
                .flatMap(Readings::heldPoints)
                .toList();
    }

    @Override
    public List<ContactPoint> contacts(String id) {
        return contactsOf(id).flatMap(Readings::heldPoints).toList();
    }

    @Override
    public boolean isPassing(String first, String second) {
        Body other = simulation.node(second).carrier;
        return contactsOf(first)
                .anyMatch(contact -> (contact.bodyA == other || contact.bodyB == other)
                        && (contact.phase == Contact.Phase.PASSING || contact.phase == Contact.Phase.DROPPING));
    }

    public Profile profile() {
        return Readings.profile(simulation);
    }

    @Override
    public Verdict why(String first, String second) {
        return new Verdicts(simulation).between(scene().entity(first), scene().entity(second));
    }

    @Override
    public @Nullable Hit castRay(
            Dimension dimension, Vec3 origin, Vec3 direction, double distance, QueryFilter filter) {
        return castBall(dimension, origin, 0, direction, distance, filter);
    }

    /** Like every cast, it passes what it starts inside. */
    public @Nullable Hit castBall(
            Dimension dimension, Vec3 origin, double radius, Vec3 direction, double distance, QueryFilter filter) {
        return Readings.hit(simulation.queries.castBall(
                dimension,
                Transform3D.POSITION.check(origin),
                RayProbe.RADIUS.check(radius),
                RayProbe.DIRECTION.check(direction),
                RayProbe.DISTANCE.check(distance),
                filter.in(simulation)));
    }

    /** Casts a collider component that is not a mesh or a heightfield. */
    public @Nullable Hit castShape(Component collider, Pose pose, Vec3 direction, double distance, QueryFilter filter) {
        return Readings.hit(simulation.queries.castShape(
                checked(collider, pose),
                pose,
                RayProbe.DIRECTION.check(direction),
                RayProbe.DISTANCE.check(distance),
                filter.in(simulation)));
    }

    /** The entities that a collider component would overlap, in the order of ids. */
    public List<String> overlapShape(Component collider, Pose pose, QueryFilter filter) {
        return simulation.queries.overlap(checked(collider, pose), pose, filter.in(simulation)).stream()
                .map(fixture -> fixture.node.id())
                .distinct()
                .toList();
    }

    @Override
    public List<String> overlapBall(Dimension dimension, Vec3 centre, double radius, QueryFilter filter) {
        return overlapShape(Queries.ball(dimension, radius), Pose.IDENTITY.withPosition(centre), filter);
    }

    /** Unlike a cue, this and the next five leave the live scene's document alone, so they are cheap enough for every step. */
    public void setVelocity(String id, Vec3 velocity) {
        editing().setVelocity(simulation.node(id), Rigidbody3D.VELOCITY.check(velocity), null);
    }

    public void setAngularVelocity(String id, Vec3 degrees) {
        editing()
                .setVelocity(
                        simulation.node(id),
                        null,
                        Rigidbody3D.ANGULAR_VELOCITY.check(degrees).times(Math.PI / 180));
    }

    /** Newtons for the next step, at a world point, or for null at the centre of mass. */
    public void applyForce(String id, Vec3 force, @Nullable Vec3 point) {
        push(id, force, body -> body.applyForce(force, moment(body, force, point)));
    }

    /** Newton-metres for the next step. */
    public void applyTorque(String id, Vec3 torque) {
        push(id, torque, body -> body.applyForce(Vec3.ZERO, torque));
    }

    /** Newton-seconds, at a world point, or for null at the centre of mass. */
    public void applyImpulse(String id, Vec3 impulse, @Nullable Vec3 point) {
        push(id, impulse, body -> body.applyImpulse(impulse, moment(body, impulse, point)));
    }

    /** Keeps the velocity. */
    public void teleport(String id, Vec3 position, Quat rotation) {
        Transform3D.ROTATION.check(rotation.normalized().toEuler());
        editing().teleport(simulation.node(id), Transform3D.POSITION.check(position), rotation.normalized());
    }

    /** From 0 up to 1. The scene's random_seed starts the sequence, and snapshots hold it. */
    public double random() {
        return simulation.random();
    }

    /** Degrees, from the last {@link Cue.View}. */
    public double viewYaw() {
        return simulation.viewYaw;
    }

    /** Whether the last {@link Cue.Key} for a key put it down. */
    public boolean isKeyDown(String name) {
        return simulation.isKeyDown(name);
    }

    /** Whether a key has gone down since the last step, however briefly. */
    public boolean wasKeyPressed(String name) {
        return simulation.wasKeyPressed(name);
    }

    /** Shows a line in frames for some seconds, or with 0 in one frame. */
    public void drawLine(DebugLine line, double seconds) {
        if (drawn.size() < MOST_DEBUG_LINES) {
            drawn.add(new Drawn(line, (int)
                    (steps() + (beforeStep ? 1 : 0) + Math.max(0, Math.rint(seconds / timeStep()) - 1))));
        }
    }

    @Override
    public Snapshot snapshot() {
        Archive archive = Archive.forSaving();
        archive.share(timeStep());
        archive.share(List.copyOf(drawn));
        Snapshots.transfer(simulation, archive);
        List<byte[]> saved = behaviours.stream().map(Behaviour::save).toList();
        if (saved.stream().anyMatch(bytes -> bytes.length > 0)) {
            saved.forEach(archive::io);
        } // one that only watches leaves the hash alone
        return new WorldSnapshot(steps(), scene(), archive);
    }

    /** Goes to a snapshot of this world, or of another with the same assets and behaviours. */
    @Override
    public void restore(Snapshot taken) {
        if (!(taken instanceof WorldSnapshot snapshot)) {
            throw new BadValueException("This snapshot is another engine's.", "Restore one that a World took.");
        }
        Archive archive = Archive.forLoading(snapshot.state, snapshot.shared);
        if (!snapshot.scene.cues().equals(scene().cues())) {
            plan(snapshot.scene);
        }
        simulation = new Simulation(snapshot.scene, assets, archive.share(timeStep()), simulation.workers(), engine);
        drawn.clear();
        drawn.addAll(archive.share(List.<Drawn>of()));
        Snapshots.transfer(simulation, archive);
        events = List.of();
        behaviours.forEach(
                behaviour -> behaviour.restore(this, archive.hasMore() ? archive.io(new byte[0]) : new byte[0]));
    }

    @Override
    public void close() {
        simulation.workers().close();
    }

    /** Whether an event should still be heard: an overlap is not, once a listener has taken either side's bounds away. */
    public boolean isCurrent(Event event) {
        return event.type() != Event.Type.OVERLAP
                || Stream.of(event.entity(), event.other())
                        .map(simulation::find)
                        .allMatch(node -> node != null
                                && node.active
                                && node.entity.components().stream()
                                        .anyMatch(each -> Sprites.isBounds(each) && each.enabled()));
    }

    private void plan(Scene scene) {
        schedule.clear();
        for (Cue.Timed timed : CueCodec.schedule(scene)) {
            schedule.computeIfAbsent(timed.step(), step -> new ArrayList<>()).add(timed.cue());
        }
    }

    /** Events are read from contacts, so they are built before an edit changes those. */
    private Simulation editing() {
        events();
        return simulation;
    }

    private Stream<Contact> contactsOf(String id) {
        Body body = simulation.node(id).carrier;
        return body == null ? Stream.empty() : body.contacts.toList().stream().sorted(Contact.ORDER);
    }

    private void push(String id, Vec3 amount, Consumer<Body> action) {
        Rigidbody3D.VELOCITY.check(amount);
        Body body = editing().node(id).carrier;
        if (body != null && body.isDynamic()) {
            body.space.islands.wake(body);
            action.accept(body);
        }
    }

    private static Vec3 moment(Body body, Vec3 amount, @Nullable Vec3 point) {
        return point == null
                ? Vec3.ZERO
                : Transform3D.POSITION.check(point).minus(body.centerOfMass()).cross(amount);
    }

    private Component checked(Component collider, Pose pose) {
        Transform3D.POSITION.check(pose.position());
        if (collider.type().role() != ComponentType.Role.COLLIDER) {
            throw new BadValueException(collider.type() + " has no shape.", "Give a collider.");
        }
        Entity entity = Entity.of("query", collider);
        Validator.ofEntity(Scene.of(entity).withProjectSettings(scene().settings()), entity, assets).stream()
                .filter(Problem::isError)
                .findFirst()
                .ifPresent(error -> {
                    throw new BadValueException(error.place() + ": " + error.reason(), error.remedy());
                });
        return collider;
    }
}
