package dev.fulcrum.formats.rig;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a figure with two legs, two arms and a head by its shape alone, and gives its joints a person's ranges. Lengths
 * are compared with its height, so its size does not matter either.
 */
final class Humanoid {
    /** Up is Y in a glTF, but not in every export. */
    private static final List<Vec3> UPS = List.of(
            new Vec3(0, 1, 0),
            new Vec3(0, 0, 1),
            new Vec3(0, 0, -1),
            new Vec3(1, 0, 0),
            new Vec3(-1, 0, 0),
            new Vec3(0, -1, 0));
    /** The least share of the skin for a limb, and for a hand or a foot with a body of its own. */
    private static final double LIMB = 0.02, END = 0.008;
    /** Degrees from straight, beyond which a knee's or an elbow's pose shows which way it bends. */
    private static final double BENT = 20;

    private static final double MOST_BEND = 140;

    private final Bone root;
    private final Vec3 up;
    private final double floor;
    private final double height;
    private final Map<Bone, Pivot> pivots = new LinkedHashMap<>();
    private Vec3 forward = Vec3.ZERO;

    private Humanoid(Bone root, Vec3 up) {
        this.root = root;
        this.up = up;
        DoubleSummaryStatistics span = root.skin().mapToDouble(up::dot).summaryStatistics();
        floor = span.getMin();
        height = span.getMax() - floor;
    }

    /** The bones that get bodies, but for the root; none if it is no such figure. */
    static Map<Bone, Pivot> pivots(Bone root) {
        return UPS.stream()
                .map(up -> new Humanoid(root, up))
                .filter(Humanoid::recognise)
                .findFirst()
                .map(found -> found.pivots)
                .orElse(Map.of());
    }

    private boolean recognise() {
        List<Bone> tips = new ArrayList<>(root.subtree().stream()
                .filter(bone -> bone.share() >= LIMB && bone.children.stream().allMatch(child -> child.share() < LIMB))
                .toList());
        List<Bone> feet = tips.stream()
                .filter(tip -> tip.skin().anyMatch(point -> level(point) < 0.06))
                .sorted(Comparator.comparingDouble(tip -> level(tip.origin)))
                .toList();
        if (feet.size() < 2 || feet.size() > 3) { // a third may be a tail
            return false;
        }
        List<List<Bone>> legs = List.of(limb(feet.get(0), feet.get(1)), limb(feet.get(1), feet.get(0)));
        tips.removeIf(tip ->
                feet.contains(tip) || legs.stream().anyMatch(leg -> tip.line().contains(leg.get(0))));
        Vec3 apart = centre(legs.get(0).get(0)).minus(centre(legs.get(1).get(0)));
        Vec3 side = apart.minus(up.times(apart.dot(up))).normalized();
        Vec3 middle = centre(legs.get(0).get(0)).lerp(centre(legs.get(1).get(0)), 0.5);
        ToDoubleFunction<Vec3> aside = point -> point.minus(middle).dot(side) / height;
        tips.sort(Comparator.comparingDouble(tip -> aside.applyAsDouble(centre(tip))));
        if (tips.size() < 3 || side.isZero()) {
            return false;
        }
        Bone right = tips.remove(0);
        Bone left = tips.remove(tips.size() - 1);
        Bone crown = tips.stream()
                .filter(tip -> Math.abs(aside.applyAsDouble(centre(tip))) < 0.06)
                .max(Comparator.comparingDouble(tip -> level(centre(tip))))
                .orElse(null);
        List<List<Bone>> arms = List.of(limb(left, right), limb(right, left));
        List<List<Bone>> thighs = legs.stream()
                .map(leg -> from(leg, bone -> Math.abs(aside.applyAsDouble(bone.origin)) > 0.02))
                .toList();
        List<List<Bone>> uppers = arms.stream()
                .map(arm -> from(arm, bone -> Math.abs(aside.applyAsDouble(bone.origin)) > 0.065))
                .toList();
        Vec3 hips = thighs.get(0).get(0).origin.lerp(thighs.get(1).get(0).origin, 0.5);
        Vec3 shoulders = uppers.get(0).get(0).origin.lerp(uppers.get(1).get(0).origin, 0.5);
        if (crown == null
                || level(shoulders) < level(hips) + 0.1
                || Pivot.degrees(shoulders.minus(hips), up) > 40
                || Pivot.degrees(hips.minus(middle), up) > 40
                || level(centre(crown)) < level(shoulders)
                || aside.applyAsDouble(centre(left)) < 0.06
                || aside.applyAsDouble(centre(right)) > -0.06) {
            return false;
        }
        face(up.cross(side), legs);
        spine(left, right, crown, hips, shoulders);
        for (int i = 0; i < 2; i++) {
            leg(thighs.get(i), side.times(1 - 2 * i));
            arm(uppers.get(i), side.times(1 - 2 * i));
        }
        return true;
    }

    /** From where it parts from another's line, through a tip, and on by the most skin. */
    private static List<Bone> limb(Bone tip, Bone other) {
        List<Bone> limb = new ArrayList<>(tip.line());
        limb.removeAll(other.line());
        for (Bone at = tip; !at.children.isEmpty(); ) {
            at = Collections.max(at.children, Comparator.comparingDouble(Bone::share));
            limb.add(at);
        }
        return limb;
    }

    /** Without the collarbone or the half of a pelvis that it may start with. */
    private static List<Bone> from(List<Bone> limb, Predicate<Bone> isOut) {
        int first = (int) limb.stream().takeWhile(isOut.negate()).count();
        return first < Math.min(3, limb.size()) ? limb.subList(first, limb.size()) : limb;
    }

    /** Feet point forwards. With none to tell by, it faces +Z as glTF has it, or else +X. */
    private void face(Vec3 either, List<List<Bone>> legs) {
        double toes = 0;
        for (List<Bone> leg : legs) {
            List<Vec3> skin = leg.get(0).skin().toList();
            List<Vec3> shin = skin.stream()
                    .filter(point -> level(point) > 0.06 && level(point) < 0.12)
                    .toList();
            List<Vec3> sole = skin.stream().filter(point -> level(point) < 0.03).toList();
            toes += shin.isEmpty() || sole.isEmpty()
                    ? 0
                    : Bone.mean(sole).minus(Bone.mean(shin)).dot(either) / height;
        }
        forward = either.times(Math.copySign(1, Math.abs(toes) > 0.01 ? toes : either.dot(new Vec3(0.1, -0.5, 1))));
    }

    private void spine(Bone left, Bone right, Bone crown, Vec3 hips, Vec3 shoulders) {
        Vec3 trunk = shoulders.minus(hips);
        ToDoubleFunction<Bone> along = bone -> bone.origin.minus(hips).dot(trunk) / trunk.dot(trunk);
        List<Bone> back =
                left.line().stream().filter(right.line()::contains).skip(1).toList();
        Bone chest = nearest(back, along, 0.6, 0.4, 0.9);
        Bone belly = nearest(
                chest == null ? back : back.subList(0, back.indexOf(chest)),
                along,
                0.3,
                0.05,
                chest == null ? 0.4 : along.applyAsDouble(chest) - 0.15);
        for (Bone bone : Stream.of(belly, chest).filter(Objects::nonNull).toList()) {
            pivots.put(bone, Pivot.ball(trunk, trunk.normalized().plus(forward.times(0.15)), 25, 20));
        }
        List<Bone> neck = crown.line().stream()
                .filter(bone -> !left.line().contains(bone) && !right.line().contains(bone))
                .toList();
        pivots.put(
                requireNonNullElse(nearest(neck, along, 1.1, 0.8, Double.POSITIVE_INFINITY), crown),
                Pivot.ball(up, up.plus(forward.times(0.1)), 40, 60));
    }

    private void leg(List<Bone> leg, Vec3 out) {
        Bone hip = leg.get(0);
        ToDoubleFunction<Bone> along = bone -> 1 - level(bone.origin) / level(hip.origin);
        Bone knee = nearest(leg, along, 0.46, 0.25, 0.7);
        Bone ankle = nearest(leg, along, 0.9, 0.75, 1.1);
        Vec3 tip = ankle != null ? ankle.origin : farthest(hip);
        pivots.put(
                hip,
                Pivot.ball(
                        (knee != null ? knee.origin : tip).minus(hip.origin),
                        forward.times(0.75).plus(out.times(0.2)).minus(up),
                        60,
                        30));
        bend(hip, knee, tip, forward.times(-1));
        if (ankle != null && ankle.share() >= END) {
            Vec3 shin = tip.minus((knee != null ? knee : hip).origin);
            pivots.put(ankle, Pivot.ball(shin, shin, 30, 15));
        }
    }

    private void arm(List<Bone> arm, Vec3 out) {
        Bone shoulder = arm.get(0);
        Map<Bone, Double> run = new HashMap<>(Map.of(shoulder, 0.0));
        double length = 0;
        for (int i = 1; i < arm.size(); i++) {
            length += arm.get(i).origin.distance(arm.get(i - 1).origin);
            run.put(arm.get(i), length);
        }
        double whole = length + arm.get(arm.size() - 1).reach();
        ToDoubleFunction<Bone> along = bone -> requireNonNull(run.get(bone)) / whole;
        Bone elbow = nearest(arm, along, 0.41, 0.25, 0.6);
        Bone wrist = nearest(arm, along, 0.75, 0.62, 0.92);
        Vec3 tip = wrist != null ? wrist.origin : farthest(elbow != null ? elbow : shoulder);
        pivots.put(
                shoulder,
                Pivot.ball(
                        (elbow != null ? elbow.origin : tip).minus(shoulder.origin),
                        out.plus(forward.times(0.45)).minus(up.times(0.35)),
                        85,
                        50));
        bend(shoulder, elbow, tip, forward.plus(up.times(0.01)));
        if (wrist != null && wrist.share() >= END) {
            Vec3 hand = centre(wrist).minus(wrist.origin);
            pivots.put(wrist, Pivot.ball(hand, tip.minus((elbow != null ? elbow : shoulder).origin), 50, 45));
        }
    }

    /** A hinge that goes from straight to folded, taking the limb's end {@code towards} one side. */
    private void bend(Bone top, @Nullable Bone joint, Vec3 end, Vec3 towards) {
        if (joint != null) {
            Vec3 upper = joint.origin.minus(top.origin);
            Vec3 lower = end.minus(joint.origin);
            Vec3 axis = upper.cross(Pivot.degrees(upper, lower) > BENT ? lower : towards)
                    .normalized();
            double bent =
                    Math.rint(Math.toDegrees(StrictMath.atan2(upper.cross(lower).dot(axis), upper.dot(lower))));
            pivots.put(joint, new Pivot(axis, null, 0, Math.min(0, 0 - bent), Math.max(0, MOST_BEND - bent)));
        }
    }

    /** The bone whose measure is nearest to a value, of those between two others. */
    private static @Nullable Bone nearest(
            List<Bone> bones, ToDoubleFunction<Bone> measure, double wanted, double least, double most) {
        return bones.stream()
                .filter(bone -> measure.applyAsDouble(bone) >= least && measure.applyAsDouble(bone) <= most)
                .min(Comparator.comparingDouble(bone -> Math.abs(measure.applyAsDouble(bone) - wanted)))
                .orElse(null);
    }

    /** The middle of the far end of a limb's skin. */
    private static Vec3 farthest(Bone bone) {
        double reach = bone.reach();
        return Bone.mean(bone.skin()
                .filter(point -> point.distance(bone.origin) >= 0.8 * reach)
                .toList());
    }

    private static Vec3 centre(Bone bone) {
        return Bone.mean(bone.skin().toList());
    }

    /** From 0 at the soles to 1 at the top. */
    private double level(Vec3 point) {
        return (point.dot(up) - floor) / height;
    }
}
