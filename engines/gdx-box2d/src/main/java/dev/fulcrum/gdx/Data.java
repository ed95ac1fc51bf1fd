package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads baked values. Box2D ends the process on a bad number, so each is checked here first. */
final class Data {
    static final float DEGREE = (float) (Math.PI / 180);

    private Data() {}

    static JsonValue get(JsonValue owner, String key) {
        JsonValue value = owner.get(key);
        if (value == null) {
            throw bad(owner, "has no \"" + key + "\"");
        }
        return value;
    }

    static @Nullable JsonValue find(JsonValue owner, String key) {
        return get(owner, key).isNull() ? null : owner.get(key);
    }

    static String text(JsonValue owner, String key) {
        if (!get(owner, key).isString()) {
            throw bad(owner.get(key), "must be text");
        }
        return owner.getString(key);
    }

    static boolean is(JsonValue owner, String key, String value) {
        return text(owner, key).equals(value);
    }

    static float number(JsonValue value) {
        if (!value.isNumber() || Double.isNaN(value.asDouble())) {
            throw bad(value, "must be a number");
        }
        return (float) Math.max(-1e30, Math.min(1e30, value.asDouble()));
    }

    static float number(JsonValue owner, String key) {
        return number(get(owner, key));
    }

    /** A number that is not negative. */
    static float amount(JsonValue owner, String key) {
        if (number(owner, key) < 0) {
            throw bad(owner.get(key), "must not be negative");
        }
        return number(owner, key);
    }

    static Vector2 vector(JsonValue value) {
        if (!value.isArray() || value.size < 2) {
            throw bad(value, "must be a list of two numbers");
        }
        return new Vector2(number(value.child), number(value.child.next));
    }

    static Vector2 vector(JsonValue owner, String key) {
        return vector(get(owner, key));
    }

    static List<Vector2> points(JsonValue piece, int fewest, int most) {
        List<Vector2> points = new ArrayList<>();
        for (JsonValue point : get(piece, "points")) {
            points.add(vector(point));
        }
        if (points.size() < fewest || points.size() > most) {
            throw bad(piece, "cannot have " + points.size() + " points");
        }
        return points;
    }

    /** Names a value's place, with each item's id beside its index. */
    static IllegalArgumentException bad(JsonValue value, String cause) {
        StringBuilder place = new StringBuilder();
        for (JsonValue at = value; at.parent != null; at = at.parent) {
            int index = 0;
            for (JsonValue each = at.parent.child; each != at; each = each.next) {
                index++;
            }
            String id = at.isObject() && at.has("id") ? " \"" + at.getString("id") + "\"" : "";
            place.insert(0, at.parent.isArray() ? "[" + index + id + "]" : "." + at.name);
        }
        return new IllegalArgumentException((place.length() == 0 ? "it" : place.substring(1)) + " " + cause);
    }
}
