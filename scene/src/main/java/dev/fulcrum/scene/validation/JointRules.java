package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import java.util.List;

/** The rules of 2D and 3D joints. */
final class JointRules {
    static final String NO_OTHER = "The joint's other entity is missing: ";

    private JointRules() {}

    static void check(Scene scene, Entity entity, Site site) {
        checkOther(scene, entity, site);
        List<Double> limits = site.get(Joint.LIMITS);
        if (limits.get(0) > limits.get(1)) {
            site.error(Joint.LIMITS.key(), "The low limit is above the high one.", "Write [low, high].");
            site.fix("Swap them", joint -> joint.with(Joint.LIMITS, List.of(limits.get(1), limits.get(0))));
        }
        boolean flat = site.component().is(Joint2D.TYPE);
        if (flat
                ? site.get(Joint2D.AXIS).equals(Vec2.ZERO)
                : site.get(Joint3D.AXIS).isZero()) {
            site.error("axis", "The axis is zero.", "Give a direction.");
            site.fix("Reset axis", joint -> joint.without(flat ? Joint2D.AXIS : Joint3D.AXIS));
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
