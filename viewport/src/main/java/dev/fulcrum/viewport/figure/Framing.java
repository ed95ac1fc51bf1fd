package dev.fulcrum.viewport.figure;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.mesh.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the part of a scene that is worth looking at. */
public final class Framing {
    /** At most so many shapes are taken for a floor and walls that were only made large enough. */
    private static final int MOST_FLOORS = 4;
    /** Such a shape is this many times the size of all the rest. */
    private static final double FLAT_FLOOR_RATIO = 2.5;
    /** In 3D a floor that runs out of the picture looks natural sooner. */
    private static final double DEEP_FLOOR_RATIO = 1.6;
    /** A body farther from the fixed shapes than this many times their size has left the scene. */
    private static final double RUNAWAY_RATIO = 2;
    /** The least metres of a floor that show around the rest. */
    private static final double LEAST_MARGIN = 1.5;

    private Framing() {}

    /** The box around everything but the far reaches of a vast floor and the bodies that fell off it; null if nothing shows. */
    public static @Nullable Aabb of(Scenery scenery, Dimension dimension) {
        List<Aabb> plain = new ArrayList<>();
        List<Aabb> moving = new ArrayList<>();
        Aabb fixed = null;
        Aabb rest = null;
        Aabb placeless = null;
        for (int i = 0; i < scenery.size(); i++) {
            Figure figure = scenery.figure(i);
            Aabb box = scenery.bounds(i);
            if (!figure.showsIn(dimension) || !box.isFinite()) {
                continue;
            }
            if (isPlaceless(scenery, i)) {
                placeless = box.union(placeless);
                continue;
            }
            if (figure.annotated()) {
                rest = withAnchors(rest, scenery, figure.entity());
            }
            if (figure.bodyType() != BodyType.STATIC) {
                if (scenery.frame().step() == 0) {
                    rest = box.union(rest);
                } else {
                    moving.add(box);
                }
                continue;
            }
            fixed = box.union(fixed);
            if (isPlain(figure.shape())) {
                plain.add(box);
            } else {
                rest = box.union(rest);
            }
        }
        for (Aabb box : moving) {
            if (fixed == null
                    || box.centre().distance(fixed.centre()) <= RUNAWAY_RATIO * Math.max(LEAST_MARGIN, size(fixed))) {
                rest = box.union(rest);
            }
        }
        Aabb framed = withPlain(rest, plain, dimension == Dimension.THREE_D ? DEEP_FLOOR_RATIO : FLAT_FLOOR_RATIO);
        return framed != null ? framed : placeless;
    }

    /** Whether it is a bare marker whose place means nothing: a group's, or that of a script left at the origin. */
    private static boolean isPlaceless(Scenery scenery, int index) {
        Figure figure = scenery.figure(index);
        return figure.shape().isEmpty()
                && !Figure.hasGizmos(figure.entity())
                && (scenery.state(index).pose().position().isZero()
                        || !scenery.scene().children(figure.id()).isEmpty());
    }

    /** Adds the points at which an entity's joints hang from the world. */
    private static @Nullable Aabb withAnchors(@Nullable Aabb box, Scenery scenery, Entity entity) {
        return entity.all(ComponentType.Role.JOINT).stream()
                .filter(joint -> joint.get(Joint.OTHER).isEmpty())
                .map(joint ->
                        Aabb.at(JointPose.of(scenery.frame(), entity, joint).otherAnchor()))
                .filter(Aabb::isFinite)
                .reduce(Aabb::union)
                .map(anchors -> anchors.union(box))
                .orElse(box);
    }

    private static boolean isPlain(Shape shape) {
        return shape.art() == null
                && shape.terrain() == null
                && shape.outlines().size() + shape.solids().size() == 1
                && shape.outlines().stream().allMatch(outline -> outline.count() <= 4 && !outline.isRound())
                && shape.solids().stream().allMatch(solid -> solid.model() == Model.CUBE);
    }

    private static @Nullable Aabb withPlain(@Nullable Aabb rest, List<Aabb> plain, double floorRatio) {
        plain.sort(Comparator.comparingDouble(Framing::size));
        Aabb core = rest;
        int next = 0;
        while (next < plain.size()
                && (core == null
                        || next < plain.size() - MOST_FLOORS
                        || size(plain.get(next)) < floorRatio * Math.max(size(core), LEAST_MARGIN))) {
            core = plain.get(next++).union(core);
        }
        if (core == null) {
            return null;
        }
        Aabb around = Aabb.around(
                core.centre(), core.size().times(0.5).plus(Vec3.ONE.times(Math.max(LEAST_MARGIN, size(core) / 8))));
        for (Aabb floor : plain.subList(next, plain.size())) {
            core = new Aabb(floor.nearest(around.min()), floor.nearest(around.max())).union(core);
        }
        return core;
    }

    private static double size(Aabb box) {
        return box.size().length();
    }
}
