package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Lists;
import dev.fulcrum.inspector.field.SurfaceEditor;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.component.Collider;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The rows that tie colliders to a named surface, and say who shares it. */
final class SurfaceRows {
    private static final int MOST_NAMED = 3;

    private SurfaceRows() {}

    static FieldRow name(Inspection inspection, Value<Component> colliders) {
        Value<String> name = Value.field(colliders, Collider.SURFACE);
        return new FieldRow(
                colliders,
                Collider.SURFACE,
                name,
                SurfaceEditor.name(
                        name,
                        () -> List.of(
                                new SeparatorMenuItem(),
                                Controls.item("Save as a new surface", () -> save(inspection, colliders)))));
    }

    private static String firstSurface(Inspection inspection, Value<Component> colliders) {
        return colliders.all().findFirst().map(inspection.document()::surfaceOf).orElse("");
    }

    static Editor sharing(Inspection inspection, Value<Component> colliders) {
        Label note = Controls.note("");
        Button users = Controls.button(
                "Select all",
                null,
                () -> inspection.session.select(
                        Surfaces.users(inspection.scene(), firstSurface(inspection, colliders))));
        Button detach = Controls.button(
                "Detach",
                MaterialDesignL.LINK_VARIANT_OFF,
                () -> colliders.edit(
                        "Detach surface",
                        collider -> Surfaces.detached(inspection.scene().settings(), collider)));
        Tips.install(detach, "Keeps these values as the collider's own.");
        Button define = Controls.button("Save as a surface", null, () -> save(inspection, colliders));
        VBox box = Controls.styled(new VBox(3, note, Controls.line(users, detach, define)), "callout");
        return new Editor(box, () -> {
            List<String> names = colliders
                    .all()
                    .map(collider -> collider.get(Collider.SURFACE))
                    .distinct()
                    .toList();
            boolean defined = colliders
                    .all()
                    .anyMatch(collider ->
                            !inspection.document().surfaceOf(collider).isEmpty());
            boolean single = names.size() == 1 && !names.get(0).isEmpty();
            Controls.show(box, defined || single);
            Controls.show(users, defined && single);
            Controls.show(detach, defined);
            Controls.show(define, !defined);
            if (!defined) {
                note.setText(
                        "No surface has this name, so events report it and the values below are the collider's own.");
            } else {
                note.setText(
                        single
                                ? whoShares(inspection, names.get(0))
                                : "The sliders edit the surfaces that these colliders use.");
            }
        });
    }

    private static String whoShares(Inspection inspection, String name) {
        Scene scene = inspection.scene();
        Set<String> selected = new HashSet<>(inspection.ids());
        List<String> others = Surfaces.users(scene, name).stream()
                .filter(id -> !selected.contains(id))
                .toList();
        String named = others.stream()
                .limit(MOST_NAMED)
                .map(id -> scene.entity(id).name())
                .collect(Collectors.joining(", "));
        String owner = inspection.document().owns(Settings.SURFACES) ? "scene" : "project";
        return "The sliders edit the " + owner + "'s surface \"" + name + "\""
                + (others.isEmpty()
                        ? ", which nothing else here uses."
                        : ", shared with " + named
                                + (others.size() > MOST_NAMED
                                        ? " and " + (others.size() - MOST_NAMED) + " more."
                                        : "."));
    }

    /** Defines a surface with the first collider's values, under the name that it has or else its entity's. */
    private static void save(Inspection inspection, Value<Component> colliders) {
        Component settings = inspection.scene().settings();
        Component first = colliders.all().findFirst().orElseThrow();
        String stem = first.get(Collider.SURFACE).isEmpty() ? inspection.ids().get(0) : first.get(Collider.SURFACE);
        String name = Lists.freshName(stem, settings.get(Settings.SURFACES).keySet());
        Component surface = Surfaces.copyValues(Collider.material(settings, first), Surface.TYPE.create());
        inspection.session.edit(
                "Save surface",
                scene -> colliders.applied(
                        inspection
                                .document()
                                .with(scene)
                                .withSurface(name, surface)
                                .scene(),
                        collider -> collider.with(Collider.SURFACE, name)));
    }
}
