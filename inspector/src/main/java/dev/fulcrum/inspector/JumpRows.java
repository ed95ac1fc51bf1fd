package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.edit.Feel;
import dev.fulcrum.scene.physics.JumpArc;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** A character's jump as designers think of it: its height, the time to its peak, its reach, and presets. */
final class JumpRows {
    private static final Field<Double> HEIGHT = Field.number("jump_height", 2)
            .unit("m")
            .range(0.001, 1e4)
            .help("How far a held jump rises. It sets the jump force and the gravity scale, and keeps the time.");
    private static final Field<Double> TIME = Field.number("time_to_peak", 0.4)
            .unit("s")
            .range(0.01, 100)
            .help("How long a held jump rises. It sets the jump force and the gravity scale, and keeps the height.");
    private static final ComponentType JUMP = ComponentType.record("Jump", "A jump, by its peak.", HEIGHT, TIME);

    private final Inspection inspection;
    private final ComponentType type;

    private JumpRows(Inspection inspection, ComponentType type) {
        this.inspection = inspection;
        this.type = type;
    }

    /** The rows are there while the character has a jump that comes down again. */
    static Editor peak(Inspection inspection, ComponentType type) {
        JumpRows jumps = new JumpRows(inspection, type);
        Value<Component> peaks = inspection.value(
                JUMP,
                scene -> jumps.arcs(scene).filter(JumpRows::isShaped).map(JumpRows::peakOf),
                (scene, change) -> jumps.write(scene, arc -> {
                    Component wanted = isShaped(arc) ? change.apply(peakOf(arc)) : null;
                    return wanted == null || wanted.equals(peakOf(arc))
                            ? arc.controller()
                            : arc.reaching(wanted.get(HEIGHT), wanted.get(TIME));
                }));
        List<Editor> editors = new ArrayList<>();
        for (Field<Double> field : List.of(HEIGHT, TIME)) {
            FieldRow row = new FieldRow(peaks, field);
            row.removeReset();
            editors.add(row.asEditor());
        }
        Label reach = Controls.note("");
        reach.setId("jump-reach");
        editors.add(new Editor(reach, () -> reach.setText(jumps.reach())));
        Editor column = Editor.column(editors);
        return new Editor(column.node(), () -> {
            boolean shown = peaks.all().findAny().isPresent();
            Controls.show(column.node(), shown);
            if (shown) {
                column.refresh();
            }
        });
    }

    static Editor presets(Inspection inspection, ComponentType type) {
        JumpRows jumps = new JumpRows(inspection, type);
        MenuButton menu = Controls.menu(
                "Preset", () -> Stream.of(Feel.values()).map(jumps::item).toList());
        menu.setId("feel-presets");
        return new Editor(
                menu,
                () -> menu.setText(Stream.of(Feel.values())
                        .filter(jumps::has)
                        .findFirst()
                        .map(feel -> "Preset: " + feel.label())
                        .orElse("Preset")));
    }

    private MenuItem item(Feel feel) {
        MenuItem item = Controls.option(
                feel.label() + ": " + feel.help(),
                has(feel),
                () -> inspection.session.edit("Use the " + feel.label() + " preset", scene -> write(scene, feel::of)));
        item.setId("feel-" + feel.name().toLowerCase(Locale.ROOT));
        return item;
    }

    private boolean has(Feel feel) {
        return arcs(inspection.scene()).allMatch(arc -> feel.of(arc).equals(arc.controller()));
    }

    private String reach() {
        List<JumpArc> arcs = arcs(inspection.scene()).limit(2).toList();
        if (arcs.size() != 1 || !arcs.get(0).exists()) {
            return "";
        }
        JumpArc arc = arcs.get(0);
        List<Vec2> flight = arc.held(0);
        Vec2 end = flight.get(flight.size() - 1);
        return end.y() > Tolerances.SLOP
                ? ""
                : "At top speed it lands " + Controls.brief(Math.rint(10 * end.x()) / 10) + " m away.";
    }

    private Stream<JumpArc> arcs(Scene scene) {
        return inspection.ids().stream()
                .flatMap(id -> Stream.ofNullable(scene.find(id)))
                .flatMap(entity -> Stream.ofNullable(entity.find(type))
                        .map(controller -> JumpArc.of(scene.settings(), entity, controller)));
    }

    private Scene write(Scene scene, Function<JumpArc, Component> change) {
        return scene.update(
                inspection.ids(),
                entity -> entity.has(type)
                        ? entity.update(
                                Slot.first(type),
                                controller -> change.apply(JumpArc.of(scene.settings(), entity, controller)))
                        : entity);
    }

    private static boolean isShaped(JumpArc arc) {
        return arc.exists() && arc.pull() > 0;
    }

    /** To the millimetre and the millisecond, which hides the rounding of the two fields that hold it. */
    private static Component peakOf(JumpArc arc) {
        return JUMP.create()
                .with(HEIGHT, Math.max(0.001, Math.rint(1000 * arc.height()) / 1000))
                .with(TIME, Math.max(0.01, Math.rint(1000 * arc.secondsToPeak()) / 1000));
    }
}
