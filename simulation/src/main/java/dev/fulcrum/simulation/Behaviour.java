package dev.fulcrum.simulation;

/** Game code that runs with a world, as scripts do in Play. It may call any method of the world but {@code step} and {@code restore}. */
public interface Behaviour {
    /** Runs before each step, after the scene's cues for that moment. */
    default void beforeStep(World world) {}

    /** Hears each event of a step, once that step is done. */
    default void onEvent(World world, Event event) {}

    /** Runs after each step and its events. */
    default void afterStep(World world) {}

    /** The state that a snapshot must hold. The same state must give the same bytes. */
    default byte[] save() {
        return new byte[0];
    }

    /** Goes back to what {@link #save} gave. The world has already been restored. */
    default void restore(World world, byte[] saved) {}
}
