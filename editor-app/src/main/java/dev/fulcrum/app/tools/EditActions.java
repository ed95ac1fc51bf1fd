package dev.fulcrum.app.tools;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Arrange;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.tool.Arranger;
import dev.fulcrum.viewport.tool.ToolBox;
import dev.fulcrum.viewport.tool.gesture.Axes;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The Edit menu's commands on the selection. */
final class EditActions {
    private final Workspace workspace;
    private final EditSession session;
    private final Arranger arranger;
    private final ViewportPane viewport;

    private EditActions(Workspace workspace, Arranger arranger, ViewportPane viewport) {
        this.workspace = workspace;
        this.arranger = arranger;
        this.viewport = viewport;
        session = workspace.session();
    }

    static void install(Workspace workspace, ToolBox tools, ViewportPane viewport, EntityClipboard clipboard) {
        EditActions actions = new EditActions(workspace, tools.arranger(), viewport);
        actions.addClipboard(clipboard);
        actions.addStructure();
        actions.addArranging();
    }

    private void addClipboard(EntityClipboard clipboard) {
        onSelection("cut", "Cut", () -> {
                    clipboard.copy();
                    delete("Cut");
                })
                .icon(MaterialDesignC.CONTENT_CUT)
                .keys("Shortcut+X")
                .group("clipboard");
        onSelection("copy", "Copy", clipboard::copy)
                .icon(MaterialDesignC.CONTENT_COPY)
                .keys("Shortcut+C")
                .group("clipboard")
                .help("As JSON, for any scene or a text editor");
        workspace.add(new Action("paste", "Edit", "Paste", () -> clipboard.paste(null))
                .icon(MaterialDesignC.CONTENT_PASTE)
                .keys("Shortcut+V")
                .group("clipboard"));
        onSelection(
                        "duplicate",
                        "Duplicate",
                        () -> session.add("Duplicate", scene -> Structure.duplicate(scene, session.selection())))
                .icon(MaterialDesignC.CONTENT_DUPLICATE)
                .keys("Shortcut+D")
                .group("clipboard")
                .help("In place; in 2D, Alt-drag also makes a copy");
        onSelection("delete", "Delete", () -> delete("Delete"))
                .icon(MaterialDesignD.DELETE_OUTLINE)
                .keys("Delete", "Backspace")
                .group("clipboard");
    }

    private void addStructure() {
        workspace.add(new Action("select-all", "Edit", "Select All", this::selectAll)
                .icon(MaterialDesignS.SELECT_ALL)
                .keys("Shortcut+A")
                .group("select"));
        onSelection(
                        "select-parent",
                        "Select Parent",
                        () -> session.select(session.selection().stream()
                                .map(id -> requireNonNullElse(
                                        session.scene().entity(id).parent(), id))
                                .toList()))
                .keys("Shift+P")
                .group("select");
        onSelection("group", "Group", () -> session.add("Group", scene -> Structure.group(scene, session.selection())))
                .icon(MaterialDesignG.GROUP)
                .keys("Shortcut+G")
                .group("arrange")
                .help("Puts the selection under a new, empty parent");
    }

    private void addArranging() {
        RepeatCard card = new RepeatCard(workspace, arranger, viewport);
        workspace.add(new Action("repeat", "Edit", "Repeat…", card::open)
                .icon(MaterialDesignD.DOTS_GRID)
                .keys("Shortcut+R")
                .group("arrange")
                .help("Copies the selection in a row, a grid or a ring")
                .enabledWhen(() -> arranger.count() > 0));
        workspace.add(new Action("drop", "Edit", "Drop onto Surface", arranger::drop)
                .icon(MaterialDesignA.ARROW_COLLAPSE_DOWN)
                .keys("End", "Shift+D")
                .group("arrange")
                .help("Lowers the selection until it rests on something")
                .enabledWhen(() -> arranger.count() > 0));
        addAlign(
                Axes.X,
                List.of("Left", "Centres Across", "Right"),
                List.of(
                        MaterialDesignA.ALIGN_HORIZONTAL_LEFT,
                        MaterialDesignA.ALIGN_HORIZONTAL_CENTER,
                        MaterialDesignA.ALIGN_HORIZONTAL_RIGHT));
        addAlign(
                Axes.Y,
                List.of("Bottom", "Centres in Height", "Top"),
                List.of(
                        MaterialDesignA.ALIGN_VERTICAL_BOTTOM,
                        MaterialDesignA.ALIGN_VERTICAL_CENTER,
                        MaterialDesignA.ALIGN_VERTICAL_TOP));
        addAlign(Axes.Z, List.of("Back", "Centres in Depth", "Front"), List.of());
        for (Vec3 axis : Axes.ALL) {
            along(
                            axis,
                            3,
                            "distribute",
                            "Edit/Distribute",
                            "Distribute Along " + Axes.name(axis),
                            () -> arranger.distribute(axis))
                    .help("Makes the gaps equal");
            along(axis, 1, "flip", "Edit/Flip", "Flip " + Axes.name(axis), () -> arranger.flip(axis));
        }
    }

    private void addAlign(Vec3 axis, List<String> names, List<Ikon> icons) {
        Iterator<String> name = names.iterator();
        Iterator<Ikon> icon = icons.iterator();
        for (Arrange.Edge edge : Arrange.Edge.values()) {
            Action action = along(
                    axis,
                    2,
                    "align-" + Controls.idOf(edge),
                    "Edit/Align",
                    "Align " + name.next(),
                    () -> arranger.align(axis, edge));
            if (icon.hasNext()) {
                action.icon(icon.next());
            }
        }
    }

    private Action along(Vec3 axis, int fewest, String id, String menu, String label, Runnable work) {
        return workspace.add(new Action(id + "-" + Axes.name(axis).toLowerCase(Locale.ROOT), menu, label, work)
                .group("arrange")
                .enabledWhen(() ->
                        Axes.of(viewport.dimensionProperty().get()).contains(axis) && arranger.count() >= fewest));
    }

    private Action onSelection(String id, String label, Runnable work) {
        return workspace.add(new Action(id, "Edit", label, work)
                .enabledWhen(() -> !session.selection().isEmpty()));
    }

    private void delete(String label) {
        Scene before = session.scene();
        session.edit(label, scene -> Structure.delete(scene, session.selection()));
        int dropped = before.checks().size()
                + before.cues().size()
                - session.scene().checks().size()
                - session.scene().cues().size();
        if (dropped > 0) {
            workspace.say("Also removed " + (dropped == 1 ? "a check or cue" : dropped + " checks and cues")
                    + " about what was deleted.");
        }
    }

    /** All that the viewport shows and that is not locked. */
    private void selectAll() {
        Scenery scenery = viewport.view().scenery();
        session.select(IntStream.range(0, scenery.size())
                .mapToObj(scenery::figure)
                .filter(figure -> figure.showsIn(viewport.dimensionProperty().get()) && !figure.locked())
                .map(Figure::id)
                .toList());
    }
}
