package dev.fulcrum.resources.move;

import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Script;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where some files and folders are going, and what that does to the paths that files hold. */
public final class NewPlaces {
    private final Map<Path, Path> moves;

    /** From each absolute path to its new one. None lies within another. */
    NewPlaces(Map<Path, Path> moves) {
        this.moves = moves;
    }

    Map<Path, Path> moves() {
        return moves;
    }

    /** Where a file or folder will be; itself, if it stays. */
    public Path of(Path file) {
        for (Path at = file; at != null; at = at.getParent()) {
            Path to = moves.get(at);
            if (to != null) {
                return to.resolve(at.relativize(file));
            }
        }
        return file;
    }

    /** A scene that goes from one folder to another, or stays, naming the same files afterwards. */
    public Scene follow(Scene scene, Path from, Path to) {
        Scene changed = FileFields.rewrite(scene, (form, reference) -> follow(reference, from, to));
        return changed.update(
                scene.entities().stream()
                        .filter(entity -> entity.has(Script.TYPE) && scene.instanceOf(entity.id()) == null)
                        .map(Entity::id)
                        .toList(),
                entity -> followScripts(entity, from, to));
    }

    /** A path that still leads to its file keeps its spelling. */
    String follow(String reference, Path from, Path to) {
        if (reference.isBlank() || References.isInline(reference) || AssetIndex.isId(reference)) {
            return reference;
        }
        try {
            Path stated = from.resolve(reference.replace('\\', '/')).normalize();
            // Only a forgiven spelling needs the disk, which may hold either state by now.
            Path file = of(stated).equals(stated) ? References.resolve(from, reference) : stated;
            Path now = of(file);
            boolean untouched = now.equals(file) && from.equals(to);
            return untouched
                            || to.resolve(reference.replace('\\', '/'))
                                    .normalize()
                                    .equals(now)
                    ? reference
                    : References.relative(to, now);
        } catch (ResourceException | InvalidPathException noPath) {
            return reference;
        }
    }

    /** The same for text that is taken for a path only if a file is there, before the move or after it. */
    String followIfFile(String text, Path from, Path to) {
        try {
            Path file = References.resolve(from, text);
            return Files.isRegularFile(file) || Files.isRegularFile(of(file)) ? follow(text, from, to) : text;
        } catch (ResourceException noPath) {
            return text;
        }
    }

    private Entity followScripts(Entity entity, Path from, Path to) {
        Entity changed = entity;
        for (Slot slot : entity.slots()) {
            if (slot.type().equals(Script.TYPE)) {
                changed = changed.update(
                        slot,
                        script -> script.withPlain(
                                Script.PROPERTIES, followWithin(script.plain(Script.PROPERTIES), from, to)));
            }
        }
        return changed.equals(entity) ? entity : changed;
    }

    private @Nullable Object followWithin(@Nullable Object plain, Path from, Path to) {
        if (plain instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> changed = new LinkedHashMap<>();
            map.forEach((key, item) -> changed.put(key, followWithin(item, from, to)));
            return changed;
        }
        if (plain instanceof List<?> list) {
            return list.stream().map(item -> followWithin(item, from, to)).toList();
        }
        return plain instanceof String text && text.contains(".") ? followIfFile(text, from, to) : plain;
    }
}
