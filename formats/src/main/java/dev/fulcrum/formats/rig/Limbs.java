package dev.fulcrum.formats.rig;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Vec3;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses the bones of any skeleton that get bodies. Fingers, helpers and the shortest links ride on the bone above. */
final class Limbs {
    /** The least share of the skin that a body and those beneath it have. */
    private static final double LEAST_SHARE = 0.015;
    /** The shortest link, and the shortest tail or wing on a humanoid, as shares of the figure's size. */
    private static final double SHORT = 0.08, STICKS_OUT = 0.2;

    private final double size;
    private final Map<Bone, Pivot> pivots = new LinkedHashMap<>();

    private Limbs(Bone root) {
        Vec3 centre = Bone.mean(root.skin().toList());
        size = 2 * root.skin().mapToDouble(centre::distance).max().orElseThrow();
    }

    /** Those bones, but for the root. */
    static Map<Bone, Pivot> of(Bone root) {
        Limbs limbs = new Limbs(root);
        Map<Bone, Pivot> human = Humanoid.pivots(root);
        limbs.pivots.putAll(human);
        Set<Bone> figure =
                human.keySet().stream().flatMap(bone -> bone.line().stream()).collect(Collectors.toSet());
        Set<Bone> open = new HashSet<>(human.isEmpty() ? root.subtree() : List.of());
        for (Bone bone : root.subtree()) {
            if (!figure.contains(bone)
                    && figure.contains(bone.parent)
                    && !isEnd(requireNonNull(bone.parent), figure)
                    && bone.reach() > STICKS_OUT * limbs.size) {
                open.addAll(bone.subtree());
            }
            if (open.contains(bone) && limbs.needsBody(bone)) {
                Vec3 along = Bone.mean(bone.skin().toList()).minus(bone.origin);
                List<Bone> next = major(bone);
                along = next.size() == 1 ? next.get(0).origin.minus(bone.origin) : along;
                Vec3 axis = along.isZero() ? new Vec3(0, 1, 0) : along;
                limbs.pivots.put(bone, Pivot.ball(axis, axis, 40, 20));
            }
        }
        return limbs.pivots;
    }

    /** Whether a humanoid ends there. What comes after is part of that hand, foot or head. */
    private static boolean isEnd(Bone bone, Set<Bone> figure) {
        return bone.children.stream().noneMatch(figure::contains);
    }

    private static List<Bone> major(Bone bone) {
        return bone.children.stream()
                .filter(child -> child.share() >= LEAST_SHARE)
                .toList();
    }

    private boolean needsBody(Bone bone) {
        Bone parent = bone.parent;
        if (parent == null || bone.share() < LEAST_SHARE) {
            return false;
        }
        List<Bone> next = major(bone);
        List<Bone> siblings = major(parent);
        if (next.isEmpty()) {
            return bone.reach() >= SHORT * size / 2
                    && siblings.stream()
                            .noneMatch(sibling -> !sibling.equals(bone) && liesBetween(bone, parent, sibling));
        }
        Bone above = parent;
        while (above.parent != null && !pivots.containsKey(above)) {
            above = above.parent;
        }
        boolean isLong = next.stream().anyMatch(child -> child.origin.distance(bone.origin) >= SHORT * size);
        double gone = above.origin.distance(bone.origin) / size;
        return siblings.size() > 1
                ? isLong
                        || (siblings.stream()
                                        .noneMatch(sibling -> !sibling.equals(bone) && sibling.share() > bone.share())
                                && gone >= SHORT)
                : gone >= (isLong ? SHORT / 2 : SHORT);
    }

    /** As a twist bone lies along the limb that it helps. */
    private static boolean liesBetween(Bone bone, Bone from, Bone to) {
        double length = from.origin.distance(to.origin);
        Vec3 centre = Bone.mean(bone.skin().toList());
        return centre.distance(from.origin) + centre.distance(to.origin) < 1.05 * length;
    }
}
