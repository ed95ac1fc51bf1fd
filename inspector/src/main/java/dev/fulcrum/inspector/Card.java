package dev.fulcrum.inspector;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Editors;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Fold;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.inspector.field.ValueClipboard;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.component.CharacterController;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.CompositeCollider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.document.Origin;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** The fields of one component. A card is made once, and turned to each new selection. */
final class Card {
    /** Dimming is only a hint, so some of a large selection speak for all of it. */
    private static final int MOST_ASKED = 200;

    private final Inspection inspection;
    private final Target target;
    private final Value<Component> components;
    private final List<FieldRow> rows = new ArrayList<>();
    private final Map<String, Fold> sections = new LinkedHashMap<>();
    private final Fold fold;
    private final VBox node;
    private final List<Editor> parts = new ArrayList<>();

    Card(Inspection inspection, Target target) {
        this.inspection = inspection;
        this.target = target;
        components = inspection.components(target);
        fold = new Fold(target.title(), true, this::body);
        fold.setIcon(ComponentMenus.icon(target.type()));
        Tips.install(
                fold.header(),
                () -> target.slot() == null
                        ? "What the selected colliders have in common."
                        : target.type().help());
        HBox header = Controls.styled(Controls.line(Controls.grow(fold.header())), "card-header");
        parts.add(new Editor(header, () -> InstanceCard.mark(inspection, header, target.slot(), null)));
        if (target.type().has(ComponentType.ENABLED)) {
            Editor enabled = Editors.flag(Value.field(components, ComponentType.ENABLED));
            enabled.node().setAccessibleText(target.title() + " enabled");
            Tips.install(enabled.node(), ComponentType.ENABLED.help());
            header.getChildren().add(enabled.node());
            parts.add(enabled);
        }
        Slot slot = target.slot();
        if (slot != null) {
            Supplier<List<MenuItem>> items = () -> ComponentMenus.actions(inspection, slot, components, header);
            header.getChildren()
                    .add(Controls.iconMenu(target.title() + " actions", MaterialDesignD.DOTS_VERTICAL, items));
            Controls.contextMenu(header, items);
        }
        node = Controls.styled(new VBox(new Explained(header), Controls.styled(fold.content(), "card-body")), "card");
        node.setId(
                slot == null
                        ? "card-colliders"
                        : "card-" + slot.type().name() + (slot.index() == 0 ? "" : "-" + slot.index()));
    }

    Editor editor() {
        return new Editor(node, this::refresh);
    }

    /** The work of making what is open at first, in short pieces that need no selection. */
    List<Runnable> preparation() {
        return List.of(
                fold::prepare,
                () -> sections.values().stream().filter(Fold::isOpen).forEach(Fold::prepare));
    }

    /** Opens whatever hides a field, and returns its row; or the card, if it has no such field. */
    Node reveal(String key) {
        fold.setOpen(true);
        target.type()
                .field(key)
                .map(field -> sections.get(field.section()))
                .ifPresent(section -> section.setOpen(true));
        refresh();
        return rows.stream()
                .filter(row -> row.field().key().equals(key))
                .findFirst()
                .map(Node.class::cast)
                .orElse(node);
    }

    /** Which of its folds are open, by section; its own has no name. */
    Map<String, Boolean> folds() {
        Map<String, Boolean> open = new HashMap<>(Map.of("", fold.isOpen()));
        sections.forEach((name, section) -> open.put(name, section.isOpen()));
        return open;
    }

    void setFolds(Map<String, Boolean> open) {
        fold.prepare();
        fold.setOpen(open.getOrDefault("", true));
        sections.forEach((name, section) -> section.setOpen(open.getOrDefault(name, startsOpen(name))));
    }

    private boolean startsOpen(String section) {
        return section.equals(Collider.MATERIAL) && !target.type().equals(CompositeCollider2D.TYPE);
    }

    private void refresh() {
        parts.forEach(Editor::refresh);
        fold.refresh();
    }

    private Editor body() {
        Map<String, List<Field<?>>> grouped = target.fields().stream()
                .filter(field -> !field.equals(ComponentType.ENABLED))
                .collect(Collectors.groupingBy(Field::section, LinkedHashMap::new, Collectors.toList()));
        List<Editor> editors = new ArrayList<>();
        if (CharacterController.is(target.type())) {
            editors.add(JumpRows.presets(inspection, target.type()));
        }
        editors.add(fields(grouped.getOrDefault("", List.of())));
        editors.add(ProblemNotes.editor(inspection, this::isAbout));
        inspection.hooks.sections.stream()
                .filter(section -> target.slot() != null && section.type().equals(target.type()))
                .forEach(section -> editors.add(section.maker().get()));
        editors.add(buttons());
        grouped.remove("");
        grouped.forEach((name, fields) -> {
            Fold section = new Fold(name, startsOpen(name), () -> fields(fields));
            sections.put(name, section);
            editors.add(section.asSection(() -> fields.stream()
                    .filter(field -> components.all().anyMatch(component -> FieldRow.isChanged(component, field)))
                    .count()));
        });
        return Editor.column(editors);
    }

    private boolean isAbout(Problem problem) {
        return target.slot() != null
                && inspection.ids().contains(problem.entity())
                && ProblemNotes.componentOf(problem).equals(target.slot().toString());
    }

    private Editor fields(List<Field<?>> fields) {
        List<Editor> editors = new ArrayList<>();
        for (Field<?> field : fields) {
            FieldRow row = row(field);
            row.dimWhen(() -> idleReason(field));
            row.setExtraItems(() -> Stream.concat(
                            InstanceCard.items(inspection, target.slot(), field).stream(), pathItems(field).stream())
                    .toList());
            rows.add(row);
            editors.add(new Editor(row, () -> {
                row.refresh();
                InstanceCard.mark(inspection, row, target.slot());
                Controls.mark(
                        row,
                        "faulty",
                        inspection.problems().stream()
                                .anyMatch(problem -> isAbout(problem)
                                        && ProblemNotes.keyOf(problem).equals(field.key())));
            }));
            if (field.equals(Collider.SURFACE)) {
                editors.add(SurfaceRows.sharing(inspection, components));
            }
            if (field.equals(CharacterController.JUMP_FORCE)) {
                editors.add(JumpRows.peak(inspection, target.type()));
            }
            if (field.equals(HeightfieldCollider.SURFACE_LAYERS)) {
                editors.add(TerrainRows.surfaces(inspection, components));
            }
        }
        return Editor.column(editors);
    }

    private <T> FieldRow row(Field<T> field) {
        if (field.equals(Collider.SURFACE)) {
            return SurfaceRows.name(inspection, components);
        }
        if (field.equals(Rigidbody.MASS) && target.type().equals(Rigidbody2D.TYPE)) {
            return MassRow.of(inspection, components);
        }
        if (Surface.TYPE.has(field)) {
            return new FieldRow(inspection.materials(components), field);
        }
        if (field.equals(HeightfieldCollider.ROWS)
                || field.equals(HeightfieldCollider.COLS)
                || field.equals(HeightfieldCollider.HEIGHTMAP)) {
            return TerrainRows.row(components, field);
        }
        Slot slot = target.slot();
        return slot != null && target.type().role() == ComponentType.Role.JOINT
                ? JointRows.row(inspection, slot, components, field)
                : new FieldRow(components, field);
    }

    /** Why a field has no effect on any of the selection; empty if it has one. */
    private String idleReason(Field<?> field) {
        String reason = "";
        for (Entity entity :
                inspection.entities().subList(0, Math.min(inspection.entities().size(), MOST_ASKED))) {
            for (Slot slot : target.slotsOf(entity)) {
                reason = FieldHints.idleReason(inspection.scene(), entity, requireNonNull(entity.find(slot)), field);
                if (reason.isEmpty()) {
                    return "";
                }
            }
        }
        return reason;
    }

    private List<MenuItem> pathItems(Field<?> field) {
        Slot slot = target.slot();
        if (slot == null || inspection.ids().size() != 1) {
            return List.of();
        }
        ValuePath own = new ValuePath(inspection.ids().get(0), slot, field, List.of());
        Origin origin = inspection.document().origin(own);
        ValuePath path = origin.source() == Origin.Source.SURFACE ? origin.place() : own;
        return Stream.concat(
                        Stream.of(Controls.item("Copy path", () -> ValueClipboard.copyText(path.toString()))),
                        inspection.hooks.itemsFor(path).stream())
                .toList();
    }

    private Editor buttons() {
        FlowPane bar = new FlowPane(Controls.GAP, Controls.GAP);
        Explained place = new Explained(bar);
        Slot slot = target.slot();
        if (slot != null) {
            if (slot.type().equals(HeightfieldCollider.TYPE)) {
                bar.getChildren().addAll(TerrainRows.buttons(components));
            }
            inspection.hooks.buttons.stream()
                    .filter(button -> button.type().equals(slot.type()))
                    .forEach(button -> bar.getChildren()
                            .add(Controls.button(
                                    button.label(),
                                    button.icon(),
                                    () -> Explained.attempt(
                                            bar,
                                            () -> button.action()
                                                    .accept(inspection.ids().get(0), slot)))));
        }
        return new Editor(
                place,
                () -> Controls.show(
                        place, !bar.getChildren().isEmpty() && inspection.ids().size() == 1));
    }
}
