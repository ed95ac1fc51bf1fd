package dev.fulcrum.app.window;

import java.util.ArrayList;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;

/** The last message on the left, and the front tab's figures on the right. */
final class StatusBar extends HBox {
    private final Label message = new Label();
    private final ProgressIndicator spinner = new ProgressIndicator();
    private final List<String> jobs = new ArrayList<>();
    private final PauseTransition fade = new PauseTransition(Duration.seconds(10));

    StatusBar() {
        getStyleClass().add("status-bar");
        message.setId("status-message");
        message.setMinWidth(0);
        message.setMaxWidth(Double.MAX_VALUE);
        setHgrow(message, Priority.ALWAYS);
        spinner.setMaxSize(12, 12);
        fade.setOnFinished(event -> showJobs());
        getChildren().addAll(message, new HBox());
    }

    void show(Node figures) {
        getChildren().set(1, figures);
    }

    void say(String text) {
        message.setText(text.replace('\n', ' '));
        fade.playFromStart();
    }

    void begin(String job) {
        jobs.add(job);
        showJobs();
    }

    void end(String job) {
        jobs.remove(job);
        showJobs();
    }

    private void showJobs() {
        message.setText(jobs.isEmpty() ? "" : jobs.get(0) + "…");
        message.setGraphic(jobs.isEmpty() ? null : spinner);
    }
}
