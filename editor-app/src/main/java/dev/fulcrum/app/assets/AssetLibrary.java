package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.FileQuestions;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.model.Models;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.asset.Manifest;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.viewport.ViewportPane;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The files around a tab's scene, and what can be done with its models and colliders. */
final class AssetLibrary {
    private static final String[] MODEL_EXTENSIONS = {"obj", "gltf", "glb"};
    private final Workspace workspace;
    private final ProjectListing listing = new ProjectListing();
    private final ObservableList<ProjectFile> files = FXCollections.observableArrayList();
    private final List<Runnable> waiting = new ArrayList<>();
    private Supplier<List<ProjectFile>> selected = List::of;
    private Consumer<List<Path>> revealed = shown -> {};
    private boolean looking;

    AssetLibrary(Workspace workspace) {
        this.workspace = workspace;
    }

    ObservableList<ProjectFile> files() {
        return files;
    }

    /** The models and colliders among them. */
    List<AssetEntry> entries() {
        return files.stream().map(ProjectFile::asset).filter(Objects::nonNull).toList();
    }

    FileAssets assets() {
        return workspace.openFile().assets();
    }
    /** A scene that was never saved has no folder to keep assets in. */
    boolean hasFolder() {
        return workspace.openFile().file() != null;
    }

    void connect(Supplier<List<ProjectFile>> selection, Consumer<List<Path>> revealer) {
        selected = selection;
        revealed = revealer;
    }

    /** The models that are selected in the panel. */
    List<Path> selectedModels() {
        return selected.get().stream()
                .filter(file -> file.type() == ProjectFile.Type.MODEL)
                .map(ProjectFile::file)
                .toList();
    }

    void reveal(List<Path> shown) {
        revealed.accept(shown);
    }

    /** One look is taken at a time, so that an older one cannot have the last word. */
    void rescan(Runnable then) {
        waiting.add(then);
        if (!looking) {
            look();
        }
    }

    private void look() {
        List<Runnable> served = List.copyOf(waiting);
        waiting.clear();
        looking = true;
        FileAssets around = hasFolder() ? assets() : null;
        Set<String> placed = ProjectListing.sourcesIn(workspace.session().scene());
        workspace
                .window()
                .inBackground(
                        "Looking for assets",
                        () -> around == null
                                ? List.<ProjectFile>of()
                                : listing.list(around.root(), ProjectListing.located(around, placed)),
                        found -> {
                            looking = false;
                            if (!found.equals(files)) {
                                files.setAll(found);
                            }
                            served.forEach(Runnable::run);
                            if (!looking && !waiting.isEmpty()) {
                                look();
                            }
                        });
    }

    void chooseAndImport() {
        if (!hasFolder()) {
            workspace
                    .sheets()
                    .ask(
                            "Import Asset",
                            "Assets are kept with the scene, so save it first.",
                            new Choice("Save…", () -> workspace.actions().run("save")),
                            Choice.CANCEL);
            return;
        }
        workspace
                .choosers()
                .open(
                        "Import Asset",
                        new FileChoosers.Filter("Models and colliders", "obj", "gltf", "glb", "collider.json"))
                .ifPresent(this::importFile);
    }

    /** Also reimports, keeping the id. */
    void importFile(Path file) {
        Path root = assets().root();
        FileQuestions.attempt(
                workspace.window(),
                "Importing " + file.getFileName(),
                (included, consent) ->
                        AssetImporter.importFile(file, root, null, included, consent == OutputGuard.Consent.ALL),
                manifest -> imported(manifest, () -> {}));
    }

    /** Works on the model selected in the panel, or else asks for one. */
    void generate() {
        Optional<Path> model = !selectedModels().isEmpty()
                ? Optional.of(selectedModels().get(0))
                : workspace
                        .choosers()
                        .open("Generate Collider Asset", new FileChoosers.Filter("Models", MODEL_EXTENSIONS));
        model.ifPresent(file -> workspace
                .window()
                .inBackground(
                        "Reading " + file.getFileName(),
                        () -> Models.read(file),
                        mesh -> new GenerateSheet(workspace, this, file, mesh).show()));
    }

    /** Beside the model, if that is in the project. */
    Path colliderFile(Path model, String name) {
        Path file = model.toAbsolutePath().normalize().resolveSibling(name + ColliderFiles.SUFFIX);
        return new AssetIndex(assets().root()).covers(file)
                ? file
                : assets().root().resolve("assets/colliders").resolve(file.getFileName());
    }

    void save(Path file, Component source, boolean addToScene) {
        Path root = assets().root();
        workspace
                .window()
                .inBackground(
                        "Saving " + file.getFileName(),
                        () -> {
                            ColliderFiles.write(file, source);
                            return AssetImporter.importFile(file, root, null);
                        },
                        manifest -> imported(manifest, () -> {
                            if (addToScene) {
                                use(new AssetEntry(file, manifest, false), false);
                            }
                        }));
    }

    /** Puts an asset on a new entity or, if asked and there are any, on the selected ones that can be 3D. */
    void use(AssetEntry entry, boolean onSelection) {
        String reference = entry.reference(assets().folder());
        Component collider = entry.isCollider()
                ? ModelCollider3D.TYPE.create().with(ModelCollider3D.ASSET, reference)
                : ConvexCollider3D.TYPE.create().with(ConvexCollider3D.MODEL, reference);
        List<String> targets = onSelection ? targets() : List.of();
        if (targets.isEmpty()) {
            add(AssetImporter.stem(entry.file()), collider);
        } else {
            workspace
                    .session()
                    .edit(
                            "Attach Collider Asset",
                            scene -> scene.update(targets, entity -> withCollider(entity, collider)));
        }
    }

    private List<String> targets() {
        Scene scene = workspace.session().scene();
        return workspace.session().selection().stream()
                .filter(id ->
                        scene.contains(id) && Placement.dimensionAround(scene, scene.entity(id)) != Dimension.TWO_D)
                .toList();
    }

    void add(String name, Component collider) {
        ViewportPane viewport = workspace.viewport();
        viewport.dimensionProperty().set(Dimension.THREE_D);
        workspace
                .session()
                .add(
                        "Add Collider Asset",
                        scene -> Structure.add(scene, Entity.of(name, Transform3D.TYPE.create(), collider)));
        viewport.frameSelection();
    }

    /** An entity has one 3D collider, so the new one takes the place, material and filter of the old. */
    private static Entity withCollider(Entity entity, Component collider) {
        Entity placed = entity.has(Transform3D.TYPE) ? entity : entity.plus(Transform3D.TYPE.create());
        Component old = ColliderParts.colliderOf(entity);
        if (old == null) {
            return placed.plus(collider);
        }
        Component merged = collider;
        for (Field<?> field : old.type().fields()) {
            if (SphereCollider3D.TYPE.has(field)
                    && !field.equals(Collider3D.FIT)
                    && collider.type().has(field)) {
                merged = merged.withPlain(field, old.plain(field));
            }
        }
        return placed.without(Slot.first(old.type())).plus(merged);
    }

    private void imported(Manifest manifest, Runnable then) {
        assets().rescan();
        workspace.session().setAssets(assets());
        workspace.showPanel(AssetsFeature.TITLE);
        then.run();
        rescan(() -> {
            reveal(List.of(manifest.source()));
            workspace.say("Imported " + manifest.id());
        });
    }
}
