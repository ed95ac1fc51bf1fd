package dev.fulcrum.analysis.advice;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.physics.Filter;
import dev.fulcrum.scene.physics.JointDef;
import dev.fulcrum.scene.physics.PairFilter;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The valid, enabled part of a scene, measured once for all of the rules. */
final class Survey {
    /** Bodies piled on one spot have too many neighbours to try them all. */
    private static final int MOST_NEIGHBOURS = 64;
    /** Each search earns this many tries beyond a first allowance, so that a pile costs in proportion to its size. */
    private static final int TRIES_PER_SEARCH = 128;

    private static final int FIRST_TRIES = 2_000_000;

    final Scene scene;
    final Assets assets;
    final PhysicsModel model;
    final PairFilter pairs;
    private final BooleanSupplier outdated;
    final List<Entity> entities = new ArrayList<>();
    final List<Placed> colliders = new ArrayList<>();
    /** The pairs of bodies that a joint ties together, each both ways round, and whether they may still collide. */
    final Map<List<String>, Boolean> joints = new LinkedHashMap<>();

    /** The ids of bodies that carry an entity with an error. */
    private final Set<String> unsound = new HashSet<>();

    private final Map<Integer, ExtentTree> trees = new HashMap<>();
    private long triesLeft = FIRST_TRIES;

    Survey(Scene scene, Assets assets, List<Problem> known, BooleanSupplier outdated) {
        this.scene = scene;
        this.assets = assets;
        this.outdated = outdated;
        model = new PhysicsModel(scene, assets);
        pairs = model.pairs();
        Set<String> broken = known.stream()
                .filter(Problem::isError)
                .map(Problem::entity)
                .collect(Collectors.toCollection(HashSet::new));
        broken.add("");
        broken.stream()
                .map(scene::find)
                .filter(Objects::nonNull)
                .map(scene::bodyOf)
                .filter(Objects::nonNull)
                .forEach(body -> unsound.add(body.id()));
        for (Entity entity : scene.entities()) {
            if (!outdated.getAsBoolean()
                    && scene.nearest(entity, each -> !each.enabled() || broken.contains(each.id())) == null) {
                add(entity);
            }
        }
    }

    /** Some of the colliders, of the same dimension, that pass a test and whose bounds touch a box. */
    List<Placed> near(Placed placed, Extent box, Predicate<Placed> test) {
        List<Placed> found = new ArrayList<>();
        triesLeft += TRIES_PER_SEARCH;
        trees.computeIfAbsent(
                        placed.axes(),
                        axes -> new ExtentTree(colliders.stream()
                                .filter(each -> each.axes() == axes)
                                .toList()))
                .visit(box, other -> {
                    if (test.test(other)) {
                        found.add(other);
                    }
                    return --triesLeft > 0 && found.size() < MOST_NEIGHBOURS;
                });
        return found;
    }

    /** Whether all that a body carries is valid, so that it can be weighed. */
    boolean isSound(Entity body) {
        return !unsound.contains(body.id());
    }

    boolean collide(Placed first, Placed second) {
        return pairs.result(first.filter(), second.filter(), areJoined(first.filter(), second.filter()))
                == PairFilter.Result.SOLID;
    }

    private boolean areJoined(Filter first, Filter second) {
        return !joints.isEmpty() && !joints.getOrDefault(List.of(first.body(), second.body()), true);
    }

    /** For a rule that walks the colliders. It ends early once the answer is not wanted. */
    Stream<Placed> stream() {
        return colliders.stream().takeWhile(placed -> !outdated.getAsBoolean());
    }

    private void add(Entity entity) {
        entities.add(entity);
        model.joints(entity).forEach(this::addJoint);
        for (Slot slot : entity.slots()) {
            Component component = requireNonNull(entity.find(slot));
            Placed placed = component.enabled() && slot.type().role() == ComponentType.Role.COLLIDER
                    ? Placed.of(scene, slot, model.collider(entity, component, scene.worldPose(entity)))
                    : null;
            if (placed != null) {

                colliders.add(placed);
            }
        }
    }

    private void addJoint(JointDef def) {
        Component joint = def.component();
        String first = def.body();
        String second = def.otherBody();
        if (first != null && second != null) {
            joints.merge(List.of(first, second), joint.get(Joint.COLLIDE_CONNECTED), Boolean::logicalAnd);
            joints.merge(List.of(second, first), joint.get(Joint.COLLIDE_CONNECTED), Boolean::logicalAnd);
        }
    }
}
