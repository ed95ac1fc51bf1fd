package dev.fulcrum.simulation.core;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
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
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The state of a running world, and the order of its step. No result depends on the order of any list here, only on the
 * order of the entities' ids, so a snapshot needs no history: see {@link Snapshots}.
 */
public final class Simulation {
    /** The parts of a step, as the profile names them. */
    public enum Lap {
        GAMEPLAY,
        PAIRS,
        COLLIDE,
        SOLVE,
        MOVE,
        TRIGGERS,
        SLEEP
    }

    /** Supplies what the core must not know: each dimension's space, and the gameplay stages. */
    public interface Parts {
        Space newSpace(Dimension dimension, Simulation simulation);

        List<Stage> newStages(Simulation simulation);
    }

    public final Assets assets;
    public final Queries queries = new Queries(this);

    public final Touches touches = new Touches();
    final Links links = new Links(this);
    final List<Stage> stages = new ArrayList<>();
    final SortedSet<String> keysDown = new TreeSet<>();
    /** Those that went down since the last step, even if they are up again. */
    final SortedSet<String> keysPressed = new TreeSet<>();

    /** Degrees, from the last {@link Cue.View}. */
    public double viewYaw;

    /** Script files by path. The map is replaced, never changed. */
    Map<String, String> scripts = Map.of();

    int steps;
    long randomState;

    private final Parts parts;
    private final Followers followers = new Followers();

    public final Probes probes = new Probes(this);
    private final Map<String, Node> byId = new HashMap<>();
    /** 2D before 3D. */
    private final List<Space> spaces = new ArrayList<>(2);

    private final long[] nanos = new long[Lap.values().length];
    private List<Node> nodes = List.of();
    private List<Node> listed = List.of();
    private Scene scene;
    /** Negative while it has to be counted again. */
    private int bodyCount = -1;

    private Tuning tuning;
    private PhysicsModel model;
    private Workers workers;
    private int lastKey;
    private long lapStart;
    private volatile @Nullable Node runaway;

    /** A world with no entities yet; {@link #build} adds those of the scene, which must be valid. */
    public Simulation(Scene scene, Assets assets, double timeStep, Workers workers, Parts parts) {
        this.scene = scene;
        this.assets = assets;
        this.workers = workers;
        this.parts = parts;
        tuning = new Tuning(scene.settings(), timeStep);
        model = new PhysicsModel(scene, assets);
        randomState = scene.settings().get(Settings.RANDOM_SEED);
    }

    /** Binds every entity; {@code prepare} may first set up each node. */
    public void build(Consumer<Node> prepare) {
        stages.add(new Grabs(this));
        stages.addAll(parts.newStages(this));
        index(scene);
        nodes.forEach(prepare);
        Binder binder = new Binder(this, scene);
        for (Entity root : scene.roots()) {
            for (Entity entity : scene.subtree(root.id())) {
                binder.bind(node(entity.id()), entity, Binder.Writes.NONE);
            }
        }
        finish(binder);
        probes.schedule();
    }

    public Scene scene() {
        return scene;
    }

    public Tuning tuning() {
        return tuning;
    }

    PhysicsModel model() {
        return model;
    }

    public PairFilter pairs() {
        return model.pairs();
    }

    public Workers workers() {
        return workers;
    }

    public void setWorkers(Workers value) {
        workers = value;
    }

    public int steps() {
        return steps;
    }

    /** One for each of the scene's entities, in the order of their ids. */
    public List<Node> nodes() {
        return nodes;
    }

    /** The same in the order of the hierarchy, which is for showing them: no result may depend on it. */
    public List<Node> nodesAsListed() {
        return listed;
    }

    public @Nullable Node find(String id) {
        return byId.get(id);
    }

    /**
     * The node of an entity.
     *
     * @throws BadValueException if there is none
     */
    public Node node(String id) {
        Node node = byId.get(id);
        return node != null ? node : requireNonNull(byId.get(scene.entity(id).id()));
    }

    public List<Space> spaces() {
        return spaces;
    }

    Space space(Dimension dimension) {
        Dimension wanted = dimension == Dimension.THREE_D ? dimension : Dimension.TWO_D;
        for (int i = 0; i < spaces.size(); i++) {
            if (spaces.get(i).dimension() == wanted) {
                return spaces.get(i);
            }
        }
        Space space = parts.newSpace(wanted, this);
        spaces.add(wanted == Dimension.TWO_D ? 0 : spaces.size(), space);
        return space;
    }

    public boolean wasKeyPressed(String name) {
        return keysPressed.contains(name);
    }

    public Map<String, String> scripts() {
        return scripts;
    }

    public void setScript(String source, String code) {
        if (!code.equals(scripts.get(source))) {
            Map<String, String> changed = new TreeMap<>(scripts);
            changed.put(source, code);
            scripts = Collections.unmodifiableMap(changed);
        }
    }

    public boolean isKeyDown(String name) {
        return keysDown.contains(name);
    }

    /** From 0 up to 1. */
    public double random() {
        long bits = SplitMix.next(randomState);
        randomState += SplitMix.GAMMA;
        return (bits >>> 11) * 0x1p-53;
    }

    /** See {@link Edits#apply}. */
    public void apply(List<Cue> cues, boolean skipMissing) {
        new Edits(this).apply(cues, skipMissing);
    }

    /** Sets a node's own velocity or spin, or both, and wakes it. */
    public void setVelocity(Node node, @Nullable Vec3 velocity, @Nullable Vec3 spin) {
        node.velocity = requireNonNullElse(velocity, node.velocity);
        node.spin = requireNonNullElse(spin, node.spin);
        Body body = node.body;
        if (body != null && body.type != BodyType.STATIC && (velocity != null || spin != null)) {
            body.space.islands.wake(body);
            body.setVelocity(
                    velocity == null || node.steered ? body.velocity() : velocity,
                    requireNonNullElse(spin, body.spin()));
        }
    }

    /** Puts a node at a world position and rotation at once, with the descendants that follow it. The document is left as it is. */
    public void teleport(Node node, Vec3 position, Quat rotation) {
        probes.castIfDue();
        Pose pose = new Pose(position, rotation, node.scale);
        node.local =
                node.parent == null ? pose : node.parentPose().relative(pose).withScale(node.local.scale());
        if (node.body != null) {
            node.body.space.teleport(node.body, pose);
        }
        node.noteChange();
        if ((node.body == null && node.carrier != null)
                || !scene.children(node.id()).isEmpty()) {
            Binder binder = new Binder(this, scene);
            binder.rebindBelow(node);
            binder.finish(nodes);
        }
    }

    /** A solver reports, from any worker, a body whose motion is no longer finite, and has stopped it where it was. */
    public void reportRunaway(Body body) {
        runaway = body.node;
        body.clearPath();
    }

    /**
     * Advances by one step.
     *
     * @throws InvalidSceneException after the step, if it had to stop a body whose motion was no longer finite
     */
    public void step() {
        Arrays.fill(nanos, 0);
        lapStart = System.nanoTime();

        runGameplayBefore();
        for (int i = 0; i < spaces.size(); i++) {
            Space space = spaces.get(i);
            findPairs(space);
            collide(space);
            solve(space);
            move(space);
        }
        finishMoving();
        steps++;
        for (int i = 0; i < spaces.size(); i++) {
            Space space = spaces.get(i);
            findPairs(space);
            senseTriggers(space);
            sleep(space);
        }
        runGameplayAfter();
        throwIfRunaway();
    }

    /** The bounds colliders that overlapped as the last step ended. */
    public List<BoundsOverlap> boundsOverlaps() {
        List<BoundsOverlap> overlaps = new ArrayList<>();
        stages.forEach(stage -> overlaps.addAll(stage.overlaps()));
        return overlaps;
    }

    /** What a part of the last step took. */
    public long nanos(Lap lap) {
        return nanos[lap.ordinal()];
    }

    public int bodyCount() {
        if (bodyCount < 0) {
            bodyCount = (int) nodes.stream().filter(node -> node.body != null).count();
        }
        return bodyCount;
    }

    void setKey(String name, boolean down) {
        if (down) {
            if (keysDown.add(name)) {
                keysPressed.add(name);
            }
        } else {
            keysDown.remove(name);
        }
    }

    /** Stands for a destroyed entity that still owes an exit event. */
    Node ghost(String id) {
        Node ghost = new Node(Entity.of(id), ++lastKey);
        ghost.index = -1;
        return ghost;
    }

    /** Moves to a valid edit of the scene. An entity that was spawned starts afresh, even if its id was in use. */
    void rebind(Scene next, Map<String, Binder.Writes> writes, Set<String> spawned) {
        boolean settingsChanged = !next.settings().equals(scene.settings());
        Predicate<Entity> isEdited = entity -> settingsChanged
                || spawned.contains(entity.id())
                || (scene.find(entity.id()) != entity
                        && (writes.containsKey(entity.id())
                                || !GameData.isAllThatDiffers(scene.find(entity.id()), entity)));
        List<Entity> edited = new ArrayList<>();
        for (Entity entity : next.entities()) {
            if (isEdited.test(entity)) {
                Entity parent = next.parentOf(entity);
                if (parent == null || next.nearest(parent, isEdited) == null) {
                    edited.addAll(next.subtree(entity.id()));
                }
            } else if (scene.find(entity.id()) != entity) {
                node(entity.id()).entity = entity; // game data moves nothing, so it wakes nothing
            }
        }
        Binder binder = new Binder(this, next);
        edited.stream()
                .filter(entity -> byId.containsKey(entity.id()) && !spawned.contains(entity.id()))
                .forEach(entity -> binder.hold(node(entity.id())));
        if (!next.sharesHierarchy(scene) || !spawned.isEmpty()) {
            nodes.stream()
                    .filter(node -> !next.contains(node.id()) || spawned.contains(node.id()))
                    .forEach(node -> binder.remove(requireNonNull(byId.remove(node.id()))));
            index(next);
        }
        if (settingsChanged) {
            adoptSettings(next.settings());
        }
        scene = next;
        model = model.with(next);
        edited.forEach(
                entity -> binder.bind(node(entity.id()), entity, writes.getOrDefault(entity.id(), Binder.Writes.NONE)));
        finish(binder);
        if (touches.hasInterruptedTrigger()) {
            spaces.forEach(space -> space.contacts.resumeTriggers());
        }
    }

    private void adoptSettings(Component settings) {
        tuning = new Tuning(settings, tuning.timeStep);

        if (!settings.get(Settings.RANDOM_SEED).equals(scene.settings().get(Settings.RANDOM_SEED))) {
            randomState = settings.get(Settings.RANDOM_SEED);
        }
    }

    private void index(Scene next) {
        // Those that stay come first and in order, which leaves the sort little to do.
        List<Node> ordered = new ArrayList<>(nodes);
        ordered.removeIf(node -> node.index < 0);
        List<Node> all = new ArrayList<>(next.entities().size());
        for (Entity entity : next.entities()) {
            Node node = byId.get(entity.id());
            if (node == null) {
                node = new Node(entity, ++lastKey);
                byId.put(entity.id(), node);
                ordered.add(node);
            }
            all.add(node);
        }
        ordered.sort(Comparator.comparing(Node::id));
        for (int i = 0; i < ordered.size(); i++) {
            ordered.get(i).index = i;
        }
        nodes = Collections.unmodifiableList(ordered);
        listed = Collections.unmodifiableList(all);
    }

    private void finish(Binder binder) {
        bodyCount = -1;
        binder.finish(nodes);
        spaces.forEach(space -> space.assemblies.expire());
        followers.find(nodes);
        spaces.forEach(space -> space.sweeps.sceneChanged(nodes));
        probes.find(nodes);
        stages.forEach(Stage::sceneChanged);
    }

    private void runGameplayBefore() {
        keysPressed.clear();
        probes.cancel();
        for (int i = 0; i < stages.size(); i++) {
            stages.get(i).beforeStep();
        }
        followers.lead();
        lap(Lap.GAMEPLAY);
    }

    private void findPairs(Space space) {
        space.broadPhase.findPairs();
        lap(Lap.PAIRS);
    }

    private void collide(Space space) {
        space.contacts.collideSolids();
        lap(Lap.COLLIDE);
    }

    private void solve(Space space) {
        space.assemblies.update();
        space.solver().solve();
        space.contacts.notePressure();
        lap(Lap.SOLVE);
    }

    private void move(Space space) {
        space.solver().finish();
        space.sweeps.run();
        lap(Lap.MOVE);
    }

    /** What needs every body's new pose, in both dimensions. */
    private void finishMoving() {

        for (int i = 0; i < stages.size(); i++) {
            stages.get(i).afterMove();
        }
        followers.settle(tuning.timeStep);
        links.breakOverloaded();
        lap(Lap.MOVE);
    }

    private void senseTriggers(Space space) {
        space.crossings.find();
        space.contacts.senseTriggers();
        space.crossings.report();
        lap(Lap.TRIGGERS);
    }

    private void sleep(Space space) {
        space.islands.sleepResting(steps);
        lap(Lap.SLEEP);
    }

    private void runGameplayAfter() {
        for (int i = 0; i < stages.size(); i++) {
            stages.get(i).afterStep();
        }
        touches.settle(steps);
        probes.schedule();
        lap(Lap.GAMEPLAY);
    }

    private void throwIfRunaway() {
        Node lost = runaway;
        if (lost != null) {
            runaway = null;
            throw new InvalidSceneException(List.of(Problem.error(
                    lost.id(),
                    "",
                    "Its motion grew past what numbers can hold at step " + steps + ", so it was stopped.",
                    "Look for an extreme force, mass or size on it or on what it touches.")));
        }
    }

    private void lap(Lap lap) {
        long now = System.nanoTime();
        nanos[lap.ordinal()] += now - lapStart;
        lapStart = now;
    }
}
