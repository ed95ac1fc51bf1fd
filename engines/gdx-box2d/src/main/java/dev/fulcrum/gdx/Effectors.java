package dev.fulcrum.gdx;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.List;

/** Constant forces, wind, attraction, water and bumpers. */
final class Effectors {
    /** Metres a second at which a body still yields to a force, and so must not sleep. */
    static final float CREEP = 0.002f;

    private static final double GUST_SECONDS = 0.25;
    /** The most that a target velocity accelerates a body that is near it, in m/s², and the rate for one that is not. */
    private static final float TARGET_ACCELERATION = 25;

    private static final float TARGET_RATE = 8;
    /** Metres: nearer than this, a point effector pulls no harder. */
    private static final float CORE = 0.05f;

    private static final long GOLDEN = 0x9e3779b97f4a7c15L;

    private final Roster roster;
    private final List<JsonValue> effectors = new ArrayList<>();
    private final Portals portals;
    private final float seconds;
    /** Seconds ahead at which a force that depends on position is measured, so that orbits keep their energy. */
    private final float lead;

    private final long seed;

    Effectors(Roster roster, JsonValue defs, float seconds, int subSteps, long seed) {
        this.roster = roster;
        this.seconds = seconds;
        this.seed = seed;
        lead = seconds * (1 - 1f / subSteps) / 2;
        portals = new Portals(roster);
        for (JsonValue def : defs) {
            if (def.getBoolean("active")) {
                (Data.is(def, "type", "portal") ? portals.defs : effectors).add(def);
            }
        }
    }

    void beforeStep(int steps) {
        portals.beforeStep();
        for (JsonValue effector : effectors) {
            Body frame = roster.frame(effector);
            Actor carrier = roster.live(effector.getString("body"));
            if (frame == null || Data.is(effector, "type", "bumper")) {
                continue;
            }
            if (Data.is(effector, "type", "constant_force")) {
                if (carrier != null && carrier.dynamic) {
                    Vector2 force = Data.vector(effector, "force")
                            .add(frame.getWorldVector(Data.vector(effector, "relative_force")));
                    push(carrier, force, Data.number(effector, "torque"));
                }
                continue;
            }
            boolean stirs = !frame.getLinearVelocity().isZero() || frame.getAngularVelocity() != 0;
            for (Actor actor :
                    effector.getBoolean("everywhere", false) ? roster.actors.values() : roster.visitors(effector)) {
                if (actor != carrier && actor.dynamic && actor.isLive()) {
                    if (stirs) {
                        actor.wake();
                    }
                    if (Data.is(effector, "type", "area")) {
                        blow(effector, actor, steps);
                    } else if (Data.is(effector, "type", "point")) {
                        pull(effector, frame, actor);
                    } else if (carrier != null && actor.body.isAwake()) {
                        Buoyancy.apply(effector, carrier, actor, seconds, lead);
                    }
                }
            }
        }
    }

    /** Kicks away the bodies that the step pressed against a bumper, or left in its trigger. */
    void afterStep() {
        portals.afterStep();
        for (JsonValue bumper : effectors) {
            Actor carrier = Data.is(bumper, "type", "bumper") ? roster.live(bumper.getString("body")) : null;
            if (carrier != null && Data.number(bumper, "speed") > 0) {
                for (Touch touch : carrier.touches) {
                    Actor other = touch.other(carrier).actor;
                    if (touch.impulse > 0
                            && other.dynamic
                            && Data.is(bumper, "entity", touch.own(carrier).collider.entity.id)) {
                        kick(bumper, carrier.body, other, touch.towards(other));
                    }
                }
                for (Actor actor : roster.visitors(bumper)) {
                    kick(
                            bumper,
                            carrier.body,
                            actor,
                            actor.centre().sub(carrier.body.getWorldPoint(Data.vector(bumper, "position"))));
                }
            }
        }
    }

    private static void kick(JsonValue bumper, Body frame, Actor actor, Vector2 outwards) {
        JsonValue direction = Data.find(bumper, "direction");
        Vector2 away = direction == null
                ? outwards.nor()
                : frame.getWorldVector(Data.vector(direction)).cpy();
        float lack = Data.number(bumper, "speed")
                - actor.velocity()
                        .sub(frame.getLinearVelocityFromWorldPoint(actor.centre()))
                        .dot(away);
        if (lack > 0) {
            actor.body.setLinearVelocity(actor.velocity().mulAdd(away, lack));
        }
    }

    private void blow(JsonValue area, Actor actor, int steps) {
        actor.setVelocity(
                actor.velocity().scl((float) Math.exp(-Data.number(area, "drag") * seconds)),
                actor.body.getAngularVelocity() * (float) Math.exp(-Data.number(area, "angular_drag") * seconds));
        Vector2 direction = Data.vector(area, "direction");
        float force = Data.number(area, "force_magnitude");
        if (Data.is(area, "mode", "target_velocity")) {
            float lack = force - actor.velocity().dot(direction);
            float most = Math.max(TARGET_ACCELERATION, TARGET_RATE * Math.abs(lack));
            force = actor.body.getMass()
                    * (MathUtils.clamp(lack / seconds, -most, most)
                            - actor.gravity().dot(direction));
        }
        double time = steps * (double) seconds / GUST_SECONDS;
        long state = (seed << 32) + Data.text(area, "entity").hashCode() * GOLDEN + (long) time;
        double gust = noise(state) * (1 - time % 1) + noise(state + 1) * (time % 1);
        push(actor, direction.scl(force + Data.number(area, "force_variation") * (float) gust), 0);
    }

    /** From -1 to 1, by Steele, Lea and Flood's SplitMix64: the editor's gusts, for the same seed, id and time. */
    private static double noise(long state) {
        long bits = state + GOLDEN;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return (double) ((bits ^ (bits >>> 31)) >> 11) * 0x1p-52;
    }

    private void pull(JsonValue point, Body frame, Actor actor) {
        Vector2 toCentre = frame.getWorldPoint(Data.vector(point, "position"))
                .cpy()
                .sub(actor.centre())
                .mulAdd(actor.velocity(), -lead);
        float distance = Math.max(CORE, toCentre.len());
        float divisor = Data.is(point, "falloff", "constant")
                ? 1
                : Data.is(point, "falloff", "linear") ? distance : distance * distance;
        push(actor, toCentre.scl(Data.number(point, "force_magnitude") / divisor / distance), 0);
    }

    /** A body must not doze off under a gentle force, unless something holds it against that force. */
    private static void push(Actor actor, Vector2 force, float torque) {
        Body body = actor.body;
        boolean held = body.getJointList().size > 0;
        for (Touch touch : actor.touches) {
            held |= touch.holds;
        }
        float size = force.len() + Math.abs(torque);
        if (size > 1e-6f * body.getMass()
                && (!held || actor.velocity().dot(force) + body.getAngularVelocity() * torque > CREEP * size)) {
            actor.wake();
        }
        body.applyForceToCenter(force, false);
        body.applyTorque(torque, false);
    }
}
