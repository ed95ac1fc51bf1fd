package dev.fulcrum.app.tools;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.tool.ToolBox;
import dev.fulcrum.viewport.tool.ToolKind;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The actions that pick a tool, and their buttons down the viewport's left edge. */
final class ToolStrip {
    private ToolStrip() {}

    static void install(Workspace workspace, ToolBox tools, ViewportPane viewport) {
        FlowPane strip = Controls.styled(new FlowPane(Orientation.VERTICAL, 1, 1), "tool-strip");
        strip.setId("tool-strip");
        Map<ToolKind, ButtonBase> buttons = new EnumMap<>(ToolKind.class);
        for (ToolKind kind : ToolKind.values()) {
            Action action = workspace.add(new Action("tool-" + Controls.idOf(kind), "Tools", kind.label(), () -> {
                        tools.kindProperty().set(kind);
                        viewport.requestFocus();
                    })
                    .icon(icon(kind))
                    .keys(kind.key())
                    .help(kind.help())
                    .group(kind.draws() ? "draw" : kind.compareTo(ToolKind.BOX) < 0 ? "transform" : "paint")
                    .enabledWhen(() -> kind.fits(viewport.dimensionProperty().get()))
                    .checkedWhen(() -> tools.kindProperty().get() == kind));
            buttons.put(kind, workspace.actions().button(action));
        }
        Runnable fill = () -> strip.getChildren()
                .setAll(Stream.of(ToolKind.values())
                        .filter(kind -> kind.fits(viewport.dimensionProperty().get()))
                        .map(buttons::get)
                        .toList());
        fill.run();
        viewport.dimensionProperty().addListener((property, was, now) -> fill.run());
        tools.kindProperty().addListener((property, was, now) -> {
            workspace.actions().refresh();
            workspace.say(now.label() + ": " + now.help());
        });
        // In a short viewport the buttons wrap into a second column.
        strip.prefWrapLengthProperty()
                .bind(workspace.viewportStack().heightProperty().subtract(8));
        strip.setMaxWidth(Region.USE_PREF_SIZE);
        strip.widthProperty()
                .addListener(
                        (property, was, now) -> StackPane.setMargin(viewport, new Insets(0, 0, 0, now.doubleValue())));
        StackPane.setAlignment(strip, Pos.TOP_LEFT);
        workspace.viewportStack().getChildren().add(0, strip);
    }

    private static Ikon icon(ToolKind kind) {
        return switch (kind) {
            case SELECT -> MaterialDesignC.CURSOR_DEFAULT_OUTLINE;
            case MOVE -> MaterialDesignC.CURSOR_MOVE;
            case ROTATE -> MaterialDesignR.ROTATE_RIGHT;
            case SCALE -> MaterialDesignA.ARROW_EXPAND;
            case DETAIL -> MaterialDesignC.CROSSHAIRS_GPS;
            case BOX -> MaterialDesignS.SQUARE_OUTLINE;
            case PLANK -> MaterialDesignV.VECTOR_LINE;
            case BALL -> MaterialDesignC.CIRCLE_OUTLINE;
            case CAPSULE -> MaterialDesignP.PILL;
            case CYLINDER -> MaterialDesignC.CYLINDER;
            case POLYGON -> MaterialDesignV.VECTOR_POLYGON;
            case CHAIN -> MaterialDesignV.VECTOR_POLYLINE;
            case CURVE -> MaterialDesignV.VECTOR_CURVE;
            case ROPE -> MaterialDesignB.BRIDGE;
            case JOINT -> MaterialDesignL.LINK_VARIANT;
            case PART -> MaterialDesignS.SHAPE_PLUS;
            case TILES -> MaterialDesignV.VIEW_GRID_PLUS_OUTLINE;
            case SCULPT -> MaterialDesignT.TERRAIN;
            case PAINT -> MaterialDesignB.BRUSH;
            case HOLES -> MaterialDesignS.SHOVEL;
        };
    }
}
