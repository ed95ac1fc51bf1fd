package dev.fulcrum.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.ContactFilter;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Joint;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.SerializationException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A baked scene in a Box2D world. Call {@link #step} in place of the world's, and give your listener and filter to the
 * level, which has the world's. All else in the world is yours to read and change.
 */
public final class Level implements Disposable {
    private static final int VERSION = 1;
    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 3;
    /** Metres: Box2D slows a body that would go over 2 in one of its steps. */
    private static final float MOST_TRAVEL = 1.9f;

    final Roster roster;
    final Contacts contacts;
    final Map<String, JsonValue> probes = new LinkedHashMap<>();
    int steps;

    private final World world;
    private final Pairs pairs;
    private final Casts casts;
    private final Effectors effectors;
    private final List<Limit> limits;
    private final List<Path> paths = new ArrayList<>();
    private final List<String> broken = new ArrayList<>();
    private final float seconds;
    private final int subSteps;
    private final float speedLimit;
    private final float bounceThreshold;
    private boolean disposed;

    private Level(World world, JsonValue scene) {
        this.world = world;
        JsonValue settings = Data.get(scene, "settings");
        JsonValue flat = Data.get(scene, "world2d");
        seconds = 1 / Math.max(1, Data.number(settings, "physics_rate"));
        subSteps = Math.max(1, settings.getInt("sub_steps"));
        speedLimit = Data.amount(settings, "max_linear_speed");
        bounceThreshold = Data.amount(settings, "restitution_threshold");
        limits = Collections.unmodifiableList(Limit.of(scene));
        pairs = new Pairs(settings);
        contacts = new Contacts(pairs, seconds / subSteps);
        casts = new Casts(world, pairs);
        roster = new Roster(world, scene, pairs, seconds / subSteps);
        effectors =
                new Effectors(roster, Data.get(flat, "effectors"), seconds, subSteps, settings.getLong("random_seed"));
        for (JsonValue character : Data.get(flat, "characters")) {
            Actor actor = roster.actors.get(Data.text(character, "entity"));
            if (actor != null && actor.dynamic) {
                actor.walker = new Walker(actor, character, casts, pairs);
            }
        }
        for (JsonValue path : Data.get(flat, "paths")) {
            paths.add(new Path(Roster.named(roster.actors, path, "entity"), path));
        }
        for (JsonValue probe : Data.get(flat, "probes")) {
            probes.put(Data.text(probe, "entity"), probe);
        }
        world.setContactFilter(pairs);
        world.setContactListener(contacts);
        world.setAutoClearForces(false);
    }

    /** @throws GdxRuntimeException with the place, the cause and the remedy, if the file cannot be used */
    public static Level load(FileHandle file) {
        String text = file.readString("UTF-8").replaceFirst("^\uFEFF", "");
        try {
            return load(new JsonReader().parse(text), file.path());
        } catch (SerializationException malformed) {
            throw refusal(file.path(), "it is not JSON", malformed);
        }
    }

    /** @param name stands for the file in messages */
    public static Level load(@Nullable JsonValue file, String name) {
        JsonValue scene = file == null ? null : file.get("baked");
        if (scene == null) {
            throw refusal(name, "it has no \"baked\" object", null);
        }
        GdxNativesLoader.load();
        Box2D.init();
        World world = null;
        try {
            if (Data.number(scene, "version") > VERSION) {
                throw new GdxRuntimeException(name + ": it is baked as version " + scene.getString("version")
                        + ", and this loader reads " + VERSION + ". Update the loader.");
            }
            JsonValue settings = Data.get(scene, "settings");
            world = new World(Data.vector(settings, "gravity"), settings.getBoolean("enable_sleep"));
            return new Level(world, scene);
        } catch (IllegalArgumentException | IllegalStateException bad) {
            if (world != null) {
                world.dispose();
            }
            throw refusal(name, String.valueOf(bad.getMessage()), bad);
        }
    }

    private static GdxRuntimeException refusal(String name, String cause, @Nullable Exception source) {
        return new GdxRuntimeException(
                name + ": " + cause + ". Export it again with: fulcrum export SCENE -o FILE --baked", source);
    }

    public World world() {
        return world;
    }

    /** Seconds in one {@link #step}. */
    public float timeStep() {
        return seconds;
    }

    /** What gdx-box2d cannot do in this scene. */
    public List<Limit> unsupported() {
        return limits;
    }

    public Collection<Entity> entities() {
        return Collections.unmodifiableCollection(roster.entities.values());
    }

    public Entity entity(String id) {
        return present(roster.entities.get(id), "entity", id);
    }

    /** The entity of a fixture's collider; null for a fixture of your own. */
    public @Nullable Entity entityOf(Fixture fixture) {
        Part part = pairs.part(fixture);
        return part == null ? null : part.collider.entity;
    }

    public List<Entity> tagged(String tag) {
        List<Entity> found = new ArrayList<>();
        for (Entity entity : roster.entities.values()) {
            if (entity.tags.contains(tag)) {
                found.add(entity);
            }
        }
        return found;
    }

    /** The body that an entity has or rides on. Its user data, and its fixtures', is their {@link Entity}. */
    public Body body(String id) {
        return actor(id).body;
    }

    /**
     * Null once it is broken or destroyed.
     *
     * @param id an entity's, for its first joint; or as in {@code door/Joint2D[1]}
     */
    public @Nullable Joint joint(String id) {
        Tie tie = roster.ties.get(id.contains("/") ? id : entity(id).id + "/Joint2D");
        return tie != null && tie.exists() ? tie.joint() : null;
    }

    /** The ids of the joints that broke in the last step. */
    public List<String> broken() {
        return Collections.unmodifiableList(broken);
    }

    /** It is called after the level's own, so it has the last word. A contact that passes through is not enabled. */
    public void setContactListener(@Nullable ContactListener listener) {
        contacts.game = listener;
    }

    /** It is asked about the pairs that the scene lets meet. */
    public void setContactFilter(@Nullable ContactFilter filter) {
        pairs.game = filter;
    }

    /** From -1 for left to 1 for right. It holds until the next call. */
    public void walk(String character, float value) {
        walker(character).input = MathUtils.clamp(Float.isNaN(value) ? 0 : value, -1, 1);
    }

    /** Jumps as soon as it may, within its buffer time. */
    public void jump(String character) {
        walker(character).leaps.press(true);
    }

    /** Lets go of the jump, which its {@code jump_cut} then shortens. */
    public void endJump(String character) {
        walker(character).leaps.press(false);
    }

    public boolean isGrounded(String character) {
        return walker(character).grounded;
    }

    /** Drops a body through the one-way colliders that hold it. */
    public void passThrough(String id) {
        Actor actor = actor(id);
        for (Touch touch : actor.touches) {
            if (touch.holds && touch.other(actor).collider.oneWay != null) {
                touch.holds = false;
                touch.dropping = true;
                actor.wake();
            }
        }
    }

    /** Casts an entity's probe at the scene's colliders, from where it now is. */
    public @Nullable Hit probe(String id) {
        JsonValue probe = present(probes.get(id), "probe", id);
        Body frame = probe.getBoolean("active") ? roster.frame(probe) : null;
        boolean triggers = probe.getBoolean("include_triggers");
        return frame == null
                ? null
                : casts.first(
                        frame.getWorldPoint(Data.vector(probe, "position")).cpy(),
                        Data.amount(probe, "radius"),
                        frame.getWorldVector(Data.vector(probe, "direction")).cpy(),
                        Data.amount(probe, "distance"),
                        part -> part.actor.body != frame && (triggers || !part.collider.trigger));
    }

    /** Advances by {@link #timeStep}, in the scene's sub-steps. Forces that you applied last through all of them. */
    public void step() {
        if (disposed) {
            throw new IllegalStateException("The level has been disposed.");
        }
        forgetDestroyed();
        if (steps == 0) {
            // Finds what starts inside a trigger, and moves nothing.
            world.step(0, 0, 0);
        }
        for (Path path : paths) {
            path.beforeStep((steps + 1.0) * seconds, seconds);
        }
        effectors.beforeStep(steps);
        for (Actor actor : roster.actors.values()) {
            if (actor.walker != null && actor.isLive()) {
                actor.walker.beforeStep(seconds);
            }
        }
        for (Follower follower : roster.followers) {
            follower.beforeStep();
        }
        advance();
        for (Follower follower : roster.followers) {
            follower.afterStep(seconds);
        }
        effectors.afterStep();
        for (Actor actor : roster.actors.values()) {
            actor.afterStep();
            if (actor.walker != null && actor.isLive()) {
                actor.walker.afterStep(seconds);
            }
        }
        steps++;
    }

    private void forgetDestroyed() {
        broken.clear();
        for (Tie tie : new ArrayList<>(roster.ties.values())) {
            if (!tie.exists()) {
                roster.remove(tie);
            }
        }
        contacts.beforeStep();
    }

    private void advance() {
        int count =
                Math.max(subSteps, Math.min(256, MathUtils.ceil(govern(seconds / subSteps) * seconds / MOST_TRAVEL)));
        float subStep = seconds / count;
        // The threshold is shared by all worlds.
        float threshold = World.getVelocityThreshold();
        World.setVelocityThreshold(bounceThreshold);
        try {
            for (int i = 0; i < count; i++) {
                for (Tie tie : roster.ties.values()) {
                    tie.beforeSubStep(subStep, seconds);
                }
                for (Touch touch : contacts.touches) {
                    touch.resistRolling();
                }
                world.step(subStep, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
                govern(subStep);
                breakJoints(subStep);
            }
        } finally {
            World.setVelocityThreshold(threshold);
            world.clearForces();
        }
    }

    private float govern(float subStep) {
        float fastest = 0;
        for (Actor actor : roster.actors.values()) {
            fastest = Math.max(fastest, actor.govern(speedLimit, subStep));
        }
        return fastest;
    }

    private void breakJoints(float subStep) {
        for (Tie tie : new ArrayList<>(roster.ties.values())) {
            if (tie.strain(subStep) > 1) {
                broken.add(tie.id);
                roster.remove(tie);
            }
        }
    }

    private Actor actor(String id) {
        Actor actor = roster.actors.get(entity(id).body);
        return present(actor != null && actor.exists() ? actor : null, "body", id);
    }

    private Walker walker(String id) {
        return present(actor(id).walker, "character", id);
    }

    private static <T> T present(@Nullable T found, String kind, String id) {
        if (found == null) {
            throw new IllegalArgumentException("The level has no " + kind + " \"" + id + "\".");
        }
        return found;
    }

    @Override
    public void dispose() {
        if (!disposed) {
            disposed = true;
            world.dispose();
        }
    }
}
