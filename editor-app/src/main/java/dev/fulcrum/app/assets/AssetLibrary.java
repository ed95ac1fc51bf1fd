package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.FileQuestions;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.fit.FitFiles;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.edit.Compounds;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.viewport.ViewportPane;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
                manifest -> changed(manifest.source(), "Imported " + manifest.id()));
    }

    /** Works on the models selected in the panel, or else asks for one. */
    void generate() {
        List<Path> models = !selectedModels().isEmpty()
                ? selectedModels()
                : workspace
                        .choosers()
                        .open("Generate Collider", new FileChoosers.Filter("Models", MODEL_EXTENSIONS))
                        .stream()
                        .toList();
        if (!models.isEmpty()) {
            FileAssets assets = assets();
            workspace
                    .window()
                    .inBackground(
                            "Reading " + models.get(0).getFileName(),
                            () -> models.size() > 1
                                    ? ""
                                    : FitFiles.artOf(models.get(0), assets).hash(),
                            read -> new GenerateSheet(workspace, this, models).show());
        }
    }

    /** Where a file that is made from a model goes: beside the model, if that is in the project. */
    Path fileFor(Path model, String name) {
        Path file = model.toAbsolutePath().normalize().resolveSibling(name);
        return new AssetIndex(assets().root()).covers(file)
                ? file
                : assets().root()
                        .resolve(FitFiles.isScene(file) ? "assets/prefabs" : "assets/colliders")
                        .resolve(name);
    }

    /** Puts an asset on a new entity or, if asked and there are any, on the selected ones that can be 3D. */
    void use(AssetEntry entry, boolean onSelection) {
        String reference = entry.reference(assets().folder());
        Component collider = entry.isCollider()
                ? ModelCollider3D.TYPE.create().with(ModelCollider3D.ASSET, reference)
                : ConvexCollider3D.TYPE.create().with(ConvexCollider3D.MODEL, reference);
        List<String> targets = onSelection ? targets() : List.of();
        if (targets.isEmpty()) {
            add(Entity.of(AssetImporter.stem(entry.file()), Transform3D.TYPE.create(), collider));
        } else {
            workspace
                    .session()
                    .edit(
                            "Attach Collider Asset",
                            scene -> scene.update(targets, entity -> Compounds.withCollider(entity, collider)));
        }
    }

    private List<String> targets() {
        Scene scene = workspace.session().scene();
        return workspace.session().selection().stream()
                .filter(id ->
                        scene.contains(id) && Placement.dimensionAround(scene, scene.entity(id)) != Dimension.TWO_D)
                .toList();
    }

    /** It stands on what is in the middle of the view. */
    void add(Entity entity) {
        ViewportPane viewport = workspace.viewport();
        viewport.dimensionProperty().set(Dimension.THREE_D);
        workspace.tools().add("Add " + entity.id(), entity, null);
        viewport.frameSelection();
    }

    /** Shows a file that has just been written. */
    void changed(Path file, String message) {
        Refitting.reread(workspace);
        workspace.showPanel(AssetsFeature.TITLE);
        rescan(() -> {
            reveal(List.of(file));
            workspace.say(message);
        });
    }
}
