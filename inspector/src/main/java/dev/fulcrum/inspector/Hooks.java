package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** What other parts of the editor have added to the inspector. */
final class Hooks {
    record CardButton(ComponentType type, String label, Ikon icon, BiConsumer<String, Slot> action) {}

    record CardSection(ComponentType type, Supplier<Editor> maker) {}

    final List<CardSection> sections = new ArrayList<>();
    final List<CardButton> buttons = new ArrayList<>();
    final List<Function<ValuePath, List<MenuItem>>> fieldItems = new ArrayList<>();

    @Nullable
    BiFunction<String, String, List<MenuItem>> checkItems;

    @Nullable
    InstanceCommands instanceCommands;

    List<MenuItem> itemsFor(ValuePath path) {
        return fieldItems.stream().flatMap(hook -> hook.apply(path).stream()).toList();
    }

    List<MenuItem> checksFor(String id, String tracedValue) {
        return checkItems == null ? List.of() : checkItems.apply(id, tracedValue);
    }
}
