package dev.fulcrum.scripting;

import static dev.fulcrum.scene.Instance.SEPARATOR;
import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.Mentions;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the ids and file names in one script's code mean. A script that came with a prefab means that prefab's first. */
final class Neighbours {
    private static final String OUTSIDE = "../";

    private final String owner;
    private final String folder;
    private final Predicate<String> exists;
    private final Assets assets;

    Neighbours(Instance script, Predicate<String> exists, Assets assets) {
        owner = script.id;
        folder = script.component.get(Script.FOLDER);
        this.exists = exists;
        this.assets = assets;
    }

    /** The part of the script's own instance, or else of those around it, or else the scene's entity. Each ../ skips one instance. */
    String find(String id) {
        String name = id;
        int end = owner.lastIndexOf(SEPARATOR);
        for (; name.startsWith(OUTSIDE); name = name.substring(OUTSIDE.length())) {
            end = owner.lastIndexOf(SEPARATOR, end - 1);
        }
        for (; end > 0; end = owner.lastIndexOf(SEPARATOR, end - 1)) {
            String part = owner.substring(0, end + 1) + name;
            if (exists.test(part) && exists.test(owner.substring(0, end))) {
                return part;
            }
        }
        return name;
    }

    /** For an id within other data. An entity that is given there stands for its whole id, so that must come first. */
    String id(String id) {
        return exists.test(id) ? id : find(id);
    }

    String file(String name) {
        return Script.fileMeant(folder, name, assets);
    }

    /** An entity that the script spawns, as the scene names things. Its scripts get this one's folder. */
    Entity spawned(Entity entity) {
        Entity placed = isOfInstance() ? Mentions.remap(entity, this::id) : entity;
        return folder.isEmpty()
                ? placed
                : Script.inFolder(
                        assets.withFilesFrom(folder, Scene.of(placed))
                                .entities()
                                .get(0),
                        folder);
    }

    /** A value that the script sets, as the scene names things. */
    @Nullable
    Object value(String path, @Nullable Object plain) {
        if (!(plain instanceof String || plain instanceof Map) || !(isOfInstance() || !folder.isEmpty())) {
            return plain;
        }
        ValuePath place = ValuePath.parse(path);
        Field<?> field = place.field();
        if (field == null && plain instanceof Map) {
            return spawned(Entity.of("", requireNonNull(place.slot()).type().decode(plain)))
                    .components()
                    .get(0)
                    .encode();
        }
        if (field != null && field.kind().form() == Kind.Form.ENTITY && plain instanceof String id) {
            return id(id);
        }
        Scene holder = Scene.EMPTY.with(Scene.CUES, List.of(CueCodec.encode(new Cue.Timed(0, Cue.set(path, plain)))));
        return folder.isEmpty()
                ? plain
                : assets.withFilesFrom(folder, holder)
                        .cues()
                        .get(0)
                        .get(CueRecord.VALUE)
                        .value();
    }

    private boolean isOfInstance() {
        return owner.indexOf(SEPARATOR) >= 0;
    }
}
