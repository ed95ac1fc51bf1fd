package dev.fulcrum.settings;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Tips;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.ObjectLayer;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Who is on each layer, in each world, and so on: lists of ids in the scene's order. */
final class Members {
    private Members() {}

    /** An entity is on the layers of its colliders. */
    static Map<String, List<String>> byLayer(Scene scene) {
        String first =
                scene.settings().get(Settings.LAYERS).stream().findFirst().orElse("");
        return group(
                scene,
                entity -> colliders(entity)
                        .map(collider -> Collider.layer(scene, entity, collider))
                        .map(name -> name.isEmpty() ? first : name));
    }

    static Map<ObjectLayer, List<String>> byObjectLayer(Scene scene) {
        return group(scene, entity -> {
            Entity owner = scene.bodyOf(entity);
            BodyType type = owner == null ? BodyType.STATIC : Rigidbody.type(requireNonNull(owner.rigidbody()));
            return Stream.ofNullable(ColliderParts.colliderOf(entity)).map(collider -> type.objectLayer());
        });
    }

    static Map<String, List<String>> byContactTag(Scene scene) {
        return group(
                scene,
                entity -> colliders(entity)
                        .map(collider -> collider.get(Collider.CONTACT_TAG))
                        .filter(tag -> !tag.isEmpty()));
    }

    static Map<String, List<String>> byWorld(Scene scene) {
        return group(
                scene,
                entity -> Stream.of(scene.inherited(entity, Entity.WORLD)).filter(world -> !world.isEmpty()));
    }

    static Map<String, List<String>> bySubGroup(Scene scene) {
        return group(
                scene,
                entity -> Stream.ofNullable(entity.rigidbody())
                        .filter(body -> body.isSet(Rigidbody.GROUP))
                        .map(body ->
                                "Group " + body.get(Rigidbody.GROUP) + ", sub-group " + body.get(Rigidbody.SUB_GROUP)));
    }

    /** "floor, wall and 3 more". */
    static String names(Scene scene, List<String> ids, int most) {
        return ids.stream().limit(most).map(id -> scene.entity(id).name()).collect(Collectors.joining(", "))
                + (ids.size() > most ? " and " + (ids.size() - most) + " more" : "");
    }

    private static String count(List<String> ids) {
        return ids.isEmpty()
                ? "Unused"
                : ids.size() == 1 ? "1 entity" : String.format(Locale.ROOT, "%,d entities", ids.size());
    }

    /** A button that counts some entities, and selects them. */
    static Editor button(EditSession session, Supplier<List<String>> ids) {
        Button button = Controls.styled(Controls.button("", null, () -> session.select(ids.get())), "flat", "members");
        Tips.install(button, "Select them");
        return new Editor(button, () -> {
            List<String> members = ids.get();
            button.setText(count(members));
            button.setDisable(members.isEmpty());
        });
    }

    /** A titled list of groups, each with its members. */
    static Editor summary(
            EditSession session, String title, String none, Function<Scene, Map<String, List<String>>> grouping) {
        Label text = Controls.note("");
        return new Editor(new VBox(4, Controls.styled(new Label(title), "sub-title"), text), () -> {
            Map<String, List<String>> groups = grouping.apply(session.scene());
            text.setText(
                    groups.isEmpty()
                            ? none
                            : groups.entrySet().stream()
                                    .limit(40)
                                    .map(group -> group.getKey() + ": " + names(session.scene(), group.getValue(), 6))
                                    .collect(Collectors.joining("\n")));
        });
    }

    private static Stream<Component> colliders(Entity entity) {
        return entity.all(ComponentType.Role.COLLIDER).stream();
    }

    private static <K> Map<K, List<String>> group(Scene scene, Function<Entity, Stream<K>> keys) {
        Map<K, List<String>> groups = new LinkedHashMap<>();
        for (Entity entity : scene.entities()) {
            keys.apply(entity)
                    .distinct()
                    .forEach(key -> groups.computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(entity.id()));
        }
        return groups;
    }
}
