package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties that say how a thing collides. Names match whatever their case and separators.
 *
 * @param collides null if nothing says
 * @param bodyType null if nothing says
 * @param body values for a {@link Rigidbody2D}
 * @param collider values for any 2D collider, held in a tilemap collider since that has no shape fields
 */
record Traits(@Nullable Boolean collides, @Nullable BodyType bodyType, Component body, Component collider) {
    static final Traits NONE = new Traits(null, null, Rigidbody2D.TYPE.create(), TilemapCollider2D.TYPE.create());
    /** Read from the map by {@link TiledImporter}. */
    static final String SCALE = "pixelspermetre";

    /** The documented names. The other synonyms are guesses. */
    private static final Pattern COLLIDES = Pattern.compile("(?i)collides|solid|collision");

    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            Map.entry("solid", "collides"),
            Map.entry("collision", "collides"),
            Map.entry("collidable", "collides"),
            Map.entry("collide", "collides"),
            Map.entry("collider", "collides"),
            Map.entry("blocked", "collides"),
            Map.entry("body", "bodytype"),
            Map.entry("trigger", "istrigger"),
            Map.entry("sensor", "istrigger"),
            Map.entry("issensor", "istrigger"),
            Map.entry("bounce", "restitution"),
            Map.entry("bounciness", "restitution"),
            Map.entry("elasticity", "restitution"),
            Map.entry("groupindex", "collisiongroup"),
            Map.entry("ppm", SCALE),
            Map.entry("pixelspermeter", SCALE));
    private static final List<Field<?>> BODY_FIELDS = List.of(
            Rigidbody.MASS,
            Rigidbody.GRAVITY_SCALE,
            Rigidbody.FIXED_ROTATION,
            Rigidbody.LINEAR_DAMPING,
            Rigidbody.ANGULAR_DAMPING,
            Rigidbody.BULLET,
            Rigidbody.COLLISION_GROUP);
    private static final List<Field<?>> COLLIDER_FIELDS = List.of(
            Collider.IS_TRIGGER,
            Collider.FRICTION,
            Collider.RESTITUTION,
            Collider2D.DENSITY,
            Collider.ROLLING_RESISTANCE,
            Collider.SURFACE,
            Collider.CONTACT_TAG,
            Collider.CATEGORY_BITS,
            Collider.MASK_BITS);

    static String key(String name) {
        String letters = name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
        return SYNONYMS.getOrDefault(letters, letters);
    }

    /** These traits, overridden by a thing's own properties. Those that it cannot read are reported. */
    Traits with(Map<?, ?> properties, String entity, Report report) {
        Traits traits = this;
        for (Map.Entry<?, ?> property : properties.entrySet()) {
            String name = String.valueOf(property.getKey());
            if (property.getValue() instanceof Map<?, ?> members && !members.isEmpty()) {
                traits = traits.with(members, entity, report);
                continue;
            }
            try {
                Traits changed = traits.with(key(name), property.getValue());
                if (changed != null) {
                    traits = changed;
                    if (key(name).equals("collides")
                            && changed.asksForShape()
                            && !COLLIDES.matcher(name).matches()) {
                        report.assumed(entity, "The custom property \"" + name + "\" means that it collides.");
                    }
                }
            } catch (BadValueException bad) {
                report.assumed(
                        entity,
                        "The custom property \"" + name + "\" is unusable as physics, so is only game data. "
                                + bad.getMessage());
            }
        }
        return traits;
    }

    /** The properties that say nothing of physics. A class goes if all its members do. */
    static Map<Object, Object> rest(Map<?, ?> properties) {
        Map<Object, Object> rest = new LinkedHashMap<>();
        properties.forEach((name, value) -> {
            if (value instanceof Map<?, ?> members && !members.isEmpty()) {
                Map<Object, Object> left = rest(members);
                rest.compute(name, (same, none) -> left.isEmpty() ? null : left);
            } else if (!isUnderstood(String.valueOf(name), value)) {
                rest.put(name, value);
            }
        });
        return rest;
    }

    private static boolean isUnderstood(String name, @Nullable Object value) {
        try {
            return NONE.with(key(name), value) != null;
        } catch (BadValueException unlike) {
            return false;
        }
    }

    private @Nullable Traits with(String key, @Nullable Object value) {
        return switch (key) {
            case SCALE -> this;
            case "collides" -> colliding(Kind.BOOLEAN.decode(value));
            case "bodytype" ->
                new Traits(
                        collides,
                        Rigidbody2D.BODY_TYPE
                                .kind()
                                .decode(String.valueOf(value).replaceFirst("(?i)^b2_|body$", "")),
                        body,
                        collider);
            case "static", "dynamic", "kinematic" -> Kind.BOOLEAN.decode(value) ? with("bodytype", key) : this;
            case "type" ->
                String.valueOf(value).matches("(?i)static|dynamic|kinematic") ? with("bodytype", value) : null;
            case "oneway" ->
                new Traits(
                        collides,
                        bodyType,
                        body,
                        collider.with(Collider2D.ONE_WAY, Kind.BOOLEAN.decode(value) ? new Vec2(0, 1) : null));
            default -> withField(key, value);
        };
    }

    private @Nullable Traits withField(String key, @Nullable Object value) {
        for (Field<?> field : BODY_FIELDS) {
            if (key(field.key()).equals(key)) {
                return new Traits(collides, bodyType, set(body, field, value), collider);
            }
        }
        for (Field<?> field : COLLIDER_FIELDS) {
            if (key(field.key()).equals(key)) {
                return new Traits(collides, bodyType, body, set(collider, field, value));
            }
        }
        return null;
    }

    static <T> Component set(Component component, Field<T> field, @Nullable Object value) {
        return component.with(field, field.check(field.kind().decode(value)));
    }

    Traits colliding(boolean value) {
        return new Traits(value, bodyType, body, collider);
    }

    Traits asTrigger() {
        return new Traits(collides, bodyType, body, collider.with(Collider.IS_TRIGGER, true));
    }

    /** Whether a tile with no shapes of its own should collide as a whole. */
    boolean asksForShape() {
        return collides != null
                ? collides
                : bodyType != null || collider.get(Collider.IS_TRIGGER) || collider.isSet(Collider2D.ONE_WAY);
    }

    /** Reports it if only a guess makes a tile with no shapes collide. */
    void reportGuessedShape(String entity, Report report) {
        if (collides == null && asksForShape()) {
            String cause =
                    bodyType != null ? "body_type" : collider.get(Collider.IS_TRIGGER) ? "is_trigger" : "one_way";
            report.assumed(
                    entity,
                    "A tile with no shapes collides as a whole, going by its " + cause
                            + ". A \"collides\" property decides.");
        }
    }

    boolean forbidsShape() {
        return Boolean.FALSE.equals(collides);
    }

    /** The fields of the body and the collider that differ from those of other traits, by key. */
    Map<String, Object> beyond(Traits base) {
        Map<String, Object> own = fields();
        own.entrySet().removeAll(base.fields().entrySet());
        return own;
    }

    private Map<String, Object> fields() {
        Map<String, Object> fields = new TreeMap<>();
        embody(Entity.of("", collider))
                .components()
                .forEach(component ->
                        component.encode().forEach((key, value) -> fields.put(key, Objects.requireNonNull(value))));
        return fields;
    }

    /** Gives a shape the material and filter. */
    Component dress(Component shape) {
        Component dressed = shape;
        for (Field<?> field : collider.type().fields()) {
            if (collider.isSet(field)) {
                dressed = dressed.withPlain(field, collider.plain(field));
            }
        }
        return dressed;
    }

    /** Adds the rigidbody, if one is asked for. */
    Entity embody(Entity entity) {
        if (bodyType == null && !body.isSet(Rigidbody.COLLISION_GROUP)) {
            return entity;
        }
        return entity.plus(body.with(Rigidbody2D.BODY_TYPE, bodyType)
                .with(Rigidbody2D.AUTO_MASS, body.isSet(Rigidbody.MASS) ? Boolean.FALSE : null));
    }
}
