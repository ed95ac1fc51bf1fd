package dev.fulcrum.app.assets;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.generate.ColliderGenerator;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.formats.model.Mesh;
import dev.fulcrum.resources.asset.ColliderFiles;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.viewport.camera.Camera;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** "Generate Collider Asset…": shows a model beside the collider that is made from it. */
final class GenerateSheet {
    private static final Pattern FILE_NAME =
            Pattern.compile("[^\\\\/:*?\"<>|.\\s\\p{Cntrl}][^\\\\/:*?\"<>|\\p{Cntrl}]{0,99}");
    private final Workspace workspace;
    private final AssetLibrary library;
    private final Path model;
    private final Mesh mesh;
    private final PreviewSheet sheet;
    private final Entity original;
    private final Slider parts = new Slider(2, 64, 32);
    private final ProgressBar progress = new ProgressBar(0);
    private final TextField name = new TextField();
    private final CheckBox addToScene = new CheckBox("Add it to the scene");
    private final ObjectProperty<@Nullable Component> result = new SimpleObjectProperty<>();
    private Method method = Method.DECOMPOSITION;

    GenerateSheet(Workspace workspace, AssetLibrary library, Path model, Mesh mesh) {
        this.workspace = workspace;
        this.library = library;
        this.model = model;
        this.mesh = mesh;
        original = Entity.of(
                "model", inline(ColliderGenerator.generate(mesh, ColliderFit.of(Method.MESH), Progress.IGNORED)));
        sheet = new PreviewSheet(workspace, Scene.of(original));
    }

    void show() {
        ToggleGroup methods = new ToggleGroup();
        VBox partsRow = PreviewSheet.captioned(parts, "generate-parts", "At most %.0f parts");
        List<Node> rows = new ArrayList<>(List.of(
                option(
                        methods,
                        Method.PRIMITIVE,
                        "Best-fitting primitive",
                        "A box, sphere, capsule or cylinder. Cheapest."),
                option(methods, Method.HULL, "Convex hull", "Wraps the model and fills its hollows."),
                option(methods, Method.MESH, "Triangle mesh", "Exact, for static bodies only."),
                option(methods, Method.DECOMPOSITION, "Convex decomposition", "Keeps the hollows, and can move."),
                partsRow,
                progress,
                sheet.outcome()));
        methods.selectedToggleProperty().addListener((property, was, now) -> {
            method = (Method) now.getUserData();
            partsRow.setDisable(method != Method.DECOMPOSITION);
            generate();
        });
        parts.setBlockIncrement(1);
        parts.valueProperty().addListener((property, was, now) -> {
            if (Math.round(was.doubleValue()) != Math.round(now.doubleValue())) {
                generate();
            }
        });
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.setAccessibleText("Progress");
        name.setText(AssetImporter.stem(model));
        name.setId("generate-name");
        name.setAccessibleText("The asset's name");
        addToScene.setSelected(true);
        HBox.setHgrow(name, Priority.ALWAYS);
        name.setPrefColumnCount(4);
        HBox fileRow = new HBox(4, name, new Label(ColliderFiles.SUFFIX));
        fileRow.setAlignment(Pos.CENTER_LEFT);
        rows.addAll(
                library.hasFolder()
                        ? List.of(fileRow, addToScene)
                        : List.of(
                                PreviewSheet.note("The scene has no folder yet, so the collider is kept inside it.")));
        BooleanExpression named = Bindings.createBooleanBinding(
                () -> !library.hasFolder()
                        || FILE_NAME.matcher(name.getText().strip()).matches(),
                name.textProperty());
        sheet.show(
                "Generate Collider Asset from " + model.getFileName(),
                rows,
                result.isNotNull().and(named),
                new Choice(library.hasFolder() ? "Save" : "Add to Scene", this::accept));
        // Enter on a radio button would choose it, and not save.
        (library.hasFolder() ? name : parts).requestFocus();
        generate();
    }

    private Node option(ToggleGroup group, Method choice, String label, String help) {
        RadioButton button = new RadioButton(label);
        button.setId("generate-" + choice.name().toLowerCase(Locale.ROOT));
        button.setUserData(choice);
        button.setToggleGroup(group);
        button.setSelected(choice == method);
        return new VBox(1, button, PreviewSheet.note(help));
    }

    private void generate() {
        Method chosen = method;
        int maxParts = (int) Math.round(parts.getValue());
        result.set(null);
        sheet.outcome().setText("Working…");
        sheet.compute(
                report -> checked(ColliderGenerator.generate(
                        mesh, ColliderFit.of(chosen).with(ColliderFit.MAX_PARTS, maxParts), report)),
                progress::setProgress,
                source -> {
                    progress.setProgress(1);
                    result.set(source);
                    sheet.outcome().setText("Made " + ColliderFiles.summary(source) + ".");
                    sheet.preview(Scene.of(original, besideModel(source)));
                });
    }

    private static Component checked(Component source) {
        for (Problem problem : ColliderFiles.problems(source)) {
            if (problem.isError()) {
                throw new BadValueException(problem.reason(), problem.remedy());
            }
        }
        return source;
    }

    /** A dynamic body, so that its colour tells it from the model. */
    private Entity besideModel(Component source) {
        List<Vec3> box = PointClouds.boxAround(Mesh.toVec3(mesh.points()), 0);
        Vec3 size = box.get(7).minus(box.get(0));
        return Entity.of(
                "collider",
                Transform3D.TYPE
                        .create()
                        .with(
                                Transform3D.POSITION,
                                Camera.standard(Dimension.THREE_D).right().times(size.length())),
                Rigidbody3D.TYPE.create().with(Rigidbody3D.BODY_TYPE, BodyType.DYNAMIC),
                inline(source));
    }

    private static Component inline(Component source) {
        return ModelCollider3D.TYPE.create().with(ModelCollider3D.SOURCE, source);
    }

    private void accept() {
        Component source = requireNonNull(result.get());
        if (!library.hasFolder()) {
            library.add(AssetImporter.stem(model), inline(source));
            return;
        }
        Path file;
        try {
            file = library.colliderFile(model, name.getText().strip());
        } catch (InvalidPathException e) {
            workspace
                    .notices()
                    .show(
                            "file",
                            Notices.Level.ERROR,
                            "This system cannot name a file " + name.getText() + ". Use plain letters.");
            return;
        }
        if (!Files.exists(file)) {
            library.save(file, source, addToScene.isSelected());
            return;
        }
        workspace
                .sheets()
                .ask(
                        "Replace " + file.getFileName() + "?",
                        "It keeps its id, so every scene that uses it gets the new shape. This cannot be undone.",
                        Choice.CANCEL,
                        new Choice("Replace", () -> library.save(file, source, false)));
    }
}
