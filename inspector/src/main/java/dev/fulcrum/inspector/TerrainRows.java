package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Editors;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Fold;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Surfaces;
import dev.fulcrum.inspector.field.TextEditors;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.component.HeightfieldCollider;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** A heightfield's rows and buttons, whose edits keep its grid whole. */
final class TerrainRows {
    private TerrainRows() {}

    static FieldRow row(Value<Component> colliders, Field<?> field) {
        Value<?> value = field.equals(HeightfieldCollider.HEIGHTMAP)
                ? heightmap(colliders)
                : samples(colliders, field.equals(HeightfieldCollider.ROWS));
        FieldRow row = new FieldRow(colliders, field, value, Editors.of(value).withoutScrubbing());
        row.removeReset();
        return row;
    }

    /** A fold for each painted surface, with sliders that edit its definition. */
    static Editor surfaces(Inspection inspection, Value<Component> colliders) {
        Rows<String> rows = new Rows<>(name -> {
            Value<Component> surface = surface(inspection, colliders, name);
            Fold fold = new Fold(
                    "Surface: " + name,
                    true,
                    () -> Editor.column(Surface.TYPE.fields().stream()
                            .map(field -> new FieldRow(surface, field).asEditor())
                            .toList()));
            Tips.install(fold.header(), "These values are the named surface's, so they change wherever it is used.");
            Editor section = fold.asSection(() -> 0);
            section.node().setId("terrain-surface-" + name);
            return section;
        });
        return new Editor(
                rows,
                () -> rows.show(colliders
                        .all()
                        .flatMap(collider -> collider.get(HeightfieldCollider.SURFACE_LAYERS).stream())
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList()));
    }

    /** A name that is not defined yet has its collider's values, and the first edit defines it with them. */
    private static Value<Component> surface(Inspection inspection, Value<Component> colliders, String name) {
        Function<Scene, Component> values = scene -> scene.settings()
                .get(Settings.SURFACES)
                .getOrDefault(
                        name,
                        colliders
                                .in(scene)
                                .findFirst()
                                .map(collider -> Surfaces.copyValues(collider, Surface.TYPE.create()))
                                .orElseGet(Surface.TYPE::create));
        return inspection.value(
                Surface.TYPE,
                scene -> Stream.of(values.apply(scene)),
                (scene, change) -> inspection
                        .document()
                        .with(scene)
                        .withSurface(name, change.apply(values.apply(scene)))
                        .scene());
    }

    static List<Button> buttons(Value<Component> colliders) {
        Button load = Controls.button("Import heightmap…", MaterialDesignI.IMAGE_FILTER_HDR, () -> {});
        Tips.install(load, "Takes the heights from an 8- or 16-bit image, with every bit kept.");
        load.setOnAction(event -> TextEditors.chooseFile(colliders.home(), Kind.IMAGE_FILE)
                .ifPresent(file ->
                        Explained.attempt(load, () -> heightmap(colliders).edit("Import heightmap", old -> file))));
        Button flatten = Controls.button("Flatten", null, () -> {});
        flatten.setOnAction(event -> Explained.attempt(
                flatten,
                () -> colliders.edit("Flatten terrain", collider -> {
                    Component own = TerrainEdits.withHeightmap(
                            collider, "", colliders.session().assets());
                    return own.with(
                            HeightfieldCollider.HEIGHTS,
                            Numbers.copyOf(
                                    new double
                                            [own.get(HeightfieldCollider.HEIGHTS)
                                                    .size()]));
                })));
        return List.of(load, flatten);
    }

    private static Value<String> heightmap(Value<Component> colliders) {
        return colliders.part(
                HeightfieldCollider.HEIGHTMAP.label(),
                Kind.IMAGE_FILE,
                collider -> collider.get(HeightfieldCollider.HEIGHTMAP),
                (collider, image) -> TerrainEdits.withHeightmap(
                        collider, image, colliders.session().assets()));
    }

    private static Value<Integer> samples(Value<Component> colliders, boolean rows) {
        return colliders.part(
                rows ? "Rows" : "Cols",
                Kind.INTEGER,
                collider -> {
                    HeightGrid grid =
                            TerrainEdits.readable(collider, colliders.session().assets());
                    return grid == null ? 0 : rows ? grid.rows() : grid.cols();
                },
                (collider, count) -> {
                    Assets assets = colliders.session().assets();
                    HeightGrid grid = HeightfieldCollider.grid(collider, assets);
                    return TerrainEdits.resampled(
                            collider, rows ? count : grid.rows(), rows ? grid.cols() : count, assets);
                });
    }
}
