package dev.fulcrum.app.script;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Script;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where a script's text is kept. Lines end in a line feed here, whatever the file has. */
sealed interface ScriptText {
    static ScriptText of(OpenFile openFile, String id, Slot slot) {
        Component script = requireNonNull(openFile.session().scene().entity(id).find(slot));
        String source = script.get(Script.SOURCE);
        return source.isEmpty() || References.isInline(source)
                ? new InScene(openFile, id, script.identity())
                : new InFile(openFile, source);
    }

    String name();

    /** Throws {@link BadValueException} if the text cannot be had. */
    String read();

    void write(String text) throws ResourceException;

    private static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** In a component, so writing is an edit that can be undone. */
    record InScene(OpenFile openFile, String id, int identity) implements ScriptText {
        @Override
        public String name() {
            Entity entity = openFile.session().scene().find(id);
            return id + "/" + requireNonNullElse(entity == null ? null : slotIn(entity), Slot.first(Script.TYPE));
        }

        private @Nullable Slot slotIn(Entity entity) {
            return entity.slotOf(Script.TYPE, identity);
        }

        @Override
        public String read() {
            Entity entity = openFile.session().scene().entity(id);
            Slot slot = slotIn(entity);
            Component script = slot == null ? null : entity.find(slot);
            if (script == null) {
                throw new BadValueException("\"" + id + "\" no longer has this script.", "Save to add it again.");
            }
            return withLineFeeds(
                    script.get(Script.SOURCE).isEmpty()
                            ? script.get(Script.CODE)
                            : openFile.assets().script(script.get(Script.SOURCE)));
        }

        @Override
        public void write(String text) throws ResourceException {
            change("Edit Script", script -> script.without(Script.SOURCE).with(Script.CODE, text));
        }

        /** Writes the text to a file, and points the component at that. */
        InFile moveTo(Path file, String text) throws ResourceException {
            FileBytes.write(file, text.getBytes(StandardCharsets.UTF_8));
            String source = References.relative(openFile.assets().folder(), file);
            openFile.assets().refresh();
            change(
                    "Move Script to a File",
                    script -> script.without(Script.CODE).with(Script.SOURCE, source));
            return new InFile(openFile, source);
        }

        private void change(String label, UnaryOperator<Component> change) throws ResourceException {
            if (!openFile.session().scene().contains(id)) {
                throw new ResourceException(
                        "\"" + id + "\" is no longer in the scene. Bring it back, or copy the text from here.");
            }
            openFile.session()
                    .edit(
                            label,
                            scene -> scene.update(id, entity -> {
                                Slot slot = slotIn(entity);
                                return slot == null
                                        ? entity.plus(change.apply(Script.TYPE.create()), identity)
                                        : entity.update(slot, change);
                            }));
        }
    }

    /** In a file, which keeps its kind of line ending. */
    record InFile(OpenFile openFile, String source) implements ScriptText {
        @Override
        public String name() {
            return source;
        }

        @Override
        public String read() {
            return withLineFeeds(openFile.assets().script(source));
        }

        @Override
        public void write(String text) throws ResourceException {
            Path file = openFile.assets().locate(source);
            boolean windows =
                    Files.exists(file) && openFile.assets().script(source).contains("\r\n");
            FileBytes.write(file, (windows ? text.replace("\n", "\r\n") : text).getBytes(StandardCharsets.UTF_8));
            openFile.assets().refresh();
            openFile.session().setAssets(openFile.assets());
        }
    }
}
