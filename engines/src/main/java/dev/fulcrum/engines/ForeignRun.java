package dev.fulcrum.engines;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.edit.CueBatch;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.physics.JointFrame;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.JointState;
import dev.fulcrum.simulation.Profile;
import dev.fulcrum.simulation.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene under way in another engine's child. Closing it frees the child for another run. */
public final class ForeignRun implements Run {
    /** Turns the keyboard into input before each step. */
    public interface Player {
        /** @param pressed the keys that have gone down since the last step, however briefly */
        List<Cue> cues(Run run, Predicate<String> down, Predicate<String> pressed, double viewYaw);
    }

    private final ForeignEngine engine;
    private final Child child;
    private final FileAssets assets;
    private final Runnable release;
    private final double timeStep;
    private final Map<Integer, List<Cue>> schedule = new HashMap<>();
    private final Replica replica;
    private final Touches touches;
    private final Translator translator;
    private final Report unsupported = new Report();
    private final Set<String> keysDown = new HashSet<>();
    private final Set<String> keysPressed = new HashSet<>();
    private Player player = (run, down, pressed, yaw) -> List.of();
    private List<Event> events = List.of();
    private double viewYaw;
    private long stepNanos;
    private int steps;
    private boolean closed;

    ForeignRun(ForeignEngine engine, Child child, Scene scene, FileAssets assets, Runnable release) {
        this.engine = engine;
        this.child = child;
        this.assets = assets;
        this.release = release;
        timeStep = 1 / scene.settings().get(Settings.PHYSICS_RATE);
        CueCodec.schedule(scene)
                .forEach(timed -> schedule.computeIfAbsent(timed.step(), step -> new ArrayList<>())
                        .add(timed.cue()));
        replica = new Replica(scene, assets);
        touches = new Touches(replica);
        translator = new Translator(engine.name(), child, replica, touches, assets, this::describe);
        talk(() -> {
            JsonNode reply = child.ask("load", Map.of("scene", describe(translator.built()), "step", 0));
            replica.read(reply);
            Json.list(reply, "unsupported")
                    .forEach(note -> unsupported.leftOut(
                            note.path("entity").asText(""), Json.excerpt(Json.text(note, "text"), 2000)));
        });
    }

    /** What the loader itself said that it cannot do in the scene. */
    public Report unsupported() {
        return unsupported;
    }

    public void setPlayer(Player value) {
        player = value;
    }

    @Override
    public void step() {
        events = List.of();
        talk(() -> {
            if (schedule.containsKey(steps)) {
                apply(schedule.get(steps), true);
            }
            List<Cue> input = player.cues(this, keysDown::contains, keysPressed::contains, viewYaw);
            keysPressed.clear();
            if (!input.isEmpty()) {
                apply(input, false);
            }
            translator.beforeStep();
            long start = System.nanoTime();
            JsonNode reply = child.ask("step", Map.of());
            stepNanos = System.nanoTime() - start;
            events = List.copyOf(
                    child.can("apply")
                            ? Json.list(reply, "events")
                                    .valueStream()
                                    .map(Touches::traced)
                                    .toList()
                            : touches.read(reply));
            replica.read(reply);
        });
        steps++;
    }

    @Override
    public int steps() {
        return steps;
    }

    @Override
    public double timeStep() {
        return timeStep;
    }

    @Override
    public Scene scene() {
        return replica.scene();
    }

    @Override
    public void apply(List<Cue> cues) {
        talk(() -> apply(cues, false));
    }

    @Override
    public EntityState state(String id) {
        return replica.state(scene().entity(id));
    }

    @Override
    public List<Event> events() {
        return events;
    }

    @Override
    public Frame frame(boolean withContacts) {
        List<EntityState> states =
                scene().entities().stream().map(replica::state).toList();
        Map<String, List<JointState>> joints = new HashMap<>();
        Scene built = translator.built();
        for (Entity entity : built.entities()) {
            List<Component> all = entity.all(ComponentType.Role.JOINT);
            for (int i = 0; i < all.size(); i++) {
                JointFrame placed = JointFrame.of(built, entity, all.get(i));
                joints.computeIfAbsent(entity.id(), id -> new ArrayList<>())
                        .add(new JointState(replica.isBroken(entity.id(), all.get(i)), placed.own(), placed.other()));
            }
        }
        List<EntityState> bodies =
                states.stream().filter(state -> state.mass() > 0).toList();
        int awake = (int) bodies.stream().filter(EntityState::awake).count();
        Profile profile = new Profile(bodies.size(), awake, touches.count(), Map.of(engine.name(), stepNanos));
        return new Frame(steps, timeStep, scene(), states, joints, List.of(), List.of(), profile);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            release.run();
        }
    }

    /** A cue as a scene has it, without its step. */
    static Map<String, @Nullable Object> plain(Cue cue) {
        return CueCodec.encode(new Cue.Timed(0, cue)).without(CueRecord.STEP).encode();
    }

    /** @param scheduled whether they are the scene's own, of which one for an entity that is not there is dropped */
    private void apply(List<Cue> cues, boolean scheduled) {
        CueBatch batch = new CueBatch(scene());
        List<Cue> accepted = new ArrayList<>();
        for (Cue cue : cues) {
            String subject = Cues.subject(cue);
            if (!scheduled || subject == null || batch.contains(subject) != cue instanceof Cue.Spawn) {
                batch.apply(cue);
                accepted.add(cue);
            }
        }
        Scene after = batch.scene();
        if (after != scene()) {
            List<Problem> errors = Stream.concat(
                            Validator.ofEdit(scene(), after, assets).stream(), Engines.misfits(engine, after).stream())
                    .toList();
            if (!errors.isEmpty()) {
                throw new InvalidSceneException(errors);
            }
        }
        if (child.can("apply")) {
            JsonNode reply = child.ask(
                    "apply",
                    Map.of(
                            "cues",
                            accepted.stream().map(ForeignRun::plain).toList(),
                            "assets",
                            DecodedAssets.addedBy(scene(), after, assets)));
            replica.follow(after);
            replica.read(reply);
        } else {
            translator.apply(accepted, after, steps);
        }
        for (Cue cue : accepted) {
            if (cue instanceof Cue.View view) {
                viewYaw = view.yaw();
            } else if (cue instanceof Cue.Key key && !key.down()) {
                keysDown.remove(key.name());
            } else if (cue instanceof Cue.Key key && keysDown.add(key.name())) {
                keysPressed.add(key.name());
            }
        }
    }

    private Object describe(Scene scene) {
        try {
            return engine.describe(scene, assets);
        } catch (ResourceException unreadable) {
            throw ResourceException.toBadValue(String.valueOf(unreadable.getMessage()));
        }
    }

    private void talk(Runnable exchange) {
        if (closed) {
            throw new IllegalStateException("The run is closed, and its child may be another's");
        }
        child.check();
        try {
            exchange.run();
        } catch (Json.Malformed fault) {
            throw child.fail(fault);
        }
    }
}
