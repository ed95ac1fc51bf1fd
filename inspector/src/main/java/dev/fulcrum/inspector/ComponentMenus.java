package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.ChoiceEditors;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Explained;
import dev.fulcrum.inspector.field.SearchPopup;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.inspector.field.ValueClipboard;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.geometry.ColliderParts;
import dev.fulcrum.scene.prefab.Instances;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Adding, removing, moving, resetting and copying whole components. */
final class ComponentMenus {
    private static final int NEW_TERRAIN_SAMPLES = 33;

    private ComponentMenus() {}

    static Ikon icon(ComponentType type) {
        return switch (type.role()) {
            case TRANSFORM -> MaterialDesignA.AXIS_ARROW;
            case BODY -> MaterialDesignW.WEIGHT;
            case COLLIDER ->
                type.dimension() == Dimension.THREE_D ? MaterialDesignC.CUBE_OUTLINE : MaterialDesignS.SHAPE_OUTLINE;
            case JOINT, LAYOUT -> MaterialDesignL.LINK_VARIANT;
            case EFFECTOR -> MaterialDesignW.WEATHER_WINDY;
            case ART -> MaterialDesignI.IMAGE_OUTLINE;
            case GAMEPLAY, RECORD ->
                type.equals(Script.TYPE) ? MaterialDesignC.CODE_BRACES : MaterialDesignG.GAMEPAD_VARIANT_OUTLINE;
        };
    }

    static void openAdd(Inspection inspection, Node anchor, Consumer<ComponentType> added) {
        List<ComponentType> types = Catalogue.TYPES.stream()
                .filter(type -> inspection.entities().stream().anyMatch(entity -> accepts(entity, type)))
                .toList();
        SearchPopup.show(
                anchor,
                "Search components",
                types,
                type -> new SearchPopup.Look(type.label(), ChoiceEditors.label(type.role()), type.help(), icon(type)),
                type -> {
                    if (actsOnABody(type)) {
                        selectPrincipals(inspection);
                    }
                    inspection.edit(
                            "Add " + type.label(),
                            entity -> accepts(entity, type) ? entity.plus(fresh(entity, type)) : entity);
                    added.accept(type);
                });
    }

    private static boolean actsOnABody(ComponentType type) {
        return switch (type.role()) {
            case BODY, JOINT, EFFECTOR -> true;
            case GAMEPLAY -> !type.equals(Script.TYPE);
            case TRANSFORM, COLLIDER, ART, LAYOUT, RECORD -> false;
        };
    }

    /** A click selects a prop's instance, but its body must be on the part that has the collider. */
    private static void selectPrincipals(Inspection inspection) {
        List<String> ids = inspection.entities().stream()
                .map(entity -> Instances.principal(inspection.scene(), entity).id())
                .distinct()
                .toList();
        if (!ids.equals(inspection.ids())) {
            inspection.session.select(ids);
        }
    }

    private static boolean accepts(Entity entity, ComponentType type) {
        boolean fits = type.dimension() == Dimension.ANY
                || entity.dimension() == Dimension.ANY
                || type.dimension() == entity.dimension();
        boolean secondSolid = type.role() == ComponentType.Role.COLLIDER && ColliderParts.colliderOf(entity) != null;
        return fits && !secondSolid && (type.isRepeatable() || !entity.has(type));
    }

    /** What someone who adds a component most likely wants, which is not always the file format's default. */
    private static Component fresh(Entity entity, ComponentType type) {
        if (type.equals(Rigidbody2D.TYPE)) {
            return Rigidbody2D.of(BodyType.DYNAMIC);
        }
        if (type.equals(Rigidbody3D.TYPE) && !entity.has(HeightfieldCollider.TYPE)) {
            return Rigidbody3D.of(BodyType.DYNAMIC);
        }
        if (type.equals(HeightfieldCollider.TYPE)) {
            return TerrainEdits.resampled(type.create(), NEW_TERRAIN_SAMPLES, NEW_TERRAIN_SAMPLES, Assets.NONE)
                    .with(HeightfieldCollider.EXTENT, new Vec3(16, 1, 16));
        }
        return plain(type);
    }

    /** All defaults. A joint spells out its type, which other programs that read the file have no default for. */
    private static Component plain(ComponentType type) {
        if (type.equals(Joint2D.TYPE)) {
            return type.create().with(Joint2D.KIND, Joint2D.KIND.defaultValue());
        }
        return type.equals(Joint3D.TYPE)
                ? type.create().with(Joint3D.KIND, Joint3D.KIND.defaultValue())
                : type.create();
    }

    /** Refusals are explained under the header. */
    static List<MenuItem> actions(Inspection inspection, Slot slot, Value<Component> components, Node header) {
        ComponentType type = slot.type();
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.item("Reset", () -> components.edit("Reset " + type.label(), component -> plain(type))));
        items.add(Controls.item(
                "Copy values",
                () -> components
                        .all()
                        .findFirst()
                        .ifPresent(component -> ValueClipboard.copyComponent(component, inspection.session.assets()))));
        items.add(Controls.item("Paste values", () -> Explained.attempt(header, () -> paste(components))));
        if (type.isRepeatable()) {
            items.add(Controls.item(
                    "Duplicate",
                    () -> inspection.edit("Duplicate " + type.label(), entity -> {
                        Component original = entity.find(slot);
                        return original == null ? entity : entity.plus(original);
                    })));
        }
        if (inspection.layouts().stream().anyMatch(entity -> entity.all(type).size() > 1)) {
            items.add(move(inspection, slot, "Move up", slot.index() - 1));
            items.add(move(inspection, slot, "Move down", slot.index() + 1));
        }
        items.add(new SeparatorMenuItem());
        items.add(Controls.item(
                "Remove", () -> inspection.edit("Remove " + type.label(), entity -> entity.without(slot))));
        return items;
    }

    private static MenuItem move(Inspection inspection, Slot slot, String label, int index) {
        MenuItem item = Controls.item(
                label, () -> inspection.edit("Move " + slot.type().label(), entity -> entity.moved(slot, index)));
        item.setDisable(inspection.layouts().stream()
                .allMatch(entity -> entity.find(new Slot(slot.type(), index)) == null));
        return item;
    }

    /** Takes the fields that the two types share, so that a box's material can be pasted on a circle. */
    private static void paste(Value<Component> components) {
        Object plain = ValueClipboard.read();
        Map<?, ?> named = plain instanceof Map<?, ?> map && map.size() == 1 ? map : Map.of();
        Component copied = named.keySet().stream()
                .flatMap(
                        name -> Catalogue.find(String.valueOf(name)).map(type -> type.decode(named.get(name))).stream())
                .findFirst()
                .map(component ->
                        ValueClipboard.rebased(component, components.session().assets()))
                .orElseThrow(() ->
                        new BadValueException("The clipboard holds no component.", "Use Copy values on one first."));
        components.editChecked(component -> {
            Component pasted = component;
            for (Field<?> field : copied.type().fields()) {
                pasted = component.type().has(field) ? pasted.withPlain(field, copied.plain(field)) : pasted;
            }
            return pasted;
        });
    }
}
