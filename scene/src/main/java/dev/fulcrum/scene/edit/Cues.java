package dev.fulcrum.scene.edit;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What cues do to a scene's document, and the cues that lead from one document to another. */
public final class Cues {
    private Cues() {}

    /**
     * The scene after a cue. Input, such as an impulse, leaves it as it is.
     *
     * @throws BadValueException if the cue names what is not there
     */
    public static Scene apply(Scene scene, Cue cue) {
        if (cue instanceof Cue.SetValue set) {
            ValuePath path = ValuePath.parse(set.path());
            Object plain = set.value().value();
            return path.field() == null && !set.path().endsWith("]")
                    ? replaceAll(scene, path, plain)
                    : path.set(scene, plain);
        }
        if (cue instanceof Cue.Spawn spawn) {
            if (scene.contains(spawn.entity().id())) {
                throw new BadValueException(
                        "The id \"" + spawn.entity().id() + "\" is taken.",
                        "Give the spawned entity an id of its own.");
            }
            return scene.plus(spawn.entity());
        }
        String subject = subject(cue);
        if (subject != null) {
            scene.entity(subject);
        }
        return cue instanceof Cue.Destroy destroy ? scene.without(List.of(destroy.id())) : scene;
    }

    /** The entity that a cue acts on; null for a setting or a key. */
    public static @Nullable String subject(Cue cue) {
        if (cue instanceof Cue.SetValue set) {
            String id = set.path().split("/", -1)[0];
            return id.equals(ValuePath.SETTINGS) ? null : id;
        }
        if (cue instanceof Cue.Destroy destroy) {
            return destroy.id();
        }
        if (cue instanceof Cue.Spawn spawn) {
            return spawn.entity().id();
        }
        if (cue instanceof Cue.Impulse impulse) {
            return impulse.id();
        }
        if (cue instanceof Cue.PassThrough pass) {
            return pass.id();
        }
        if (cue instanceof Cue.Walk walk) {
            return walk.id();
        }
        if (cue instanceof Cue.Jump jump) {
            return jump.id();
        }
        if (cue instanceof Cue.Grab grab) {
            return grab.id();
        }
        return cue instanceof Cue.Release release ? release.id() : null;
    }

    /** One cue for each setting, field, component and entity that differs. Order, cues and checks are not compared. */
    public static List<Cue> between(Scene before, Scene after) {
        List<Cue> cues = new ArrayList<>();
        compare(ValuePath.SETTINGS, before.settings(), after.settings(), cues);
        for (Entity now : after.entities()) {
            Entity was = before.find(now.id());
            if (was == null) {
                cues.add(new Cue.Spawn(now));
            } else if (was != now) {
                compare(was, now, cues);
            }
        }
        if (!before.sharesHierarchy(after)) {
            for (Entity was : before.entities()) {
                Entity parent = before.parentOf(was);
                if (!after.contains(was.id()) && (parent == null || after.contains(parent.id()))) {
                    cues.add(new Cue.Destroy(was.id()));
                }
            }
        }
        return cues;
    }

    /** A path with no index stands for every component of its type, as that key of a file does. */
    private static Scene replaceAll(Scene scene, ValuePath path, @Nullable Object plain) {
        ComponentType type = requireNonNull(path.slot()).type();
        List<?> values = plain == null ? List.of() : plain instanceof List<?> list ? list : List.of(plain);
        int count = scene.entity(path.id()).all(type).size();
        return scene.update(path.id(), entity -> {
            Entity edited = entity;
            for (int i = 0; i < Math.max(count, values.size()); i++) {
                edited = i < values.size()
                        ? edited.with(new Slot(type, i), type.decode(values.get(i)))
                        : edited.without(new Slot(type, values.size()));
            }
            return edited;
        });
    }

    private static void compare(Entity was, Entity now, List<Cue> cues) {
        compare(now.id(), was.header(), now.header(), cues);
        List<Slot> slots = was.slots();
        for (int i = slots.size() - 1; i >= 0; i--) { // last first, so that indices stay true
            if (now.find(slots.get(i)) == null) {
                cues.add(Cue.set(now.id() + "/" + slots.get(i), null));
            }
        }
        for (Slot slot : now.slots()) {
            Component old = was.find(slot);
            Component component = requireNonNull(now.find(slot));
            if (old == null) {
                cues.add(Cue.set(now.id() + "/" + slot, component.encode()));
            } else {
                compare(now.id() + "/" + slot, old, component, cues);
            }
        }
    }

    private static void compare(String path, Component was, Component now, List<Cue> cues) {
        for (Field<?> field : now.type().fields()) {
            if (!Objects.equals(was.find(field), now.find(field))) {
                cues.add(Cue.set(path + "/" + field.key(), now.plain(field)));
            }
        }
    }
}
