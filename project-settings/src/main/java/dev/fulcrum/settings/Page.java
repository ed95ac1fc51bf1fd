package dev.fulcrum.settings;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Settings;
import java.util.List;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The pages of the settings, in order. */
enum Page {
    PHYSICS(
            "Physics",
            MaterialDesignT.TUNE,
            "Gravity and the solver. While a scene runs, every change but the rate acts on the next step."),
    LAYERS(
            "Layers",
            MaterialDesignL.LAYERS_OUTLINE,
            "Up to 32 names. An entity that names none is on the first. Renaming a layer updates its users."),
    MATRIX(
            "Collision matrix",
            MaterialDesignG.GRID,
            "Ticked layers meet. Drag across cells to change several, or click a name to tick or untick its whole layer."),
    SURFACES(
            "Surfaces",
            MaterialDesignT.TEXTURE_BOX,
            "Named materials. A collider that names one takes all four of its values."),
    CONTACT_FILTERS(
            "Contact filters",
            MaterialDesignF.FILTER_OUTLINE,
            "When colliders with these two contact tags meet, they pass through (ignore), only report it (sensor) or collide (solid). Of two entries for a pair, the later counts."),
    SUB_GROUPS(
            "Sub-groups",
            MaterialDesignG.GROUP,
            "Two bodies with the same group do not meet if their sub-groups are a disabled pair."),
    OBJECT_LAYERS(
            "Object layers",
            MaterialDesignC.CUBE_OUTLINE,
            "Which kinds of 3D body collide. Static bodies are non-moving, kinematic and dynamic ones are moving, and rig bodies have a layer of their own."),
    WORLD_GROUPS(
            "World groups",
            MaterialDesignE.EARTH,
            "Entities meet only if their worlds are in the same group, or neither world is in any."),
    PROPERTIES(
            "Properties",
            MaterialDesignD.DATABASE_OUTLINE,
            "Game data that entities share, declared once. Renaming a property or a choice updates its users.");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // icons are enum constants
    private final Ikon icon;

    private final String summary;

    Page(String title, Ikon icon, String summary) {
        this.title = title;
        this.icon = icon;
        this.summary = summary;
    }

    String title() {
        return title;
    }

    Ikon icon() {
        return icon;
    }

    String summary() {
        return summary;
    }

    /** A matrix fits itself to the room that it has. */
    boolean scrolls() {
        return this != MATRIX && this != OBJECT_LAYERS;
    }

    List<Field<?>> fields() {
        return switch (this) {
            case PHYSICS ->
                Settings.TYPE.fields().stream()
                        .filter(field -> field.section().equals(Settings.GRAVITY.section()))
                        .toList();
            case LAYERS -> List.of(Settings.LAYERS);
            case MATRIX -> List.of(Settings.DISABLED_LAYER_PAIRS);
            case SURFACES -> List.of(Settings.SURFACES);
            case CONTACT_FILTERS -> List.of(Settings.CONTACT_FILTERS);
            case SUB_GROUPS -> List.of(Settings.SUB_GROUP_COUNT, Settings.DISABLED_SUB_GROUPS);
            case OBJECT_LAYERS -> List.of(Settings.OBJECT_LAYER_PAIRS);
            case WORLD_GROUPS -> List.of(Settings.WORLD_GROUPS);
            case PROPERTIES -> List.of(Settings.PROPERTIES);
        };
    }

    /** What moves between the project and the scene as one. The matrix names layers, so it goes where they go. */
    List<Field<?>> sharedFields() {
        return this == LAYERS ? List.of(Settings.LAYERS, Settings.DISABLED_LAYER_PAIRS) : fields();
    }

    Editor body(Value<Component> settings) {
        return switch (this) {
            case PHYSICS ->
                Editor.column(fields().stream()
                        .map(field -> physicsRow(settings, field))
                        .toList());
            case LAYERS -> LayersPage.editor(settings);
            case MATRIX -> new MatrixPage(settings.session(), Pairing.ofLayers(settings)).editor();
            case SURFACES -> SurfacesPage.editor(settings);
            case CONTACT_FILTERS -> FilterPages.contactFilters(settings);
            case SUB_GROUPS -> FilterPages.subGroups(settings);
            case OBJECT_LAYERS -> new MatrixPage(settings.session(), Pairing.ofObjectLayers(settings)).editor();
            case WORLD_GROUPS -> WorldGroupsPage.editor(settings);
            case PROPERTIES -> new PropertiesPage(settings).editor();
        };
    }

    private static Editor physicsRow(Value<Component> settings, Field<?> field) {
        FieldRow row = new FieldRow(settings, field);
        Editor scope = Scope.menu(settings, field.label(), List.of(field));
        VBox lines = new VBox(2, row, Controls.line(Controls.grow(Controls.note(field.help())), scope.node()));
        return new Editor(Controls.styled(lines, "setting"), () -> {
            row.refresh();
            scope.refresh();
        });
    }
}
