package dev.fulcrum.app.window;

import dev.fulcrum.app.run.EngineChoice;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.Document;
import dev.fulcrum.scene.document.EditSession;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The choice of engine beside the run buttons, and the list of what is installed. */
final class EngineMenu {
    private static final String MENU = "Run/Engine";

    private final Workspace workspace;
    private final EngineChoice choice;
    private final Engines engines;

    private EngineMenu(Workspace workspace) {
        this.workspace = workspace;
        choice = workspace.engines();
        engines = workspace.window().engines();
    }

    static void install(Workspace workspace) {
        EngineMenu menu = new EngineMenu(workspace);
        menu.addActions();
        workspace.runBar().getChildren().addAll(0, List.of(menu.button(), new Separator(Orientation.VERTICAL)));
    }

    private void addActions() {
        EditSession session = workspace.session();
        for (String name : choice.names()) {
            workspace.add(new Action("engine-" + name, MENU, "Run on " + name, () -> switchTo(name))
                    .group("engine")
                    .checkedWhen(() -> choice.current().equals(name)));
            workspace.add(new Action(
                            "engine-also-" + name,
                            MENU + "/Also Check, Tune and Compare On",
                            "Also Check, Tune and Compare on " + name,
                            () -> choice.setAlsoChosen(name, !choice.isChosen(name)))
                    .text(() -> name)
                    .group("others")
                    .enabledWhen(() -> !choice.current().equals(name))
                    .checkedWhen(() -> choice.isChosen(name)));
        }
        workspace.add(new Action(
                        "engine-keep",
                        MENU,
                        "Make This the Game's Engine",
                        () -> session.editDocument(
                                "Set Engine", document -> document.withSetting(Settings.ENGINE, setting(document))))
                .text(() -> "Make " + choice.current() + " the "
                        + (session.document().owns(Settings.ENGINE) ? "Scene" : "Project") + "'s Engine")
                .group("setup")
                .help("Saves it in the settings: the commands then use it, and Problems says what it cannot do")
                .enabledWhen(() -> workspace.run().isStopped()
                        && !choice.current().equals(session.scene().settings().get(Settings.ENGINE))));
        workspace.add(new Action("engine-list", MENU, "Installed Engines…", this::showList).group("setup"));
    }

    /** Ours needs no naming, unless the scene must overrule its project. So a file stays in the first format. */
    private @Nullable String setting(Document document) {
        boolean overrules = document.owns(Settings.ENGINE)
                && document.scene().projectSettings().isSet(Settings.ENGINE);
        return choice.current().equals(Engines.OWN) && !overrules ? null : choice.current();
    }

    private void switchTo(String name) {
        if (!name.equals(choice.current())) {
            workspace.actions().run("stop");
            choice.runOn(name);
        }
    }

    private MenuButton button() {
        MenuButton button = new MenuButton() {
            @Override
            public void show() {
                getItems().setAll(Menus.items(workspace.actions(), MENU));
                super.show();
            }
        };
        button.setId("engine");
        button.setMnemonicParsing(false);
        button.getStyleClass().add("flat");
        button.setAccessibleText("Engine");
        Tips.install(button, "Engine\nWhat runs, checks and tunes this scene");
        Runnable retitle = () -> {
            int more = choice.chosen().size() - 1;
            button.setText(choice.current() + (more > 0 ? " +" + more : ""));
            button.setGraphic(new Icon(
                    workspace.run().startingProperty().get()
                            ? MaterialDesignT.TIMER_SAND
                            : MaterialDesignE.ENGINE_OUTLINE));
            workspace.actions().refresh();
        };
        choice.addListener(retitle);
        workspace.run().startingProperty().addListener((property, was, now) -> retitle.run());
        retitle.run();
        return button;
    }

    private void showList() {
        workspace.window().inBackground("Looking for engines", this::states, states -> {
            GridPane table = new GridPane(16, 8);
            table.setId("engine-states");
            states.forEach((name, state) -> {
                Label title = new Label(name);
                title.setMinWidth(Region.USE_PREF_SIZE);
                GridPane.setValignment(title, VPos.TOP);
                table.addRow(table.getRowCount(), title, wrapped(state, 440));
            });
            Label more = wrapped(
                    "Installing has your npm fetch the engines that run on Node. Add your own in " + engines.userFile()
                            + ".",
                    540);
            workspace
                    .sheets()
                    .show(
                            "Engines",
                            new VBox(14, table, more),
                            Choice.CLOSE,
                            new Choice("Install the npm Loaders", this::installLoaders));
        });
    }

    private static Label wrapped(String text, double width) {
        Label label = new Label(text);
        label.getStyleClass().add("muted");
        label.setWrapText(true);
        label.setPrefWidth(width);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    private Map<String, String> states() throws ResourceException {
        Map<String, String> states = new LinkedHashMap<>(Map.of(Engines.OWN, "Built in"));
        engines.all().forEach(engine -> states.put(engine.name(), engines.state(engine)));
        return states;
    }

    private void installLoaders() {
        workspace
                .window()
                .inBackground(
                        "Installing the npm loaders",
                        () -> {
                            engines.installNpmLoaders(List.of(), line -> {});
                            return true;
                        },
                        done -> showList());
    }
}
