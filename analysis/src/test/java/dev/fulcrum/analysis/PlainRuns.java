package dev.fulcrum.analysis;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.RunFailedException;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Starts runs that offer nothing beyond {@link Run}. A world does their work, so results compare to the bit. */
final class PlainRuns implements RunSource {
    static final String DEATH = "The engine's process ended.";

    /** Runs that were started and not closed. */
    final AtomicInteger open = new AtomicInteger();

    /** A run dies, for good, at the first call that it gets while this holds of its world. */
    volatile Predicate<World> diesWhen = world -> false;

    @Override
    public Run create(Scene scene, boolean play) {
        World world = new World(scene, Assets.NONE);
        open.incrementAndGet();
        return new Run() {
            private boolean dead;

            private World alive() {
                dead = dead || diesWhen.test(world);
                if (dead) {
                    throw new RunFailedException(DEATH, null);
                }
                return world;
            }

            @Override
            public void step() {
                alive().step();
            }

            @Override
            public int steps() {
                return world.steps();
            }

            @Override
            public double timeStep() {
                return world.timeStep();
            }

            @Override
            public Scene scene() {
                return world.scene();
            }

            @Override
            public void apply(List<Cue> cues) {
                alive().apply(cues);
            }

            @Override
            public EntityState state(String id) {
                return alive().state(id);
            }

            @Override
            public List<Event> events() {
                return alive().events();
            }

            @Override
            public Frame frame(boolean withContacts) {
                return alive().frame(false);
            }

            @Override
            public void close() {
                open.decrementAndGet();
                world.close();
            }
        };
    }
}
