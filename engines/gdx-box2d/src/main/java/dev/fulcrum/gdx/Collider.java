package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.utils.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One collider component: its material, and what decides whom it meets. */
final class Collider {
    /** Where two sides differ, the earlier counts. */
    private enum Combine {
        AVERAGE,
        MINIMUM,
        MAXIMUM,
        MULTIPLY,
        DEFAULT;

        float of(Combine other, float a, float b, float usual) {
            Combine mode = compareTo(other) <= 0 ? this : other;
            if (mode == MINIMUM || mode == MAXIMUM) {
                return mode == MINIMUM ? Math.min(a, b) : Math.max(a, b);
            }
            return mode == AVERAGE ? (a + b) / 2 : mode == MULTIPLY ? a * b : usual;
        }
    }

    final Actor actor;
    final Entity entity;
    final JsonValue def;
    final JsonValue filter;
    final boolean trigger;
    final int category;
    final int mask;
    final int collisionGroup;
    /** In the body's frame, as the next is. */
    final @Nullable Vector2 oneWay;
    /** A contact holds if its normal's cosine with the one-way direction is above this. */
    final float oneWayCosine;

    Vector2 belt = new Vector2();
    String surface = "";
    float rollingResistance;
    float friction;
    float restitution;
    private Combine frictionCombine = Combine.DEFAULT;
    private Combine restitutionCombine = Combine.DEFAULT;

    Collider(Actor actor, Entity entity, JsonValue def) {
        this.actor = actor;
        this.entity = entity;
        this.def = def;
        filter = Data.get(def, "filter");
        trigger = def.getBoolean("is_trigger");
        category = (int) filter.getLong("category_bits");
        mask = (int) filter.getLong("mask_bits");
        collisionGroup = filter.getInt("collision_group");
        JsonValue side = Data.find(def, "one_way");
        oneWay = side == null ? null : Data.vector(side, "direction");
        // A normal on the arc's very edge, as from the side, is outside it.
        oneWayCosine =
                side == null ? 0 : (float) Math.cos(Math.max(0, Data.amount(side, "arc") * Data.DEGREE / 2 - 1e-3));
        readMaterial(def);
    }

    void readMaterial(JsonValue from) {
        JsonValue material = Data.get(from, "material");
        belt = Data.vector(from, "surface_velocity");
        surface = Data.text(material, "surface");
        friction = Data.amount(material, "friction");
        restitution = Data.amount(material, "restitution");
        rollingResistance = Data.amount(material, "rolling_resistance");
        frictionCombine =
                Combine.valueOf(Data.text(material, "friction_combine").toUpperCase(Locale.ROOT));
        restitutionCombine =
                Combine.valueOf(Data.text(material, "restitution_combine").toUpperCase(Locale.ROOT));
    }

    /** Gives a contact its friction and restitution, from its fixtures' own. A null side is a fixture of the game's. */
    static void mix(Contact contact, @Nullable Collider a, @Nullable Collider b) {
        float first = contact.getFixtureA().getFriction();
        float second = contact.getFixtureB().getFriction();
        contact.setFriction((a == null ? Combine.DEFAULT : a.frictionCombine)
                .of(b == null ? Combine.DEFAULT : b.frictionCombine, first, second, (float) Math.sqrt(first * second)));
        first = contact.getFixtureA().getRestitution();
        second = contact.getFixtureB().getRestitution();
        contact.setRestitution((a == null ? Combine.DEFAULT : a.restitutionCombine)
                .of(b == null ? Combine.DEFAULT : b.restitutionCombine, first, second, Math.max(first, second)));
    }

    /** In world axes. */
    Vector2 beltVelocity() {
        return actor.body.getWorldVector(belt).cpy();
    }

    /** Whether it would stop what comes against a normal out of it. */
    boolean faces(Vector2 outwards) {
        return oneWay == null || actor.body.getWorldVector(oneWay).dot(outwards) > oneWayCosine;
    }
}
