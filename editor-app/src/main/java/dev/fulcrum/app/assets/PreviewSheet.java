package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.viewport.ViewportPane;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A sheet with a viewport of its own on the left and controls on the right. It works in the background, the latest request alone. */
final class PreviewSheet {
    private static final double CONTROLS_WIDTH = 250;
    private final Workspace workspace;
    private final EditSession session;
    private final ViewportPane viewport;
    private final VBox controls = new VBox(9);
    private final Label outcome = note("");
    private final HBox content;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(job -> {
        Thread thread = new Thread(job, "fulcrum-preview");
        thread.setDaemon(true);
        return thread;
    });
    private AtomicBoolean abandoned = new AtomicBoolean();
    private boolean framed;

    PreviewSheet(Workspace workspace, Scene start) {
        this.workspace = workspace;
        session = new EditSession(start, workspace.session().assets());
        viewport = new ViewportPane(session);
        viewport.paletteProperty().set(workspace.theme().get().palette());
        // Shapes side by side are then seen from one angle, and are framed in the middle.
        viewport.orthographicProperty().set(true);
        viewport.setPrefSize(560, 400);
        // A quick job's result is framed before the sheet is first laid out.
        viewport.autosize();
        viewport.layout();
        viewport.setFocusTraversable(false);
        outcome.setId("preview-outcome");
        outcome.getStyleClass().setAll("label", "heading");
        controls.setPrefWidth(CONTROLS_WIDTH);
        controls.setMinWidth(CONTROLS_WIDTH);
        content = new HBox(14, viewport, controls);
        content.sceneProperty().addListener((property, was, now) -> {
            if (now == null) {
                abandoned.set(true);
                worker.shutdown();
                viewport.dispose();
            }
        });
    }

    static Label note(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.getStyleClass().add("muted");
        return label;
    }

    /** A slider under a caption that shows its value through {@code format}. */
    static VBox captioned(Slider slider, String id, String format) {
        Label caption = new Label();
        caption.textProperty().bind(slider.valueProperty().asString(Locale.ROOT, format));
        caption.setLabelFor(slider);
        slider.setId(id);
        slider.accessibleTextProperty().bind(caption.textProperty());
        return new VBox(2, caption, slider);
    }

    ViewportPane viewport() {
        return viewport;
    }

    Label outcome() {
        return outcome;
    }

    /** The first choice is the default, and waits until {@code ready}. */
    void show(String title, List<Node> rows, BooleanExpression ready, Choice accept) {
        controls.getChildren().setAll(rows);
        workspace.sheets().show(title, content, accept, Choice.CANCEL);
        Button first = (Button) content.getParent().lookup(".sheet-buttons > .accent");
        first.disableProperty().bind(ready.not());
        // A radio button or a check box would keep Enter for itself.
        controls.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER
                    && (key.getTarget() instanceof RadioButton || key.getTarget() instanceof CheckBox)) {
                key.consume();
                first.fire();
            }
        });
    }

    /** The first scene shown is framed; later ones leave the camera where the user put it. */
    void preview(Scene scene) {
        session.rewrite(was -> scene);
        if (!framed) {
            viewport.frameAll();
        }
        framed = true;
    }

    /** For scenes that differ in size. */
    void previewFramed(Scene scene) {
        framed = false;
        preview(scene);
    }

    /** Abandons the job before. A job that is abandoned, or whose sheet has closed, is stopped at its next report. */
    <T> void compute(Function<Progress, T> job, DoubleConsumer onProgress, Consumer<T> then) {
        abandoned.set(true);
        AtomicBoolean mine = new AtomicBoolean();
        abandoned = mine;
        Consumer<Runnable> later = work -> Platform.runLater(() -> {
            if (!mine.get()) {
                work.run();
            }
        });
        AtomicReference<Double> reported = new AtomicReference<>(-1.0);
        Progress progress = fraction -> {
            if (mine.get()) {
                throw new CancellationException();
            }
            if (reported.getAndSet(fraction) != fraction) {
                later.accept(() -> onProgress.accept(fraction));
            }
        };
        worker.execute(() -> {
            try {
                progress.reached(0);
                T result = job.apply(progress);
                later.accept(() -> then.accept(result));
            } catch (BadValueException refused) {
                later.accept(() -> outcome.setText(refused.getMessage()));
            } catch (CancellationException expected) {
                // Nobody waits for it.
            }
        });
    }
}
