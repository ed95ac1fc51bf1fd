package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Words;
import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** The numbers of a scene that can be varied, as menu items, each with a likely range. */
final class AxisMenu {
    private static final int MOST_ENTITIES = 4;

    private final Scene scene;
    private final Consumer<Axis> choose;

    AxisMenu(Scene scene, Consumer<Axis> choose) {
        this.scene = scene;
        this.choose = choose;
    }

    /** A menu for each component of the selected entities, and one for the settings. */
    List<MenuItem> items(List<String> selection) {
        List<MenuItem> menus = new ArrayList<>();
        for (String id : selection.subList(0, Math.min(MOST_ENTITIES, selection.size()))) {
            for (Slot slot : scene.entity(id).slots()) {
                List<MenuItem> fields = fieldItems(id, slot, slot.type());
                if (!fields.isEmpty()) {
                    menus.add(Controls.menu(
                            scene.entity(id).name() + " › " + slot.type().label()
                                    + (slot.index() == 0 ? "" : " " + (slot.index() + 1)),
                            fields));
                }
            }
            List<MenuItem> properties = scene.properties(id).keySet().stream()
                    .flatMap(name -> itemsOf(ValuePath.ofProperty(id, name), "").stream())
                    .toList();
            if (!properties.isEmpty()) {
                menus.add(Controls.menu(scene.entity(id).name() + " › Properties", properties));
            }
        }
        if (selection.isEmpty()) {
            MenuItem hint = new MenuItem("Select an entity to vary its fields");
            hint.setDisable(true);
            menus.add(hint);
        }
        menus.add(Controls.menu("Settings", fieldItems(ValuePath.SETTINGS, null, Settings.TYPE)));
        return menus;
    }

    /** An item for each number of one field; none if it holds no numbers. */
    List<MenuItem> itemsOf(ValuePath path, String prefix) {
        Field<?> field = path.field();
        if (field == null) {
            return List.of();
        }
        if (path.isProperty()) {
            return propertyItems(path, prefix);
        }
        if (field == Script.PROPERTIES && path.get(scene) instanceof Map<?, ?> properties) {
            return properties.entrySet().stream()
                    .filter(property -> property.getValue() instanceof Number)
                    .map(property -> Controls.item(
                            prefix + property.getKey(),
                            () -> choose.accept(
                                    likelyRange(whereItCounts(path, field) + "/" + property.getKey(), field))))
                    .toList();
        }
        List<String> parts = switch (field.kind().form()) {
            case NUMBER, INTEGER -> List.of("");
            case VEC2 -> List.of(".x", ".y");
            case VEC3, VEC2_OR_3 -> List.of(".x", ".y", ".z");
            default -> List.of();
        };
        return parts.stream()
                .map(part -> Controls.item(
                        prefix
                                + (prefix.isEmpty()
                                        ? field.label()
                                        : field.label().toLowerCase(Locale.ROOT))
                                + part.replace('.', ' '),
                        () -> choose.accept(likelyRange(whereItCounts(path, field) + part, field))))
                .toList();
    }

    private List<MenuItem> propertyItems(ValuePath path, String prefix) {
        String name = String.join("/", path.inner());
        Object value = path.get(scene);
        int numbers =
                PropertyType.of(value) == PropertyType.VECTOR && value instanceof List<?> vector ? vector.size() : 0;
        Component declaration = GameData.declarations(scene).getOrDefault(name, Property.TYPE.create());
        boolean ranged = declaration.isSet(Property.MIN)
                && declaration.isSet(Property.MAX)
                && declaration.get(Property.MIN) < declaration.get(Property.MAX);
        return (value instanceof Number
                        ? Stream.of("")
                        : Stream.of(".x", ".y", ".z").limit(numbers))
                .map(part -> Controls.item(
                        prefix + name + part.replace('.', ' '),
                        () -> choose.accept(
                                ranged
                                        ? new Axis(
                                                path + part,
                                                declaration.get(Property.MIN),
                                                declaration.get(Property.MAX),
                                                Axis.DEFAULT_COUNT)
                                        : likelyRange(path + part, Entity.PROPERTIES))))
                .toList();
    }

    private List<MenuItem> fieldItems(String id, @Nullable Slot slot, ComponentType type) {
        return type.fields().stream()
                .flatMap(field -> itemsOf(new ValuePath(id, slot, field, List.of()), "").stream())
                .toList();
    }

    /** A defined surface replaces its collider's material, so that is varied in its place. */
    private String whereItCounts(ValuePath path, Field<?> field) {
        Slot slot = path.slot();
        Component holder = slot == null ? null : scene.entity(path.id()).find(slot);
        if (holder != null
                && holder.type().has(Collider.SURFACE)
                && Surface.TYPE.has(field)
                && scene.settings().get(Settings.SURFACES).containsKey(holder.get(Collider.SURFACE))) {
            return "settings/surfaces/" + holder.get(Collider.SURFACE) + "/" + field.key();
        }
        return path.id() + "/" + (slot == null ? "" : slot + "/") + field.key();
    }

    private Axis likelyRange(String path, Field<?> field) {
        double now = ValuePath.parse(path).get(scene) instanceof Number number ? number.doubleValue() : 0;
        double reach = now == 0 ? 1 : Math.abs(now) / 2;
        Range span = field.slider().orElse(Range.between(Words.rounded(now - reach, 2), Words.rounded(now + reach, 2)));
        double low = Math.max(span.min(), field.range().min());
        double high = Math.min(span.max(), field.range().max());
        return low < high
                ? new Axis(path, low, high, Axis.DEFAULT_COUNT)
                : new Axis(path, field.range().min(), field.range().min() + 1, Axis.DEFAULT_COUNT);
    }
}
