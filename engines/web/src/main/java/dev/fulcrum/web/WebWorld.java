package dev.fulcrum.web;

import static dev.fulcrum.web.Js.record;
import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.simulation.Behaviour;
import dev.fulcrum.simulation.DebugLine;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.QueryFilter;
import dev.fulcrum.simulation.Snapshot;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A {@link World} whose calls go by name. A refusal comes back as a value, so no exception crosses to JavaScript. */
public final class WebWorld {
    /** How the world reaches the game: a behaviour's hooks, and a query's own test. */
    @JSFunctor
    public interface Callback extends JSObject {
        boolean call(String name, @Nullable JSObject value);
    }

    private final DecodedAssets assets = new DecodedAssets();
    private final Callback game;

    /** The states that a frame of changes last gave. The world keeps a resting entity's as the same object. */
    private final Map<String, EntityState> reported = new HashMap<>();

    private @Nullable World loaded;

    private WebWorld(Callback game) {
        this.game = game;
    }

    /** A world that waits for its {@code load}. */
    @JSExport
    public static WebWorld create(Callback game) {
        return new WebWorld(game);
    }

    /** Gives {@code {value}} or {@code {error}}. */
    @JSExport
    public @Nullable JSObject call(String name, JSObject arguments) {
        try {
            return Js.of(record("value", answer(name, new Arguments(Js.toMap(arguments)))));
        } catch (BadValueException | InvalidSceneException refused) {
            return Js.of(record("error", refused.getMessage()));
        }
    }

    @JSExport
    public Object snapshot() {
        return world().snapshot();
    }

    @JSExport
    public void restore(Object snapshot) {
        world().restore((Snapshot) snapshot);
    }

    @JSExport
    public byte[] bytes(Object snapshot) {
        return ((Snapshot) snapshot).bytes();
    }

    private World world() {
        return requireNonNull(loaded);
    }

    private @Nullable Object answer(String name, Arguments given) {
        return switch (name) {
            case "steps" -> world().steps();
            case "timeStep" -> world().timeStep();
            case "random" -> world().random();
            case "isKeyDown" -> world().isKeyDown(given.text("key"));
            case "events" -> world().events().stream().map(Records::of).toList();
            case "state" -> Records.of(given.text("id"), world().state(given.text("id")));
            case "entity" -> entity(given.text("id"));
            case "frame" -> frame(given.flag("changed"));
            case "why" -> Records.of(world().why(given.text("id"), given.text("other")));
            case "castBall" ->
                Records.of(world().castBall(
                                given.dimensionOf("origin"),
                                given.vector("origin"),
                                given.number("radius"),
                                given.vector("direction"),
                                given.number("distance"),
                                filter(given)));
            case "castShape" ->
                Records.of(world().castShape(
                                given.collider(),
                                given.pose(),
                                given.vector("direction"),
                                given.number("distance"),
                                filter(given)));
            case "overlapBall" ->
                world().overlapBall(
                                given.dimensionOf("origin"),
                                given.vector("origin"),
                                given.number("radius"),
                                filter(given));
            case "overlapShape" -> world().overlapShape(given.collider(), given.pose(), filter(given));
            default -> {
                act(name, given);
                yield null;
            }
        };
    }

    private void act(String name, Arguments given) {
        switch (name) {
            case "assets" -> assets.add(given.values().get("assets"));
            case "load" -> loaded = new World(SceneCodec.decode(given.values().get("scene")), assets);
            case "listen" -> world().addBehaviour(new Hooks());
            case "step" -> world().step();
            case "apply" -> world().apply(given.cues());
            case "setVelocity" -> world().setVelocity(given.text("id"), given.vector("value"));
            case "setAngularVelocity" -> world().setAngularVelocity(given.text("id"), given.vector("value"));
            case "applyForce" -> world().applyForce(given.text("id"), given.vector("value"), given.point());
            case "applyTorque" -> world().applyTorque(given.text("id"), given.vector("value"));
            case "applyImpulse" -> world().applyImpulse(given.text("id"), given.vector("value"), given.point());
            case "teleport" -> world().teleport(given.text("id"), given.vector("position"), given.rotation());
            case "drawLine" ->
                world().drawLine(
                                new DebugLine(
                                        given.dimensionOf("from"),
                                        given.vector("from"),
                                        given.vector("to"),
                                        Kind.BITS.decode(given.values().get("argb"))),
                                given.number("seconds"));
            default -> throw new IllegalArgumentException(name);
        }
    }

    private QueryFilter filter(Arguments given) {
        return given.flag("where") ? given.filter().where(id -> game.call("where", Js.of(id))) : given.filter();
    }

    private Map<String, @Nullable Object> frame(boolean onlyChanged) {
        Frame frame = world().frame(false);
        List<Object> states = new ArrayList<>();
        List<Object> broken = new ArrayList<>();
        reported.keySet().removeIf(id -> !frame.scene().contains(id));
        for (int i = 0; i < frame.states().size(); i++) {
            Entity entity = frame.scene().entities().get(i);
            EntityState state = frame.states().get(i);
            if (!onlyChanged || reported.put(entity.id(), state) != state) {
                states.add(Records.of(entity.id(), state));
            }
            for (int joint = 0;
                    joint < frame.joints().getOrDefault(entity.id(), List.of()).size();
                    joint++) {
                if (world().isJointBroken(entity.id(), joint)) {
                    broken.add(record("entity", entity.id(), "index", joint));
                }
            }
        }
        return record(
                "step",
                frame.step(),
                "states",
                states,
                "broken",
                broken,
                "lines",
                frame.lines().stream().map(Records::of).toList());
    }

    private final class Hooks implements Behaviour {
        @Override
        public void beforeStep(World world) {
            game.call("beforeStep", null);
        }

        @Override
        public void onEvent(World world, Event event) {
            game.call("onEvent", Js.of(Records.of(event)));
        }

        @Override
        public void afterStep(World world) {
            game.call("afterStep", null);
        }
    }

    /** With its properties as a game reads them. */
    private Map<String, @Nullable Object> entity(String id) {
        Map<String, @Nullable Object> plain =
                SceneCodec.encodeEntity(world().scene().entity(id));
        Map<String, @Nullable Object> properties = world().scene().properties(id);
        if (!properties.isEmpty()) {
            plain.put(Entity.PROPERTIES.key(), properties);
        }
        return plain;
    }
}
