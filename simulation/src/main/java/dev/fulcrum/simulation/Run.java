package dev.fulcrum.simulation;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Scene;
import java.util.List;
import java.util.Optional;

/**
 * A scene under way in some engine: a {@link World}, or another's. Started from the same scene and given the same cues,
 * it does the same again. One thread uses it at a time. Vectors are in world axes, and angles in degrees.
 *
 * <p>Once its engine is lost, any method may throw {@link RunFailedException}, except {@link #steps}, {@link
 * #timeStep}, {@link #scene} and {@link #close}.
 */
public interface Run extends AutoCloseable {
    /**
     * Applies the scene's cues for this moment, and advances by {@link #timeStep}.
     *
     * @throws InvalidSceneException or {@link BadValueException} if the scene cannot go on
     */
    void step();

    /** How many steps are done. */
    int steps();

    /** Seconds. */
    double timeStep();

    /** The scene with every cue so far applied. Its transforms are as last written; {@link #state} has the live ones. */
    Scene scene();

    /**
     * Applies cues together; they act on the next step.
     *
     * @throws InvalidSceneException or {@link BadValueException} if it refuses them, and then nothing has changed
     */
    void apply(List<Cue> cues);

    /** Throws {@link BadValueException} for an unknown id. */
    EntityState state(String id);

    /** The events of the last step. */
    List<Event> events();

    /** The events without the stays, which in a large pile cost far more than all the rest. */
    default List<Event> eventsWithoutStays() {
        return events().stream().filter(event -> !event.type().isStay()).toList();
    }

    /** An engine that does not know its contacts leaves them out. */
    Frame frame(boolean withContacts);

    /** Lets large steps be shared between this many threads, if the engine can. No result depends on it. */
    default void setThreads(int count) {}

    /**
     * This run as {@link Rewindable}, {@link Queryable} or {@link Explainable}, if its engine can be that. By default it
     * offers those that its class implements.
     */
    default <C extends Run> Optional<C> as(Class<C> capability) {
        return Optional.of(this).filter(capability::isInstance).map(capability::cast);
    }

    @Override
    void close();
}
