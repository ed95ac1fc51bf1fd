package dev.fulcrum.simulation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether two colliders meet, and why.
 *
 * @param rule the rule that stops them, or that makes them a trigger pair; null if there is none
 * @param findings what each rule found, in order; the first that does not pass decides, and later ones may object too
 */
public record Verdict(Result result, @Nullable Rule rule, List<Finding> findings) {
    /** What happens when they touch. */
    public enum Result {
        SOLID,
        TRIGGER,
        NONE
    }

    /** The rules of who meets whom, in the order that they are asked. */
    public enum Rule {
        DISABLED,
        SAME_BODY,
        WORLD_GROUP,
        BODY_TYPE,
        OBJECT_LAYER,
        JOINT,
        SUB_GROUP,
        COLLISION_GROUP,
        LAYER_MATRIX,
        MASK_BITS,
        CONTACT_FILTER
    }

    /** One rule's answer, as a sentence with the values that it read. */
    public record Finding(Rule rule, boolean passes, String detail) {}
}
