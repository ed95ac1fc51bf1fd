package dev.fulcrum.app.inspect;

import dev.fulcrum.app.assets.Refitting;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.TabBadge;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.InspectorPane;
import dev.fulcrum.inspector.field.SceneHome;
import dev.fulcrum.inspector.problems.ProblemsPane;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.viewport.ViewportPane;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Tab;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Puts the inspector, the problems and the settings into a tab. */
public final class InspectFeature {
    private static final String INSPECTOR = "Inspector";
    private static final String PROBLEMS = "Problems";

    private InspectFeature() {}

    public static void install(Workspace workspace) {
        EditSession session = workspace.session();
        SceneHome home = workspace.home();
        ViewportPane viewport = workspace.viewport();
        RunController run = workspace.run();
        InspectorPane inspector = workspace.inspector();
        ProblemsPane problems = new ProblemsPane(
                session,
                (scene, assets) -> Stream.concat(
                                Refitting.problems(workspace, scene, assets).stream(),
                                workspace.window().engines().problems(scene, assets).stream())
                        .toList());

        workspace.right().add(INSPECTOR, MaterialDesignT.TUNE_VARIANT, () -> inspector);
        SettingsPanel settings = new SettingsPanel(workspace, home);
        inspector.setOnShowDeclarations(() -> settings.show().showProperties());
        Tab tab = workspace.bottom().add(PROBLEMS, MaterialDesignA.ALERT_CIRCLE_OUTLINE, () -> problems);
        TabBadge badge = TabBadge.on(tab, "problem");
        problems.problemsProperty().addListener((property, was, found) -> {
            badge.show(
                    found.size(),
                    found.stream().anyMatch(Problem::isError) ? TabBadge.Level.ERROR : TabBadge.Level.WARNING);
            viewport.setInvalid(
                    found.stream().filter(Problem::isError).map(Problem::entity).collect(Collectors.toSet()));
            inspector.showProblems(found);
        });
        problems.setOnReveal(problem -> {
            if (session.scene().contains(problem.entity())) {
                workspace.showPanel(INSPECTOR);
                inspector.reveal(problem);
            } else if (problem.place().contains("settings/")) {
                settings.show().reveal(problem);
            }
        });
        problems.setOnOpen(problem -> viewport.frameSelection());
        RenameFollower.install(workspace);
        Runnable showLive = () -> {
            inspector.setKnowsContacts(!run.engineProperty().get().isForeign());
            inspector.showLive(run.isStopped() ? null : run.frame());
        };
        run.frameProperty().addListener((property, was, now) -> showLive.run());
        run.modeProperty().addListener((property, was, now) -> showLive.run());

        workspace.add(new Action("add-component", "Create", "Add Component…", () -> {
                    workspace.showPanel(INSPECTOR);
                    inspector.openAddComponent();
                })
                .icon(MaterialDesignP.PLUS_BOX_OUTLINE)
                .keys("Shortcut+Shift+A")
                .group("component")
                .enabledWhen(() -> !session.selection().isEmpty()));
        workspace.add(new Action("project-settings", "Project", "Project Settings…", settings::show)
                .icon(MaterialDesignC.COG_OUTLINE)
                .keys("Shortcut+Comma")
                .help("Physics, layers, the collision matrix, surfaces, filters and properties."));
        WarmUp.install(workspace);
        workspace.onClose(problems::dispose);
    }
}
