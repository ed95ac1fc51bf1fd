package dev.fulcrum.app.tools;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.resources.Relocation;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Clipping;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.tool.gesture.Axes;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** Copies entities to the system's clipboard as JSON, and pastes them from it. */
final class EntityClipboard {
    /** Where the paths in a clipping lead from, so that they can be pasted into a scene elsewhere. */
    private static final String FOLDER = "folder";

    private final Workspace workspace;

    EntityClipboard(Workspace workspace) {
        this.workspace = workspace;
    }

    void copy() {
        Map<String, @Nullable Object> plain =
                Clipping.copy(workspace.session().scene(), workspace.session().selection());
        Scene copied = SceneCodec.decode(plain);
        Scene whole = Relocation.takingImages(copied, workspace.session().assets());
        if (!whole.equals(copied)) {
            plain.putAll(SceneCodec.encode(whole));
        }
        FileFields.rewrite(whole, (form, reference) -> {
            if (isPath(reference)) {
                plain.put(FOLDER, folder().toString());
            }
            return reference;
        });
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, JsonWriter.pretty(plain)));
    }

    /** Pastes where the entities were copied from, or else with their middle at a world point. */
    void paste(@Nullable Vec3 at) {
        String text = requireNonNullElse(Clipboard.getSystemClipboard().getString(), "")
                .strip();
        try {
            Object plain = read(text);
            workspace
                    .session()
                    .add(
                            "Paste",
                            scene -> at == null
                                    ? Clipping.paste(scene, plain)
                                    : movedTo(Clipping.paste(scene, plain), at));
        } catch (ResourceException | BadValueException refused) {
            workspace.say("Nothing was pasted. " + refused.getMessage());
        }
    }

    private @Nullable Object read(String text) throws ResourceException {
        if (!text.startsWith("{")) {
            return text.startsWith("[")
                    ? JsonReader.parse("{\"list\": " + text + "\n}", "The clipboard")
                            .get("list")
                    : null;
        }
        Map<String, Object> plain = JsonReader.parse(text, "The clipboard");
        if (!(plain.get(FOLDER) instanceof String from) || from.equals(folder().toString())) {
            return plain;
        }
        return SceneCodec.encode(
                FileFields.rewrite(SceneCodec.decode(plain), (form, reference) -> rebased(from, reference)));
    }

    private String rebased(String from, String reference) {
        try {
            return isPath(reference)
                    ? References.relative(folder(), References.resolve(Path.of(from), reference))
                    : reference;
        } catch (ResourceException | InvalidPathException unusable) {
            return reference;
        }
    }

    /** In 3D the entities keep their height. */
    private static Added movedTo(Added pasted, Vec3 at) {
        Scene scene = pasted.scene();
        Vec3 middle = pasted.ids().stream()
                .map(id -> Aabb.at(scene.worldPose(id).position()))
                .reduce(Aabb::union)
                .orElseThrow()
                .centre();
        boolean solid =
                Placement.dimensionAround(scene, scene.entity(pasted.ids().get(0))) == Dimension.THREE_D;
        Vec3 shift = Axes.with(at.minus(middle), solid ? Axes.Y : Axes.Z, 0);
        return new Added(
                Placement.carryWorldAnchors(scene, Placement.move(scene, pasted.ids(), shift), pasted.ids()),
                pasted.ids());
    }

    private static boolean isPath(String reference) {
        return !reference.isEmpty() && !References.isInline(reference) && !reference.contains("://");
    }

    private Path folder() {
        return workspace.openFile().assets().folder();
    }
}
