package dev.fulcrum.gdx;

import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.List;

/** Something in a scene that gdx-box2d cannot do. Fulcrum's export report and Problems read this same list. */
public final class Limit {
    /** Empty if it is about the whole scene. */
    public final String entity;

    public final String text;
    /** Whether something near it is done; otherwise it is left out. */
    public final boolean approximated;

    private Limit(String entity, String text, boolean approximated) {
        this.entity = entity;
        this.text = text;
        this.approximated = approximated;
    }

    /** For the {@code baked} object of an export. It needs no native library. */
    public static List<Limit> of(JsonValue scene) {
        List<Limit> limits = new ArrayList<>();
        JsonValue flat = Data.get(scene, "world2d");
        for (JsonValue body : Data.get(Data.get(scene, "world3d"), "bodies")) {
            limits.add(new Limit(Data.text(body, "id"), "Its 3D body: Box2D is 2D.", false));
        }
        for (JsonValue each : Data.get(scene, "unbaked")) {
            String component = Data.text(each, "component").replaceAll("\\[\\d+]$", "");
            limits.add(new Limit(Data.text(each, "entity"), "Its " + component + " does not run.", false));
        }
        JsonValue settings = Data.get(scene, "settings");
        if (Data.number(settings, "contact_hertz") != 30
                || Data.number(settings, "contact_damping") != 10
                || Data.number(settings, "contact_speed") != 3
                || settings.getBoolean("contact_softening")) {
            limits.add(new Limit(
                    "", "The contacts' stiffness, damping and push-out speed: Box2D 2's contacts are rigid.", false));
        }
        ofBodies(Data.get(flat, "bodies"), limits);
        for (JsonValue joint : Data.get(flat, "joints")) {
            if (Data.is(joint, "type", "weld") && Data.find(joint, "spring") != null) {
                limits.add(new Limit(
                        Data.text(joint, "entity"),
                        "Its sprung weld is three springs, which weaken when it is bent far.",
                        true));
            }
        }
        for (JsonValue character : Data.get(flat, "characters")) {
            limits.add(new Limit(
                    Data.text(character, "entity"),
                    "Its character finds ground by contacts and under its corners, and ignores skin_width.",
                    true));
        }
        return limits;
    }

    private static void ofBodies(JsonValue bodies, List<Limit> limits) {
        int unmoved = 0;
        int unmovedTriggers = 0;
        for (JsonValue body : bodies) {
            if (!Data.is(body, "type", "dynamic")) {
                unmoved++;
                unmovedTriggers += hasTrigger(body) ? 1 : 0;
            }
        }
        for (JsonValue body : bodies) {
            boolean dynamic = Data.is(body, "type", "dynamic");
            if (!dynamic && body.getBoolean("has_rigidbody") && unmoved > 1 && unmovedTriggers > 0) {
                limits.add(new Limit(
                        Data.text(body, "id"),
                        "Its trigger events with other bodies that are not dynamic: Box2D 2 has none.",
                        false));
            }
            for (JsonValue collider : Data.get(body, "colliders")) {
                boolean edges = false;
                for (JsonValue piece : Data.get(collider, "pieces")) {
                    edges |= Data.is(piece, "shape", "chain");
                }
                if (!collider.getBoolean("is_trigger")
                        && Data.number(Data.get(collider, "material"), "restitution") > 0.98f) {
                    limits.add(new Limit(
                            Data.text(collider, "entity"),
                            "Its nearly perfect bounces gain a little energy each time in Box2D 2.",
                            true));
                }
                if (dynamic && edges) {
                    limits.add(new Limit(
                            Data.text(collider, "entity"),
                            "Its edges pass through other edges, which Box2D never collides.",
                            true));
                }
            }
        }
    }

    private static boolean hasTrigger(JsonValue body) {
        boolean found = false;
        for (JsonValue collider : Data.get(body, "colliders")) {
            found |= collider.getBoolean("is_trigger");
        }
        return found;
    }

    @Override
    public String toString() {
        return entity.isEmpty() ? text : entity + ": " + text;
    }
}
