package dev.fulcrum.app.assets;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.FileQuestions;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.fit.EntityArt;
import dev.fulcrum.formats.fit.FitFiles;
import dev.fulcrum.formats.fit.Fitted;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ReplaceException;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ModelCollider3D;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** "Generate Collider…": makes a prefab or a collider asset from a model, or a prefab from each of many. */
final class GenerateSheet {
    private static final Pattern FILE_NAME =
            Pattern.compile("[^\\\\/:*?\"<>|.\\s\\p{Cntrl}][^\\\\/:*?\"<>|\\p{Cntrl}]{0,99}");

    private final Workspace workspace;
    private final AssetLibrary library;
    private final Map<Path, FitSheet.Subject> models = new LinkedHashMap<>();
    private final Path first;
    private final FitSheet sheet;
    private final TextField name = new TextField();
    private final RadioButton prefab = new RadioButton("Prefab");
    private final CheckBox addToScene = new CheckBox("Add it to the scene");

    /** There must be a model, and just one if the scene has no folder. */
    GenerateSheet(Workspace workspace, AssetLibrary library, List<Path> files) {
        this.workspace = workspace;
        this.library = library;
        first = files.get(0);
        for (Path file : files) {
            EntityArt art = FitFiles.artOf(file, library.assets());
            models.put(
                    file,
                    new FitSheet.Subject(
                            String.valueOf(file.getFileName()),
                            art.entities(),
                            (recipe, progress) -> Fitted.of(art, recipe, progress)));
        }
        sheet = new FitSheet(workspace, List.copyOf(models.values()), ColliderFit.of(Method.DECOMPOSITION), false);
    }

    void show() {
        BooleanExpression always = new SimpleBooleanProperty(true);
        String title = "Generate Collider for " + first.getFileName();
        if (models.size() > 1) {
            sheet.show(
                    "Generate Prefabs for " + models.size() + " Models",
                    List.of(PreviewSheet.note(
                            "Each model gets a prefab beside it. Files and shapes that you have made are kept.")),
                    always,
                    new Choice("Generate", this::saveAll));
        } else if (library.hasFolder()) {
            sheet.show(
                    title,
                    fileRows(),
                    Bindings.createBooleanBinding(
                            () -> FILE_NAME.matcher(name.getText().strip()).matches(), name.textProperty()),
                    new Choice("Save", this::save));
            name.requestFocus();
        } else {
            sheet.show(
                    title,
                    List.of(PreviewSheet.note("The scene has no folder yet, so the collider is kept inside it.")),
                    always,
                    new Choice("Add to Scene", () -> add(fitted().collider())));
        }
    }

    private List<Node> fileRows() {
        RadioButton asset = new RadioButton("Collider asset");
        new ToggleGroup().getToggles().addAll(prefab, asset);
        prefab.setSelected(true);
        prefab.setId("generate-as-prefab");
        asset.setId("generate-as-asset");
        Tips.install(prefab, "A scene of one entity with the art and the collider, to place many times.");
        Tips.install(asset, "The shape alone, for any entity to use.");
        name.setText(AssetImporter.stem(first));
        name.setId("generate-name");
        name.setAccessibleText("The file's name");
        name.setPrefColumnCount(4);
        HBox.setHgrow(name, Priority.ALWAYS);
        Label suffix = new Label();
        suffix.textProperty()
                .bind(prefab.selectedProperty().map(whole -> whole ? SceneFiles.SUFFIX : ColliderFiles.SUFFIX));
        HBox fileRow = new HBox(4, name, suffix);
        fileRow.setAlignment(Pos.CENTER_LEFT);
        addToScene.setSelected(true);
        return List.of(new Separator(), new HBox(16, prefab, asset), fileRow, addToScene);
    }

    private Fitted fitted() {
        return sheet.fitter().apply(requireNonNull(models.get(first)));
    }

    private void add(Component collider) {
        library.add(
                FitFiles.dressed(AssetEntry.of(first).reference(library.assets().folder()), first, collider));
    }

    private void save() {
        Path file;
        try {
            file = library.fileFor(
                    first, name.getText().strip() + (prefab.isSelected() ? SceneFiles.SUFFIX : ColliderFiles.SUFFIX));
        } catch (InvalidPathException e) {
            workspace
                    .notices()
                    .show(
                            "file",
                            Notices.Level.ERROR,
                            "This system cannot name a file " + name.getText() + ". Use plain letters.");
            return;
        }
        Fitted fitted = fitted();
        if (prefab.isSelected()) {
            savePrefab(file, fitted);
        } else if (!Files.exists(file)) {
            saveAsset(file, fitted, addToScene.isSelected());
        } else {
            workspace
                    .sheets()
                    .ask(
                            "Replace " + file.getFileName() + "?",
                            "It keeps its id, so every scene that uses it gets the new shape. This cannot be undone.",
                            Choice.CANCEL,
                            new Choice("Replace", () -> saveAsset(file, fitted, false)));
        }
    }

    private void savePrefab(Path file, Fitted fitted) {
        Path open = workspace.openFile().file();
        FileQuestions.attempt(
                workspace.window(),
                "Saving " + file.getFileName(),
                (included, consent) -> {
                    refuseOpenScene(file, open);
                    FitFiles.writePrefab(file, first, fitted, consent == OutputGuard.Consent.ALL);
                    return file;
                },
                saved -> {
                    library.changed(saved, "Saved " + saved.getFileName());
                    if (addToScene.isSelected()) {
                        library.add(Entity.of(AssetImporter.stem(first), Transform3D.TYPE.create())
                                .with(
                                        Entity.INSTANCE,
                                        References.relative(library.assets().folder(), saved)));
                    }
                });
    }

    private static void refuseOpenScene(Path file, @Nullable Path open) throws ResourceException {
        if (open != null && OutputGuard.isSame(file, open)) {
            throw new ResourceException(file + ": this is the scene that is open. Give the prefab another name.");
        }
    }

    private void saveAsset(Path file, Fitted fitted, boolean add) {
        Path root = library.assets().root();
        workspace
                .window()
                .inBackground(
                        "Saving " + file.getFileName(),
                        () -> {
                            ColliderFiles.write(file, fitted.source(), fitted.fitFor(file, first));
                            return AssetImporter.importFile(file, root, null);
                        },
                        manifest -> {
                            library.changed(file, "Imported " + manifest.id());
                            if (add) {
                                add(ModelCollider3D.TYPE.create().with(ModelCollider3D.ASSET, manifest.id()));
                            }
                        });
    }

    private void saveAll() {
        Function<FitSheet.Subject, Fitted> fitter = sheet.fitter();
        Path open = workspace.openFile().file();
        Map<Path, Path> files = new LinkedHashMap<>();
        models.keySet()
                .forEach(model ->
                        files.put(model, library.fileFor(model, AssetImporter.stem(model) + SceneFiles.SUFFIX)));
        workspace
                .window()
                .inBackground(
                        "Fitting " + models.size() + " models",
                        () -> {
                            List<String> failures = new ArrayList<>();
                            files.forEach((model, file) -> {
                                try {
                                    refuseOpenScene(file, open);
                                    FitFiles.writePrefab(
                                            file, model, fitter.apply(requireNonNull(models.get(model))), false);
                                } catch (ReplaceException kept) {
                                    failures.addAll(kept.reasons());
                                } catch (ResourceException failure) {
                                    failures.add(String.valueOf(failure.getMessage()));
                                } catch (BadValueException failure) {
                                    failures.add(model.getFileName() + ": " + failure.getMessage());
                                }
                            });
                            return failures;
                        },
                        failures -> {
                            String made =
                                    "Made " + (models.size() - failures.size()) + " of " + models.size() + " prefabs";
                            library.changed(requireNonNull(files.get(first)), made);
                            if (!failures.isEmpty()) {
                                FileQuestions.tell(workspace.window(), made, "These were left as they are.", failures);
                            }
                        });
    }
}
