package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.prefab.Moves;
import dev.fulcrum.scene.prefab.Overrides;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random edits of a level, of a prefab in it, and of the prefab in that. */
class RandomInstancesTest {
    private static final int EDITS = 60;
    private static final List<String> NAMES = List.of("crate", "stack", "level");

    @TempDir
    Path folder;

    private Random random;
    private final Map<String, EditSession> sessions = new LinkedHashMap<>();
    /** Counts up, so that every radius and every value set is known again wherever it goes. */
    private int serial;

    static IntStream seeds() {
        return IntStream.range(44, 44 + 4 * Integer.getInteger("fulcrum.effort", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void saveOpenUndoAndExportAgree(int seed) throws IOException {
        random = new Random(seed);
        start(
                "crate",
                List.of(
                        body("a"),
                        body("b").plus(joint("a")),
                        body("c").plus(joint("")).with(Entity.PARENT, "a")));
        start("stack", List.of(body("a"), instance("low", "crate"), instance("high", "crate")));
        start("level", List.of(body("a"), instance("one", "stack"), instance("two", "crate")));
        for (int i = 0; i < EDITS; i++) {
            String name = NAMES.get(Math.min(2, random.nextInt(4)));
            EditSession session = sessions.get(name);
            Scene before = session.scene();
            edit(session);
            Scene after = session.scene();
            if (!after.equals(before)) {
                session.undo();
                assertThat(session.scene().entities()).isEqualTo(before.entities());
                session.redo();
                assertThat(session.scene().entities()).isEqualTo(after.entities());
            }
            SceneFiles.save(after, file(name));
            follow(name, Moves.between(before, after));
            for (String each : NAMES) {
                agreesWithItsFile(each);
            }
        }
        EditSession level = sessions.get("level");
        Scene last = level.scene();
        while (level.undoLabel().isPresent()) {
            level.undo();
        }
        assertThat(level.document().written().entities()).extracting(Entity::id).containsExactly("a", "one", "two");
        assertThat(level.scene().entities()).noneMatch(entity -> entity.header().isSet(Entity.OVERRIDES));
        while (level.redoLabel().isPresent()) {
            level.redo();
        }
        assertThat(level.scene().entities()).isEqualTo(last.entities());
    }

    private void agreesWithItsFile(String name) throws IOException {
        Scene shown = sessions.get(name).scene();
        LoadedScene opened = SceneFiles.load(file(name));
        assertThat(opened.scene().entities()).as(name).isEqualTo(shown.entities());
        Scene export = SceneFiles.read(
                SceneFiles.text(SceneFiles.selfContained(shown, opened.assets()))
                        .getBytes(UTF_8),
                name);
        assertThat(export.entities())
                .isEqualTo(shown.entities().stream().map(Instances::detached).toList());
    }

    /** As the window does. Each friction that a user overrode must still be on the circle that it was set on. */
    private void follow(String edited, Moves moves) throws IOException {
        List<String> users = NAMES.subList(NAMES.indexOf(edited) + 1, NAMES.size());
        for (String name : users) {
            EditSession user = sessions.get(name);
            FileAssets assets = (FileAssets) user.assets();
            Map<Double, Double> overridden = overriddenFrictions(user.scene());
            List<String> instances =
                    Moves.instancesIn(user.scene(), reference -> assets.names(reference, file(edited)));
            assets.prefer(path -> sessions.get(path.getFileName().toString().replace(SceneFiles.SUFFIX, ""))
                    .document()
                    .written());
            assets.refreshSources();
            user.migrate(scene -> moves.followedBy(
                    scene,
                    Stream.concat(
                                    instances.stream(),
                                    Moves.instancesIn(scene, reference -> assets.names(reference, file(edited)))
                                            .stream())
                            .distinct()
                            .toList()));
            overriddenFrictions(user.scene())
                    .forEach((friction, radius) -> assertThat(radius)
                            .as("the circle with friction %s in %s", friction, name)
                            .isEqualTo(overridden.getOrDefault(friction, radius)));
            Set<Double> radii = circles(sessions.get(edited).scene())
                    .map(circle -> circle.get(CircleCollider2D.RADIUS))
                    .collect(Collectors.toSet());
            if (!moves.isEmpty() && edited.equals("crate") && name.equals("stack")) {
                overridden.forEach((friction, radius) -> assertThat(!radii.contains(radius)
                                || overriddenFrictions(user.scene()).containsKey(friction))
                        .as("friction %s is kept", friction)
                        .isTrue());
            }
            SceneFiles.save(user.scene(), file(name));
        }
    }

    /** The radius of the circle that each overridden friction is on. */
    private static Map<Double, Double> overriddenFrictions(Scene scene) {
        Map<Double, Double> radii = new HashMap<>();
        for (Entity root : scene.entities()) {
            Instance instance = scene.instances().get(root.id());
            for (Overrides.Entry entry :
                    instance == null ? List.<Overrides.Entry>of() : Overrides.of(scene, root.id())) {
                if (Collider.FRICTION.equals(entry.path().field())) {
                    circles(Scene.of(scene.entity(instance.partId(entry.path().id()))))
                            .filter(circle -> circle.get(Collider.FRICTION)
                                    .equals(entry.value().value()))
                            .forEach(circle ->
                                    radii.put(circle.get(Collider.FRICTION), circle.get(CircleCollider2D.RADIUS)));
                }
            }
        }
        return radii;
    }

    private static Stream<Component> circles(Scene scene) {
        return scene.entities().stream().flatMap(entity -> entity.all(CircleCollider2D.TYPE).stream());
    }

    private void edit(EditSession session) {
        Scene scene = session.scene();
        Entity entity = any(scene.entities());
        String id = entity.id();
        boolean isPart = scene.instanceOf(id) != null;
        int circles = entity.all(CircleCollider2D.TYPE).size();
        Slot circle = new Slot(CircleCollider2D.TYPE, random.nextInt(Math.max(1, circles)));
        switch (random.nextInt(14)) {
            case 0, 1, 2, 3 -> exactly(session, entity.update(circle, each -> each.with(Collider.FRICTION, next())));
            case 4 ->
                exactly(
                        session,
                        GameData.with(
                                entity,
                                any(List.of("health", "score")),
                                random.nextBoolean() ? new Data(next()) : null));
            case 5 -> exactly(session, entity.plus(circle()));
            case 6 -> exactly(session, entity.without(circle));
            case 7 ->
                exactly(
                        session,
                        entity.plus(joint(
                                random.nextBoolean()
                                        ? ""
                                        : any(scene.entities()).id())));
            case 8 ->
                exactly(
                        session,
                        isPart
                                ? entity.with(Entity.ENABLED, entity.enabled() ? Boolean.FALSE : null)
                                : entity.moved(circle, 0));
            case 9 -> session.edit("Rename", each -> isPart ? each : Ids.rename(each, id, "e" + ++serial));
            case 10 ->
                session.edit(
                        "Move",
                        each -> Placement.carryWorldAnchors(
                                each, Placement.move(each, List.of(id), new Vec3(next(), 1, 0)), List.of(id)));
            case 11 ->
                session.add(
                        "Duplicate",
                        each -> Structure.duplicate(each, each.entities().size() < 30 ? List.of(id) : List.of()));
            case 12 ->
                session.edit(
                        "Reorder",
                        each -> isPart
                                ? each
                                : Structure.reparent(
                                        each,
                                        List.of(id),
                                        entity.parent(),
                                        any(each.entities()).id()));
            default -> {
                if (!entity.isInstance() || isPart) {
                    session.edit(
                            "Delete",
                            each -> each.entities().size() > 2
                                    ? Structure.delete(each, each.subtree(id).size() > 1 ? List.of() : List.of(id))
                                    : each);
                } else if (random.nextBoolean()) {
                    session.edit("Unpack", each -> each.update(id, Instances::detached));
                    assertThat(session.scene().entities())
                            .extracting(Entity::id)
                            .containsExactlyInAnyOrderElementsOf(
                                    scene.entities().stream().map(Entity::id).toList());
                } else {
                    session.edit("Revert", each -> each.update(id, root -> root.with(Entity.OVERRIDES, null)));
                }
            }
        }
    }

    /** Whether it is a part or not, the entity is then as it was given. */
    private static void exactly(EditSession session, Entity edited) {
        session.edit("Edit", scene -> scene.update(edited.id(), unused -> edited));
        Entity shown = session.scene().entity(edited.id());
        assertThat(shown.header()).isEqualTo(edited.header());
        assertThat(shown.all(CircleCollider2D.TYPE)).isEqualTo(edited.all(CircleCollider2D.TYPE));
        assertThat(shown.all(Joint2D.TYPE)).isEqualTo(edited.all(Joint2D.TYPE));
    }

    private void start(String name, List<Entity> entities) throws IOException {
        SceneFiles.save(Scene.EMPTY.withEntities(entities), file(name));
        LoadedScene loaded = SceneFiles.load(file(name));
        sessions.put(name, new EditSession(loaded.scene(), loaded.assets()));
    }

    private Path file(String name) {
        return folder.resolve(name + SceneFiles.SUFFIX);
    }

    private Entity instance(String id, String source) {
        return Instances.of(id, source + SceneFiles.SUFFIX, Dimension.TWO_D, new Vec3(next(), 2, 0));
    }

    private Entity body(String id) {
        return Entity.of(
                id,
                Transform2D.TYPE.create().with(Transform2D.POSITION, new Vec2(next(), 0)),
                Rigidbody2D.TYPE.create().with(Rigidbody.COLLISION_GROUP, -random.nextInt(3)),
                circle(),
                circle());
    }

    private Component circle() {
        return CircleCollider2D.TYPE.create().with(CircleCollider2D.RADIUS, next());
    }

    private Component joint(String other) {
        Component joint = Joint2D.TYPE.create().with(Joint2D.OTHER_ANCHOR, new Vec2(next(), 3));
        return other.isEmpty() ? joint : joint.with(Joint.OTHER, other);
    }

    /** Exact in binary, so that sums of them are. */
    private double next() {
        return ++serial / 16.0 + 1;
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
