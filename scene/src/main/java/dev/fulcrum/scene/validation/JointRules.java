package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.JointAxis;
import dev.fulcrum.scene.physics.Tolerances;
import java.util.List;

/** The rules of 2D and 3D joints. */
final class JointRules {
    static final String NO_OTHER = "The joint's other entity is missing: ";

    private JointRules() {}

    static void check(Scene scene, Entity entity, Site site) {
        checkOther(scene, entity, site);
        checkOrder(site, Joint.LIMITS);
        boolean flat = site.component().is(Joint2D.TYPE);
        if (flat
                ? site.get(Joint2D.AXIS).equals(Vec2.ZERO)
                : site.get(Joint3D.AXIS).isZero()) {
            site.error("axis", "The axis is zero.", "Give a direction.");
            site.fix("Reset axis", joint -> joint.without(flat ? Joint2D.AXIS : Joint3D.AXIS));
        } else if (Joint3D.is(site.component(), Joint3D.Type.WHEEL)) {
            checkAcross(site, Joint3D.SPIN_AXIS);
        } else if (Joint3D.is(site.component(), Joint3D.Type.SIX_DOF)) {
            if (site.component().isSet(Joint3D.SECONDARY_AXIS)) {
                checkAcross(site, Joint3D.SECONDARY_AXIS);
            }
            checkSixAxes(site);
        }
        if (!flat) {
            checkOrder(site, Joint3D.TWIST_LIMITS);
        }
    }

    private static void checkOrder(Site site, Field<List<Double>> field) {
        List<Double> limits = site.get(field);
        if (limits.get(0) > limits.get(1)) {
            site.error(field.key(), "The low limit is above the high one.", "Write [low, high].");
            site.fix("Swap them", joint -> joint.with(field, List.of(limits.get(1), limits.get(0))));
        }
    }

    private static void checkAcross(Site site, Field<Vec3> field) {
        Vec3 axis = site.get(Joint3D.AXIS).normalized();
        Vec3 second = site.get(field);
        if (axis.cross(second).length() <= Tolerances.JOINT_END_ROUNDING * second.length()) {
            site.error(
                    field.key(),
                    "The " + field.key() + (second.isZero() ? " is zero." : " lies along the axis."),
                    field.equals(Joint3D.SPIN_AXIS)
                            ? "Give the axle's direction here, and the suspension's, such as [0, 1, 0], as the axis."
                            : "Give a direction across the axis.");
            Vec3 across = Math.abs(axis.x()) < Math.abs(axis.y()) ? new Vec3(1, 0, 0) : new Vec3(0, 1, 0);
            if (field.equals(Joint3D.SPIN_AXIS) && !site.component().isSet(Joint3D.AXIS) && !second.isZero()) {
                site.fix("Make the suspension upright", joint -> joint.with(Joint3D.AXIS, across));
            } else {
                site.fix("Turn it across", joint -> joint.with(field, across));
            }
        }
    }

    private static void checkSixAxes(Site site) {
        for (Field<Component> field : Joint3D.AXES) {
            Site axis = site.inside(field.key(), site.get(field));
            checkOrder(axis, JointAxis.LIMITS);
            if (!axis.component().isSet(JointAxis.MOTION)
                    && !axis.component().encode().isEmpty()) {
                axis.warning(
                        JointAxis.MOTION.key(),
                        "The axis is locked, so its other fields do nothing.",
                        "Set its motion to limited or free.");
            }
        }
        for (Field<Component> field : List.of(Joint3D.DISTANCE_LIMIT, Joint3D.CONE_LIMIT)) {
            Site round = site.inside(field.key(), site.get(field));
            checkOrder(round, JointAxis.LIMITS);
            if (round.get(JointAxis.LIMITS).get(1) <= 0) {
                round.error(
                        JointAxis.LIMITS.key(),
                        "The high limit leaves no room.",
                        "Make it above 0, or lock the axes instead.");
            }
        }
    }

    private static void checkOther(Scene scene, Entity entity, Site site) {
        String id = site.get(Joint.OTHER);
        if (id.isEmpty()) {
            return;
        }
        Entity other = scene.find(id);
        if (other == null) {
            site.error(
                    Joint.OTHER.key(),
                    NO_OTHER + "there is no \"" + id + "\".",
                    EntityRules.remedyForMissing(scene, id) + " To join the world, remove the field.");
        } else if (id.equals(entity.id())) {
            site.error(
                    Joint.OTHER.key(),
                    "The joint ties the entity to itself.",
                    "Name another entity, or remove the field to join the world.");
        } else if (EntityRules.differ(other.dimension(), site.component().type().dimension())) {
            site.error(
                    Joint.OTHER.key(),
                    "\"" + id + "\" is of the other dimension, and 2D and 3D never touch.",
                    "Name an entity of this one's kind.");
        } else {
            return;
        }
        site.fix(
                "Join the world",
                joint -> joint.without(Joint.OTHER)
                        .without(joint.is(Joint2D.TYPE) ? Joint2D.OTHER_ANCHOR : Joint3D.OTHER_ANCHOR));
    }
}
