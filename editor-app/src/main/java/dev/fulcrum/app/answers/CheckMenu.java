package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Checks;
import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.analysis.Trace;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** Ready-made checks, as menu items that add them. */
final class CheckMenu {
    /** Metres, or metres a second. */
    private static final double TOLERANCE = 0.05;

    private static final double DEFAULT_SECONDS = 5;
    private static final int MOST_TRIGGERS = 24;
    /** More triggers than this go into a sub-menu. */
    private static final int FEW_TRIGGERS = 4;

    private static final List<String> AXES = List.of("x", "y", "z");

    private final Desk desk;

    CheckMenu(Desk desk) {
        this.desk = desk;
    }

    /** What can be asked of an entity as it is now, or with a {@code value} such as {@code velocity}, of that alone. */
    List<MenuItem> items(String id, String value) {
        Frame frame = desk.run().frame();
        Entity entity = subject(frame.scene(), id);
        EntityState state = entity == null ? null : frame.state(entity.id());
        List<MenuItem> items = new ArrayList<>();
        if (entity != null && state != null) {
            int deadline = frame.step() > 0 ? frame.step() : (int) Math.round(DEFAULT_SECONDS * desk.rate());
            if (Trace.isTraced(entity) && value.isEmpty()) {
                items.add(restItem(entity, state.pose().position(), deadline));
                items.add(adding(
                        entity.name() + " is asleep by step " + deadline,
                        List.of(at(entity, "awake", deadline).with(Check.EQUALS, new Data(false)))));
            } else if (Trace.isTraced(entity)) {
                items.addAll(
                        valueItems(entity, value, Trace.record(entity, state).get(value), frame.step()));
            }
            if (value.isEmpty()) {
                items.addAll(eventItems(frame.scene(), entity, deadline));
            }
        }
        items.add(customItem(entity == null ? id : entity.id()));
        return items;
    }

    /** A click picks an instance, which is only a place. */
    private static @Nullable Entity subject(Scene scene, String id) {
        return scene.contains(id) ? Instances.principal(scene, scene.entity(id)) : null;
    }

    /** Parts of a prefab's instances share their names, and are told apart by the instance's. */
    private static String label(Scene scene, Entity entity) {
        Instance instance = scene.instanceOf(entity.id());
        String whole = instance == null
                ? ""
                : scene.entity(instance.root().get(Entity.ID)).name();
        String name = scene.shortName(entity);
        return whole.isEmpty() || whole.equalsIgnoreCase(name) ? name : name + " of " + whole;
    }

    MenuItem restItem(Entity entity, Vec3 position, int step) {
        List<Double> place = List.of(position.x(), position.y(), position.z());
        String name = entity.name() + " rests here by step " + step;
        List<Component> checks = new ArrayList<>();
        for (int axis = 0; axis < (entity.dimension() == Dimension.THREE_D ? 3 : 2); axis++) {
            checks.add(about(at(entity, "position." + AXES.get(axis), step), place.get(axis), TOLERANCE)
                    .with(Check.NAME, name + " (" + AXES.get(axis) + ")"));
        }
        checks.add(at(entity, "speed", step).with(Check.MAX, TOLERANCE).with(Check.NAME, name + " (speed)"));
        return adding(name, checks);
    }

    MenuItem valueItem(Entity entity, String path, double value, int step) {
        return adding(
                path + " of " + entity.name() + " is about " + tidy(value) + " at step " + step,
                List.of(about(at(entity, path, step), value, tolerance(value))));
    }

    MenuItem peakItem(Entity entity, String path, double peak, int first, int last) {
        Component check = at(entity, path, first)
                .without(Check.STEP)
                .with(Check.STEPS, List.of(first, last))
                .with(Check.TAKE, Check.Take.MAX);
        return adding(
                path + " of " + entity.name() + " peaks at about " + tidy(peak) + " from step " + first + " on",
                List.of(about(check, peak, tolerance(peak))));
    }

    MenuItem customItem(String id) {
        Component check = heeded().imposeOn(Check.TYPE.create())
                .with(Check.ENTITY, id.isEmpty() ? null : id)
                .with(Check.VALUE, "position.y")
                .with(Check.STEP, (int) Math.round(DEFAULT_SECONDS * desk.rate()));
        return Controls.item("Custom check…", () -> new CheckForm(desk, check, true).show());
    }

    private List<MenuItem> valueItems(Entity entity, String path, @Nullable Object value, int step) {
        if (value instanceof List<?> vector) {
            return IntStream.range(0, vector.size())
                    .boxed()
                    .flatMap(axis -> valueItems(entity, path + "." + AXES.get(axis), vector.get(axis), step).stream())
                    .toList();
        }
        if (value instanceof Double number) {
            return List.of(valueItem(entity, path, number, step));
        }
        if (value instanceof Map<?, ?> hit) {
            return Stream.of("entity", "distance")
                    .flatMap(key -> valueItems(entity, path + "." + key, hit.get(key), step).stream())
                    .toList();
        }
        return List.of(adding(
                path + " of " + entity.name() + " is " + Words.value(value) + " at step " + step,
                List.of(at(entity, path, step).with(Check.EQUALS, new Data(value)))));
    }

    /** With the other selected entity if there is one, and otherwise with the scene's triggers. */
    private List<MenuItem> eventItems(Scene scene, Entity entity, int deadline) {
        List<Entity> selected = desk.session().selection().stream()
                .flatMap(other -> Stream.ofNullable(subject(scene, other)))
                .filter(other -> !other.id().equals(entity.id()))
                .toList();
        List<MenuItem> items = new ArrayList<>();
        if (selected.size() == 1 && !isTrigger(entity) && !isTrigger(selected.get(0))) {
            Component touches = counting(Event.Type.COLLISION_ENTER, entity, selected.get(0), deadline);
            items.add(adding(
                    entity.name() + " touches " + selected.get(0).name() + " by step " + deadline,
                    List.of(touches.with(Check.MIN, 1.0))));
            items.add(adding(
                    entity.name() + " does not touch " + selected.get(0).name() + " by step " + deadline,
                    List.of(touches.with(Check.EQUALS, new Data(0)))));
        }
        Stream<Entity> candidates = selected.isEmpty() ? scene.entities().stream() : selected.stream();
        List<MenuItem> entries = candidates
                .filter(other -> other.dimension() == entity.dimension()
                        && (isTrigger(entity)
                                ? !isTrigger(other) && RouteCollector.canMove(scene, other)
                                : isTrigger(other)))
                .sorted(Comparator.comparing(
                        other -> other.header().isSet(Entity.PARENT))) // a goal before a folder of coins
                .limit(MOST_TRIGGERS)
                .map(other -> {
                    Entity visitor = isTrigger(entity) ? other : entity;
                    Entity trigger = isTrigger(entity) ? entity : other;
                    return adding(
                            label(scene, visitor) + " enters " + label(scene, trigger) + " once by step " + deadline,
                            List.of(counting(Event.Type.TRIGGER_ENTER, visitor, trigger, deadline)
                                    .with(Check.EQUALS, new Data(1))));
                })
                .toList();
        items.addAll(
                entries.size() <= FEW_TRIGGERS
                        ? entries
                        : List.of(Controls.menu(
                                entity.name() + (isTrigger(entity) ? " is entered once" : " enters a trigger once"),
                                entries)));
        return items;
    }

    private static boolean isTrigger(Entity entity) {
        List<Component> colliders = entity.all(ComponentType.Role.COLLIDER);
        return !colliders.isEmpty() && colliders.stream().allMatch(collider -> collider.get(Collider.IS_TRIGGER));
    }

    private static Component counting(Event.Type type, Entity entity, Entity other, int deadline) {
        return Check.TYPE
                .create()
                .with(Check.EVENT, type.nameIn(entity.dimension()))
                .with(Check.ENTITY, entity.id())
                .with(Check.OTHER, other.id())
                .with(Check.STEPS, List.of(0, deadline));
    }

    private static Component at(Entity entity, String path, int step) {
        return Check.TYPE
                .create()
                .with(Check.ENTITY, entity.id())
                .with(Check.VALUE, path)
                .with(Check.STEP, step);
    }

    private static Component about(Component check, double value, double tolerance) {
        return check.with(Check.MIN, Math.rint(1000 * (value - tolerance)) / 1000 + 0.0)
                .with(Check.MAX, Math.rint(1000 * (value + tolerance)) / 1000 + 0.0);
    }

    private static double tolerance(double value) {
        return Math.max(TOLERANCE, 0.01 * Math.abs(value));
    }

    private static String tidy(double value) {
        return Wording.number(Math.rint(100 * value) / 100);
    }

    /** A check made of a run is judged in that run's mode, with the input that led up to it. */
    private Component inMode(Component check) {
        return heeded().until(Checks.lastStep(check)).imposeOn(check);
    }

    private Conditions heeded() {
        return desk.run()
                .conditions()
                .heededBy(
                        desk.run().tunedScene(),
                        desk.engine().strict(desk.session().assets()));
    }

    private MenuItem adding(String text, List<Component> checks) {
        return Controls.item(text, () -> {
            desk.workspace().showPanel(AnswersFeature.CHECKS); // first, so that it sees which checks are new

            desk.session()
                    .edit(
                            "Add Check",
                            scene -> scene.with(
                                    Scene.CHECKS,
                                    Stream.concat(
                                                    scene.checks().stream(),
                                                    checks.stream().map(this::inMode))
                                            .toList()));
        });
    }
}
