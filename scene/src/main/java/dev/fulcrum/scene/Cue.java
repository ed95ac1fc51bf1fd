package dev.fulcrum.scene;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An edit or an input to a running world. Whatever a user does during a run is one of these, so runs replay. */
public sealed interface Cue {
    /**
     * Sets what a path such as {@code ball/CircleCollider2D/restitution} names; null unsets or removes it.
     *
     * @param identities empty, as in a file, if the path's index names the component. Else the {@linkplain
     *     Component#identity identity} of the one that is meant, wherever it has moved; or, with a list for a value, the
     *     new order of them all. They are no part of equality.
     */
    record SetValue(String path, Data value, List<Integer> identities) implements Cue {
        public SetValue(String path, Data value) {
            this(path, value, List.of());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof SetValue that && path.equals(that.path) && value.equals(that.value);
        }

        @Override
        public int hashCode() {
            return Objects.hash(path, value);
        }
    }

    /** Removes an entity and its descendants. */
    record Destroy(String id) implements Cue {}

    record Spawn(Entity entity) implements Cue {}

    /** Newton-seconds at the centre of mass, in world axes. */
    record Impulse(String id, Vec3 value) implements Cue {}

    /** Drops a body through the one-way colliders that it stands on. */
    record PassThrough(String id) implements Cue {}

    /** Drives a controller or mover until the next walk, along world X and in 3D along Z. A length of 1 is its top speed. */
    record Walk(String id, double value, double z) implements Cue {
        public Walk(String id, double value) {
            this(id, value, 0);
        }
    }

    /** Jumps; or, if not {@code held}, lets go of the jump, which a controller's jump_cut then shortens. */
    record Jump(String id, boolean held) implements Cue {
        public Jump(String id) {
            this(id, true);
        }
    }

    /** A key goes down or up. Names are lower case: {@code left}, {@code space}, {@code a}. */
    record Key(String name, boolean down) implements Cue {}

    /** The player's camera turns to so many degrees about Y, where 0 looks along -Z. Keys walk 3D characters relative to it. */
    record View(double yaw) implements Cue {}

    /** Pulls a point of a body, given in the entity's frame, towards a world point until the next grab or a release. */
    record Grab(String id, Vec3 anchor, Vec3 target) implements Cue {}

    /** Lets go of a grabbed body, which keeps its velocity. */
    record Release(String id) implements Cue {}

    /** Gives a script's file new text for the rest of the run; the scripts that use it start again. */
    record Reload(String source, String code) implements Cue {}

    /** A cue that applies once {@code step} steps are done. */
    record Timed(int step, Cue cue) {}

    /** Sets a path to plain data. */
    static Cue set(String path, @Nullable Object plain) {
        return new SetValue(path, new Data(plain));
    }
}
