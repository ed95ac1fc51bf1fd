package dev.fulcrum.app.assets;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.fit.FitFiles;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.Fold;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Compounds;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** On a compound's card: its parts by name, and what to do with edits that its asset does not have. */
final class PartsSection {
    private final Workspace workspace;
    private final EditSession session;
    private final Rows<Integer> rows = new Rows<>(this::row);
    private final Label note = Controls.note("");
    private final Button save =
            Controls.button("Save to Asset", MaterialDesignC.CONTENT_SAVE_OUTLINE, this::saveToAsset);
    private final VBox callout;
    private final Fold fold;
    private List<Component> parts = List.of();

    PartsSection(Workspace workspace) {
        this.workspace = workspace;
        session = workspace.session();
        Button revert = Controls.button(
                "Revert", null, () -> change("Revert to Asset", collider -> collider.without(ModelCollider3D.SOURCE)));
        Button detach = Controls.button(
                "Detach", null, () -> change("Detach from Asset", collider -> collider.without(ModelCollider3D.ASSET)));
        Tips.install(save, "Writes this shape to the asset's file, for everything that uses it.");
        Tips.install(revert, "Goes back to the asset's shape.");
        Tips.install(detach, "Keeps this shape as the entity's own.");
        callout = Controls.styled(
                new VBox(3, note, new FlowPane(Controls.GAP, Controls.GAP, save, revert, detach)),
                "callout",
                "warning");
        Button add = Controls.button(
                "Add Part",
                MaterialDesignS.SHAPE_PLUS,
                () -> workspace.actions().run("tool-part"));
        fold = new Fold(
                "Parts",
                true,
                () -> new Editor(new VBox(3, rows, add), () -> rows.show(Rows.indices(0, parts.size()))));
        workspace.tools().pickedPart().addListener((property, was, now) -> fold.refresh());
    }

    Editor editor() {
        Editor list = fold.asSection(() -> 0);
        return new Editor(new VBox(3, callout, list.node()), () -> {
            Component collider = collider();
            parts = Compounds.partsOfCompound(collider, session.assets());
            Controls.show(callout, collider != null && Compounds.isEdited(collider));
            note.setText(
                    collider == null
                            ? ""
                            : "This shape has been edited here, and "
                                    + References.label(collider.get(ModelCollider3D.ASSET)) + " has not.");
            save.setDisable(session.isScratch());
            Controls.show(list.node(), !parts.isEmpty());
            list.refresh();
        });
    }

    /** That of a lone selected entity. */
    private @Nullable Component collider() {
        Entity entity = session.selection().size() == 1
                ? session.scene().find(session.selection().get(0))
                : null;
        return entity == null ? null : entity.find(ModelCollider3D.TYPE);
    }

    private String name(int index) {
        return index < parts.size() ? parts.get(index).get(ColliderPart.ID) : "";
    }

    private Editor row(int index) {
        Entry name = new Entry(
                session, "Name of part " + (index + 1), () -> name(index), text -> rename(index, text.strip()));
        Button pick = Controls.iconButton("Pick this part", MaterialDesignC.CURSOR_MOVE, () -> {
            workspace.tools().pickPart(name(index));
            workspace.focusViewport();
        });
        Button refit = Controls.iconButton(
                "Refit this part…",
                MaterialDesignA.AUTO_FIX,
                () -> Refitting.open(workspace, session.selection(), name(index)));
        Button delete = Controls.iconButton(
                "Delete this part",
                MaterialDesignD.DELETE_OUTLINE,
                () -> changeParts("Delete Part", list -> list.remove(index)));
        Explained line = new Explained(Controls.line(Controls.grow(name), pick, refit, delete));
        line.setId("part-row-" + index);
        pick.getStyleClass().add("pick-part");
        refit.getStyleClass().add("refit-part");
        delete.getStyleClass().add("delete-part");
        return new Editor(line, () -> {
            name.refresh();
            name.setStyle(name(index).equals(workspace.tools().pickedPart().get()) ? "-fx-font-weight: bold" : "");
            delete.setDisable(parts.size() < 2);
        });
    }

    private void rename(int index, String name) {
        int holder = Compounds.indexOf(parts, name);
        if (name.isEmpty() || (holder >= 0 && holder != index)) {
            throw new BadValueException(
                    name.isEmpty() ? "A part needs a name." : "Another part is called \"" + name + "\".",
                    "Give it one of its own.");
        }
        boolean picked = name(index).equals(workspace.tools().pickedPart().get());
        if (holder < 0) {
            changeParts("Rename Part", list -> list.set(index, list.get(index).withPlain(ColliderPart.ID, name)));
        }
        if (picked) {
            workspace.tools().pickPart(name(index));
        }
    }

    private void changeParts(String label, Consumer<List<Component>> change) {
        session.edit(
                label,
                scene -> scene.update(
                        session.selection(), entity -> Compounds.updateParts(entity, session.assets(), change)));
    }

    private void change(String label, UnaryOperator<Component> change) {
        session.edit(
                label,
                scene -> scene.update(
                        session.selection(), entity -> entity.update(Slot.first(ModelCollider3D.TYPE), change)));
    }

    /** The file is not under undo, so this asks. Undo brings back the edit as the entity's own. */
    private void saveToAsset() {
        Component collider = requireNonNull(collider());
        Component source = collider.get(ModelCollider3D.SOURCE);
        String id = session.selection().get(0);
        Path file = FitFiles.assetOf(collider, workspace.openFile().assets());
        Problem error = ColliderFiles.problems(source).stream()
                .filter(Problem::isError)
                .findFirst()
                .orElse(null);
        if (file == null || !ColliderFiles.isCollider(file) || error != null) {
            workspace
                    .notices()
                    .show(
                            "file",
                            Notices.Level.ERROR,
                            error != null
                                    ? error.message()
                                    : "The asset is not a *" + ColliderFiles.SUFFIX
                                            + " file that can be found. Choose another, or detach the shape.");
            return;
        }
        workspace
                .sheets()
                .ask(
                        "Save to " + file.getFileName() + "?",
                        "Every scene that uses it gets this shape. The file cannot be changed back by Undo.",
                        new Choice(
                                "Save",
                                () -> workspace
                                        .window()
                                        .inBackground(
                                                "Saving " + file.getFileName(),
                                                () -> {
                                                    FitFiles.writeCollider(file, source, null);
                                                    return file;
                                                },
                                                saved -> {
                                                    Refitting.reread(workspace);
                                                    session.edit(
                                                            "Save to Asset", scene -> withoutCopy(scene, id, source));
                                                    workspace.say("Saved " + saved.getFileName());
                                                })),
                        Choice.CANCEL);
    }

    /** Unless the shape has been edited again meanwhile. */
    private static Scene withoutCopy(Scene scene, String id, Component source) {
        Component now = scene.contains(id) ? scene.entity(id).find(ModelCollider3D.TYPE) : null;
        return now == null || !source.equals(now.find(ModelCollider3D.SOURCE))
                ? scene
                : scene.update(
                        id,
                        entity -> entity.with(Slot.first(ModelCollider3D.TYPE), now.without(ModelCollider3D.SOURCE)));
    }
}
