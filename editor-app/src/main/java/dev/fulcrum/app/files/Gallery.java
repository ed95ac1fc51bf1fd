package dev.fulcrum.app.files;

import dev.fulcrum.app.window.EditorWindow;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.resources.ExampleProject;
import dev.fulcrum.resources.Examples;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.ViewportImages;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.picture.PictureOptions;
import dev.fulcrum.viewport.picture.Pictures;
import dev.fulcrum.viewport.raster.Raster;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** The example scenes as cards. Their pictures are drawn in the background. */
final class Gallery {
    private static final int WIDTH = 216;
    private static final int HEIGHT = 122;
    private static final int GAP = 10;
    private static final int CARD_WIDTH = WIDTH + 14;

    private Gallery() {}

    static void show(EditorWindow window) {
        javafx.scene.Scene screen = window.stage().getScene();
        TilePane cards = new TilePane(GAP, GAP);
        cards.setPrefColumns((int) Math.min(4, (screen.getWidth() - 100) / (CARD_WIDTH + GAP)));
        cards.setPadding(new Insets(0, 12, 0, 0));
        Palette palette = window.theme().get().palette();
        double scale = window.stage().getRenderScaleX();
        List<Runnable> paintings = new ArrayList<>();
        for (Examples.Example example : Examples.all()) {
            ImageView picture = new ImageView();
            Scene scene = example.load();
            cards.getChildren()
                    .add(card(
                            window,
                            example.id(),
                            scene.name(),
                            example.description(),
                            picture,
                            () -> window.open(OpenFile.untitled(scene))));
            paintings.add(() -> {
                Image image = thumbnail(scene, palette, scale);
                Platform.runLater(() -> picture.setImage(image));
            });
        }
        for (ExampleProject project : ExampleProject.all()) {
            ImageView picture = new ImageView(new Image(new ByteArrayInputStream(project.picture())));
            cards.getChildren()
                    .add(
                            1,
                            card(
                                    window,
                                    project.id(),
                                    project.title(),
                                    project.description(),
                                    picture,
                                    () -> open(window, project)));
        }
        ScrollPane scroll = new ScrollPane(cards);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setMaxHeight(screen.getHeight() - 130);
        window.sheets().show("Examples", scroll);
        Thread painter = new Thread(() -> paintings.forEach(Runnable::run), "fulcrum-thumbnails");
        painter.setDaemon(true);
        painter.start();
    }

    /** A copy that is there already may hold the user's work, and is opened as it is. */
    private static void open(EditorWindow window, ExampleProject project) {
        window.current()
                .choosers()
                .folder("Choose Where to Put the Folder \"" + project.id() + "\"")
                .ifPresent(parent -> {
                    Path folder = parent.resolve(project.id());
                    Path first = folder.resolve(project.files().get(0));
                    window.inBackground(
                            "Copying " + project.title(),
                            () -> Files.exists(first) ? first : project.write(folder, false),
                            scene -> FileActions.open(window, scene));
                });
    }

    private static Button card(
            EditorWindow window, String id, String name, String text, ImageView picture, Runnable open) {
        picture.setFitWidth(WIDTH);
        picture.setFitHeight(HEIGHT);
        Label title = new Label(name);
        title.getStyleClass().add("heading");
        Label description = new Label(text);
        description.getStyleClass().add("muted");
        description.setWrapText(true);
        description.setAlignment(Pos.TOP_LEFT);
        description.setPrefSize(WIDTH, 48);
        Button card = new Button(null, new VBox(4, picture, title, description));
        card.setId("example-" + id);
        card.getStyleClass().setAll("example-card");
        card.setAccessibleText(name + ". " + text);
        Tips.install(card, text);
        card.setOnAction(event -> {
            window.sheets().close();
            open.run();
        });
        return card;
    }

    private static Image thumbnail(Scene scene, Palette palette, double scale) {
        Set<ViewOption> shown = ViewOption.defaults();
        shown.remove(ViewOption.GRID);
        PictureOptions options =
                PictureOptions.of(2 * WIDTH, 2 * HEIGHT).withPalette(palette).withShown(shown);
        Raster picture =
                Pictures.still(Frame.of(scene), OpenFile.untitled(scene).assets(), options);
        return ViewportImages.of(scale > 1 ? picture : picture.halved());
    }
}
