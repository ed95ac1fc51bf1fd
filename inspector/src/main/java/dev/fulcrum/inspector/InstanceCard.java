package dev.fulcrum.inspector;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Fold;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Handover;
import dev.fulcrum.scene.prefab.Overrides;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** For an instance or one of its parts: the source, and the overrides, each of which can be reverted or applied. */
final class InstanceCard {
    private static final int MOST_LISTED = 50;

    private final Inspection inspection;

    InstanceCard(Inspection inspection) {
        this.inspection = inspection;
    }

    Editor source() {
        return card("Instance", MaterialDesignP.PACKAGE_VARIANT, this::sourceRows);
    }

    /** It goes below the components, so that a new override moves no slider from under the pointer. */
    Editor overrides() {
        return card("Overrides", MaterialDesignP.PENCIL_OUTLINE, this::overrideRows);
    }

    private Editor card(String title, Ikon icon, Supplier<Editor> body) {
        Fold fold = new Fold(title, true, body);
        fold.setIcon(icon);
        VBox card = Controls.styled(
                new VBox(
                        Controls.styled(Controls.line(Controls.grow(fold.header())), "card-header"),
                        Controls.styled(fold.content(), "card-body")),
                "card");
        card.setId("card-" + title.toLowerCase(Locale.ROOT));
        return new Editor(card, () -> {
            Controls.show(card, instance() != null);
            if (instance() != null) {
                fold.refresh();
            }
        });
    }

    /** Marks a node if an override of the one selected part sets a field, or for a null field, the whole component. */
    static void mark(Inspection inspection, Node node, @Nullable Slot slot, @Nullable Field<?> field) {
        Controls.mark(node, "overridden", !keysOf(inspection, slot, field).isEmpty());
    }

    /** On a part, a row's button takes the source's value again, and shows only where that differs. */
    static void mark(Inspection inspection, FieldRow row, @Nullable Slot slot) {
        List<String> keys = keysOf(inspection, slot, row.field());
        boolean isPart = inspection.ids().size() == 1
                && inspection.scene().instanceOf(inspection.ids().get(0)) != null;
        Controls.mark(row, "overridden", !keys.isEmpty());
        if (isPart && !inspection.session.isScratch()) {
            row.offerRevert(keys.isEmpty() ? null : () -> new InstanceCard(inspection).revert(keys));
        }
    }

    /** For the context menu of what {@link #mark} marks. */
    static List<MenuItem> items(Inspection inspection, @Nullable Slot slot, @Nullable Field<?> field) {
        return items(inspection, keysOf(inspection, slot, field));
    }

    /** The overrides of the one selected part that set a property. */
    static List<String> keysOfProperty(Inspection inspection, String name) {
        return keysOf(inspection, null, Entity.PROPERTIES).stream()
                .filter(key -> {
                    ValuePath path = ValuePath.parse(key);
                    return path.isProperty()
                            && path.propertySteps(Set.of(name)).get(0).equals(name);
                })
                .toList();
    }

    static List<MenuItem> items(Inspection inspection, List<String> keys) {
        if (keys.isEmpty() || inspection.session.isScratch()) {
            return List.of();
        }
        InstanceCard card = new InstanceCard(inspection);
        MenuItem revert = Controls.item("Revert to source", () -> card.revert(keys));
        return card.isPrefab()
                ? List.of(revert, Controls.item("Apply to source", () -> card.apply(keys)))
                : List.of(revert);
    }

    private static List<String> keysOf(Inspection inspection, @Nullable Slot slot, @Nullable Field<?> field) {
        return inspection.ids().size() != 1
                        || inspection.scene().instanceOf(inspection.ids().get(0)) == null
                ? List.of()
                : Overrides.of(inspection.scene(), inspection.ids().get(0)).stream()
                        .filter(entry -> Overrides.sets(entry, slot, field))
                        .map(Overrides.Entry::key)
                        .toList();
    }

    private Editor sourceRows() {
        Value<Component> headers = inspection.headers();
        FieldRow source = new FieldRow(headers, Entity.INSTANCE);
        source.removeReset();
        FieldRow scale = new FieldRow(headers, Entity.PIXELS_PER_METRE);
        Label partOf = Controls.note("");
        Button select = button(
                "instance-select",
                "Select Instance",
                null,
                () -> inspection.session.select(
                        List.of(requireNonNull(instance()).id())));
        Button open = button(
                "instance-open",
                "Open Source",
                MaterialDesignF.FILE_EDIT_OUTLINE,
                () -> commands().open(requireNonNull(instance())));
        Button unpack = button(
                "instance-unpack",
                "Unpack",
                MaterialDesignL.LINK_VARIANT_OFF,
                () -> commands().unpack());
        VBox body = new VBox(
                Controls.GAP, source, scale, partOf, new FlowPane(Controls.GAP, Controls.GAP, select, open, unpack));
        return new Editor(body, () -> {
            Instance instance = requireNonNull(instance());
            boolean root = instance.id().equals(inspection.ids().get(0));
            boolean running = inspection.session.isScratch();
            String reference = instance.root().get(Entity.INSTANCE);
            Controls.show(source, root);
            Controls.show(
                    scale,
                    root && (instance.root().isSet(Entity.PIXELS_PER_METRE) || reference.matches("(?i).*\\.tm[xj]")));
            source.setDisable(running);
            scale.setDisable(running);
            source.refresh();
            scale.refresh();
            partOf.setText("A part of " + reference + ".");
            Controls.show(partOf, !root);
            Controls.show(select, !root);
            Controls.show(open, instance.isPrefab());
            Controls.show(unpack, root && instance.source() != null && !running);
        });
    }

    private Editor overrideRows() {
        Button revert = button("instance-revert-all", "Revert All", MaterialDesignR.RESTORE, () -> revert(keys()));
        Button apply = button("instance-apply-all", "Apply All", MaterialDesignU.UPLOAD_OUTLINE, () -> apply(keys()));
        Rows<String> rows = new Rows<>(this::row);
        Label count = Controls.note("");
        return new Editor(
                new VBox(Controls.GAP, count, rows, new FlowPane(Controls.GAP, Controls.GAP, revert, apply)), () -> {
                    boolean root =
                            inspection.scene().instanceOf(inspection.ids().get(0)) == null;
                    boolean running = inspection.session.isScratch();
                    List<String> keys = keys();
                    List<String> listed = keys.stream()
                            .filter(key -> !root || !isOfLink(key))
                            .limit(MOST_LISTED)
                            .toList();
                    Controls.show(count, keys.isEmpty() || keys.size() > listed.size());
                    count.setText(
                            keys.isEmpty()
                                    ? root
                                            ? "None. Click a part in the viewport to change it here."
                                            : "None. What you change here becomes one."
                                    : "Showing " + listed.size() + " of " + keys.size() + ". Each part lists its own.");
                    rows.show(listed);
                    rows.setDisable(running);
                    boolean several = keys.size() > Math.min(1, listed.size());
                    Controls.show(revert, several && !running);
                    Controls.show(apply, several && !running && isPrefab());
                });
    }

    /** Hanging a rope overrides each of its links several times, which would bury the rest. */
    private boolean isOfLink(String key) {
        Entity part = inspection
                .scene()
                .find(requireNonNull(instance()).partId(ValuePath.parse(key).id()));
        return part != null && LaidRope.ownerOf(inspection.scene(), part) != null;
    }

    private Editor row(String key) {
        Label label = Controls.styled(Controls.grow(new Label()), "override");
        label.setMinWidth(0);
        label.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button apply = Controls.styled(
                Controls.iconButton("Apply to source", MaterialDesignU.UPLOAD_OUTLINE, () -> apply(List.of(key))),
                "apply-override");
        Button revert = Controls.styled(
                Controls.iconButton("Revert to source", MaterialDesignR.RESTORE, () -> revert(List.of(key))),
                "revert-override");
        Tips.install(label, () -> key + " = " + JsonWriter.line(valueOf(key)).replaceFirst("(?s)(?<=^.{200}).+", "…"));
        return new Editor(Controls.line(label, apply, revert), () -> {
            label.setText(describe(ValuePath.parse(key), valueOf(key)));
            Controls.show(apply, isPrefab());
        });
    }

    private String describe(ValuePath path, @Nullable Object value) {
        Slot slot = path.slot();
        Field<?> field = path.field();
        Entity part = inspection.scene().find(requireNonNull(instance()).partId(path.id()));
        boolean named = part != null && !inspection.ids().contains(part.id());
        return Stream.of(
                        named ? inspection.scene().shortName(requireNonNull(part)) : null,
                        slot == null
                                ? null
                                : slot.label() + (field != null ? "" : value == null ? ", removed" : ", added"),
                        field == null || path.isProperty() ? null : field.label(),
                        path.inner().isEmpty() ? null : String.join(".", path.inner()))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" › "));
    }

    private @Nullable Object valueOf(String key) {
        return requireNonNull(instance())
                .root()
                .get(Entity.OVERRIDES)
                .getOrDefault(key, Data.NULL)
                .value();
    }

    void revert(List<String> keys) {
        String id = requireNonNull(instance()).id();
        inspection.session.edit(
                "Revert to Source", scene -> new Handover(scene, id, keys, inspection.session.assets()).reverted());
    }

    private void apply(List<String> keys) {
        commands().apply(requireNonNull(instance()), keys);
    }

    private List<String> keys() {
        return Overrides.of(inspection.scene(), inspection.ids().get(0)).stream()
                .map(Overrides.Entry::key)
                .toList();
    }

    private boolean isPrefab() {
        return requireNonNull(instance()).isPrefab() && inspection.hooks.instanceCommands != null;
    }

    private InstanceCommands commands() {
        return requireNonNull(inspection.hooks.instanceCommands);
    }

    private @Nullable Instance instance() {
        return inspection.ids().size() == 1
                ? inspection.scene().instanceAt(inspection.ids().get(0))
                : null;
    }

    private static Button button(String id, String text, @Nullable Ikon icon, Runnable action) {
        Button button = Controls.button(text, icon, action);
        button.setId(id);
        return button;
    }
}
