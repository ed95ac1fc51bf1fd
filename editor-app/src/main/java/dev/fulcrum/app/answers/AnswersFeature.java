package dev.fulcrum.app.answers;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.TabBadge;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.InspectorPane;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Adds the timeline, predictions and ghosts, and the panels that explain and tune a run, to a tab. */
public final class AnswersFeature {
    static final String CHECKS = "Checks";
    private static final String TUNE = "Tune";
    private static final String WHY = "Why";

    private final Desk desk;
    private final Workspace workspace;
    private @Nullable TunePanel tune;

    private AnswersFeature(Workspace workspace) {
        this.workspace = workspace;
        desk = new Desk(workspace, workspace.run(), workspace.viewport());
    }

    public static void install(Workspace workspace) {
        AnswersFeature feature = new AnswersFeature(workspace);
        Prediction prediction = new Prediction(feature.desk);
        Ghosts ghosts = new Ghosts(feature.desk);
        List<Action> whatIf = List.of(
                prediction.toggleAction(),
                prediction.pins().pinAction(),
                new Compare(feature.desk).toggleAction(),
                ghosts.clearAction());
        Stream.concat(whatIf.stream(), prediction.lengthActions().stream())
                .forEach(action -> workspace.add(action.group("what-if")));
        workspace.add(prediction.pins().clearAction().group("what-if"));
        TimelineStrip.install(feature.desk, whatIf);
        Exports.install(feature.desk);
        feature.addPanels(ghosts);
        feature.joinInspector(workspace.inspector());
    }

    private void addPanels(Ghosts ghosts) {
        add("Events", MaterialDesignF.FLASH_OUTLINE, showing -> new EventsPanel(desk, showing).node());
        add("Plots", MaterialDesignC.CHART_LINE, showing -> new PlotsPanel(desk, ghosts, showing).node());
        CheckMonitor monitor = new CheckMonitor(desk);
        Tab checks = add(
                CHECKS,
                MaterialDesignC.CHECKBOX_MARKED_CIRCLE_OUTLINE,
                showing -> new ChecksPanel(desk, monitor, showing).node());
        TabBadge failing = TabBadge.on(checks, "failing check");
        monitor.addListener(() -> failing.show(monitor.failures(), TabBadge.Level.ERROR));
        addWhy();
        add(TUNE, MaterialDesignT.TUNE, showing -> {
            TunePanel panel = new TunePanel(desk, showing);
            tune = panel;
            return panel.node();
        });
        add("Profiler", MaterialDesignS.SPEEDOMETER, showing -> new ProfilerPanel(desk, showing).node());
    }

    private void addWhy() {
        BooleanProperty whyShowing = new SimpleBooleanProperty();
        BooleanProperty alwaysTints = new SimpleBooleanProperty();
        BooleanProperty tints = new SimpleBooleanProperty();
        tints.bind(whyShowing.or(alwaysTints));
        workspace.onClose(tints::unbind);
        Partners partners = new Partners(desk, tints);
        add(
                WHY,
                MaterialDesignH.HELP_CIRCLE_OUTLINE,
                whyShowing,
                showing -> new WhyPanel(desk, partners, showing).node());
        workspace.add(new Action(
                        "view-tint-partners",
                        "View",
                        "Tint What the Selection Meets",
                        () -> alwaysTints.set(!alwaysTints.get()))
                .group("answers")
                .checkedWhen(alwaysTints::get)
                .help("Also while the Why panel is closed"));
        workspace.add(new Action("run-why", "Run", "Why Do These Meet?", () -> workspace.showPanel(WHY))
                .group("answers")
                .icon(MaterialDesignH.HELP_CIRCLE_OUTLINE));
        workspace.add(new Action("run-tune", "Run", "Sweep and Tune", () -> workspace.showPanel(TUNE))
                .group("answers")
                .icon(MaterialDesignT.TUNE));
    }

    private Tab add(String title, Ikon icon, Function<ObservableBooleanValue, Node> content) {
        return add(title, icon, new SimpleBooleanProperty(), content);
    }

    /** A panel works only while it can be seen. */
    private Tab add(String title, Ikon icon, BooleanProperty showing, Function<ObservableBooleanValue, Node> content) {
        Tab tab = workspace.bottom().add(title, icon, () -> content.apply(showing));
        showing.bind(tab.selectedProperty().and(workspace.active()));
        workspace.onClose(showing::unbind);
        return tab;
    }

    private void joinInspector(InspectorPane inspector) {
        inspector.setCheckItems(new CheckMenu(desk)::items);
        inspector.addFieldItems(path -> new AxisMenu(desk.session().scene(), axis -> {
                    workspace.showPanel(TUNE);
                    requireNonNull(tune).add(axis);
                })
                .itemsOf(path, "Sweep or tune "));
    }
}
