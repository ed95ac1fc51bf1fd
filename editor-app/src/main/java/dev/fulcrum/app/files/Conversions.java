package dev.fulcrum.app.files;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.FileQuestions;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.inspector.field.Expression;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** File > Export, what it shares with Import, and files dropped on the window. */
public final class Conversions {
    private static final String NOTICE = "conversion";

    private Conversions() {}

    static void install(Workspace workspace) {
        BooleanProperty linkArt = new SimpleBooleanProperty();
        for (Exporter format : Formats.EXPORTERS) {
            Action action = workspace.add(new Action(
                            "export-" + format.id(),
                            "File/Export",
                            "Export " + format.name() + "…",
                            () -> chooseExport(workspace, format, linkArt.get()))
                    .text(() -> format.name() + "…")
                    .group("convert"));
            if (format.equals(Formats.EXPORTERS.get(0))) {
                action.keys("Shortcut+E");
            }
        }
        workspace.add(new Action(
                        "export-link-art", "File/Export", "Keep Images as Files", () -> linkArt.set(!linkArt.get()))
                .help("Scene JSON has its images in a folder beside it, under their names, rather than inlined.")
                .checkedWhen(linkArt::get)
                .group("convert"));
    }

    /** Opens or imports what is dropped anywhere in the window, unless a pane takes it first. */
    public static void acceptDrops(EditorWindow window) {
        javafx.scene.Scene screen = window.stage().getScene();
        screen.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !window.sheets().isOpen()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        screen.setOnDragDropped(event -> {
            event.getDragboard().getFiles().forEach(file -> FileActions.open(window, file.toPath()));
            event.setDropCompleted(true);
        });
    }

    private static void chooseExport(Workspace workspace, Exporter format, boolean linkArt) {
        String title = "Export " + format.name();
        String name = workspace.openFile().title()
                + (format.suffix().equals(SceneFiles.SUFFIX) ? ".export" : "")
                + format.suffix();
        Consumer<Options> choose = options -> workspace
                .choosers()
                .save(
                        title,
                        name,
                        new FileChoosers.Filter(format.name(), format.suffix().substring(1)))
                .ifPresent(file -> export(workspace, format, file, options.linkingArt(linkArt)));
        if (format.usesPixels()
                && workspace.session().authored().entities().stream()
                        .anyMatch(entity -> entity.dimension() == Dimension.TWO_D)) {
            askScale(
                    workspace.window(),
                    title,
                    "Choose File…",
                    "100, which makes Godot's default gravity the Earth's",
                    choose);
        } else {
            choose.accept(Options.DEFAULT);
        }
    }

    private static void export(Workspace workspace, Exporter format, Path file, Options options) {
        if (FileActions.tabOf(workspace.window(), file).isPresent()) {
            workspace
                    .notices()
                    .show(
                            NOTICE,
                            Notices.Level.ERROR,
                            file + " is open here, and the export would replace it. Name another file.");
            return;
        }
        Scene scene = workspace.session().authored();
        FileAssets assets = workspace.openFile().assets();
        Exporter forEngine = Engines.exporterFor(workspace.engines().current(), format);
        FileQuestions.attempt(
                workspace.window(),
                "Exporting " + file.getFileName(),
                (included, consent) -> {
                    try {
                        return Formats.write(
                                forEngine,
                                scene,
                                assets,
                                file,
                                options.including(included),
                                new OutputGuard("export", consent));
                    } catch (InvalidSceneException refusal) {
                        throw new ResourceException(
                                "Not exported, since the scene has errors; Problems lists them. "
                                        + refusal.problems().get(0).message(),
                                refusal);
                    }
                },
                report -> report(workspace, "Exported " + file.getFileName(), report));
    }

    static void askScale(EditorWindow window, String title, String verb, String fallback, Consumer<Options> then) {
        TextField scale = new TextField();
        scale.setId("pixels-per-metre");
        scale.setPromptText("Usual");
        scale.setPrefColumnCount(7);
        Label name = new Label("Pixels a metre");
        name.setLabelFor(scale);
        Label help = new Label("Leave it empty for " + fallback + ".");
        help.getStyleClass().add("muted");
        help.setWrapText(true);
        help.setPrefWidth(420);
        HBox row = new HBox(10, name, scale);
        row.setAlignment(Pos.CENTER_LEFT);
        Supplier<Options> options =
                () -> scale.getText().isBlank() ? Options.DEFAULT : new Options(Expression.evaluate(scale.getText()));
        window.sheets()
                .show(title, new VBox(8, row, help), new Choice(verb, () -> then.accept(options.get())), Choice.CANCEL);
        Node confirm = scale.getScene().lookup(".sheet-layer .accent");
        String usual = help.getText();
        scale.textProperty().addListener(change -> {
            String fault = faultOf(options);
            confirm.setDisable(!fault.isEmpty());
            help.setText(fault.isEmpty() ? usual : fault);
            help.getStyleClass().setAll("label", fault.isEmpty() ? "muted" : "danger");
        });
    }

    private static String faultOf(Supplier<Options> options) {
        try {
            requireNonNull(options.get());
            return "";
        } catch (BadValueException bad) {
            return bad.reason() + " " + bad.remedy();
        }
    }

    static void report(Workspace workspace, String done, Report report) {
        int count = report.lines(false).size();
        workspace.say(done);
        workspace.notices().dismiss(NOTICE);
        if (count > 0) {
            workspace
                    .notices()
                    .show(
                            NOTICE,
                            Notices.Level.INFO,
                            done + ", with " + (count == 1 ? "a remark" : count + " remarks")
                                    + " on what was approximated, assumed or left out.",
                            new Choice("Show", () -> showRemarks(workspace, done, report.lines(true))));
        }
    }

    static void showRemarks(Workspace workspace, String title, List<String> remarks) {
        TextArea lines = new TextArea(String.join("\n\n", remarks));
        lines.setId("conversion-report");
        lines.setAccessibleText("Remarks");
        lines.setEditable(false);
        lines.setWrapText(true);
        lines.setPrefSize(680, 360);
        workspace.sheets().show(title, lines, Choice.CLOSE);
    }
}
