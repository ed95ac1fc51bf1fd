package dev.fulcrum.gdx;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.utils.JsonValue;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A character. It supplies its own traction, so its body has no friction with ground or walls. Up is +Y. */
final class Walker {
    /** Metres: by which it clears a step, past an edge at which its top is looked for, and that a step may be over its height. */
    private static final float CLEARANCE = 0.03f;

    private static final float PAST_THE_EDGE = 0.02f;
    private static final float SLOP = 0.005f;
    /** Metres under the feet within which it stands. */
    private static final float FEET_GAP = 0.015f;
    /** Metres a second away from the ground at which it is in the air. */
    private static final float AIRBORNE_SPEED = 0.5f;
    /** Metres above the feet from which ground is looked for. */
    private static final float LIFT = 0.05f;

    final float gravityScale;
    float input;
    final Leaps leaps;
    boolean grounded;

    private final Actor actor;
    private final Casts casts;
    private final Pairs pairs;
    private final float top;
    private final float stepHeight;
    /** m/s² with which it gains speed, in x, and brakes, in y. */
    private final Vector2 groundRates;

    private final Vector2 airRates;
    private final float leastUp;
    private final float checkDistance;
    private final boolean sticky;
    private final int groundBits;
    /** What it stood on as the last step began. */
    private @Nullable Hit footing;
    /** Its velocity then, so that a platform which turns round takes the character with it. */
    private final Vector2 carried = new Vector2();
    /** The share of its sideways velocity that comes from walking; in the air the rest is left alone. */
    private float stride;
    /** Metres that it has been lifted for this step, to get over a stair. */
    private float lift;

    Walker(Actor actor, JsonValue def, Casts casts, Pairs pairs) {
        this.actor = actor;
        this.casts = casts;
        this.pairs = pairs;
        gravityScale = Data.number(def, "gravity_scale");
        top = Data.amount(def, "move_speed");
        leaps = new Leaps(def);
        stepHeight = Data.amount(def, "step_height");
        groundRates = new Vector2(Data.amount(def, "acceleration"), Data.amount(def, "deceleration"));
        airRates = new Vector2(Data.amount(def, "air_acceleration"), Data.amount(def, "air_deceleration"));
        leastUp = (float) Math.max(1e-3, Math.cos(Data.number(def, "max_slope_angle") * Data.DEGREE + 1e-3));
        checkDistance = Math.max(FEET_GAP, Data.number(def, "ground_check_distance"));
        sticky = def.getBoolean("stick_to_ground");
        groundBits = (int) def.getLong("ground_bits");
    }

    /** A character grips only floors that are not ground, and what rests on its head. */
    static boolean slips(Touch touch, Actor actor) {
        Walker walker = actor.walker;
        if (walker == null) {
            return false;
        }
        float up = touch.towards(actor).y;
        Part other = touch.other(actor);
        return up >= walker.leastUp ? walker.isGround(other) : !(other.actor.dynamic && -up >= walker.leastUp);
    }

    void beforeStep(float seconds) {

        Body body = actor.body;
        if (input != 0 || leaps.isWanted(seconds)) {
            actor.wake();
        }
        if (!body.isAwake()) {
            return;
        }
        Hit ground = findGround(seconds);
        boolean sticks = ground != null && sticks(ground);
        Vector2 velocity = actor.velocity();
        Vector2 gravity = actor.gravity();
        float wanted = input * top;
        for (Touch touch : actor.touches) {
            Vector2 normal = touch.towards(actor);
            boolean steep = touch.holds
                    && !touch.other(actor).actor.dynamic
                    && normal.y > 0.02f
                    && normal.y < leastUp
                    && (ground == null || topOf(touch.point, normal, ground) == null);
            if (steep && wanted * normal.x < 0) {
                wanted = 0;
            }
            if (steep && stride * normal.x < 0) {
                stride = 0;
                velocity.set(0, Math.min(0, velocity.y));
            }
        }
        if (ground != null && (sticks || ground.distance < FEET_GAP)) {
            Vector2 from = (sticks && footing != null ? footing : ground).normal;
            Vector2 relative = velocity.cpy().sub(sticks ? carried : velocityOf(ground));
            carried.set(velocityOf(ground));
            float along = approach(relative.crs(from), wanted, groundRates, seconds);
            along = isWedged(along, ground) ? 0 : along;
            stride = MathUtils.clamp(along * ground.normal.y, -top, top);
            velocity = velocityOf(ground)
                    .mulAdd(ground.normal.cpy().rotate90(-1), along)
                    .mulAdd(ground.normal, sticks ? 0 : relative.dot(ground.normal));
            footing = ground;
        } else {
            float kept = MathUtils.clamp(velocity.x, Math.min(0, stride), Math.max(0, stride));
            stride = approach(kept, wanted, airRates, seconds);
            velocity.x += stride - kept;
            footing = null;
        }
        if (leaps.act(velocity, ground == null ? null : velocityOf(ground), seconds) || footing == null) {
            footing = null;
            leaps.fall(velocity, gravity, seconds);
        } else {
            if (footing.distance >= FEET_GAP) {
                raise(-footing.distance); // closing the gap by velocity would be an impact
            }
            boolean onEdge = footing.edge;
            climb(velocity.cpy().sub(velocityOf(footing)).scl(seconds), footing);
            gravity = footing.normal.cpy().scl(onEdge || lift > 0 ? 0 : gravity.dot(footing.normal));
        }
        body.setLinearVelocity(velocity);
        gravity.mulAdd(body.getWorld().getGravity(), -body.getGravityScale());
        body.applyForceToCenter(gravity.scl(body.getMass()), false);
    }

    void afterStep(float seconds) {
        if (lift > 0) {
            Hit under = sweep(Vector2.Zero, 0, lift + (sticky ? stepHeight : 0), footing);
            raise(-Math.max(0, under == null ? lift : under.distance));
            lift = 0;
        }
        if (actor.body.isAwake()) {
            grounded = findGround(seconds) != null;
        }
    }

    private boolean isGround(Part part) {
        return groundBits == -1 || (part.collider.category & groundBits) != 0;
    }

    /** Ground that turns or drops away is followed; a body that something has lifted off it is let go. */
    private boolean sticks(Hit ground) {
        return sticky
                && footing != null
                && footing.collider.actor.exists()
                && Math.min(actor.velocity().sub(carried).dot(footing.normal), rise(ground)) < 0.01f;
    }

    /** The nearest place to stand, by a contact or straight down; its distance is the gap under the feet. */
    private @Nullable Hit findGround(float seconds) {

        float reach = checkDistance + (footing == null ? 0 : actor.velocity().len() * seconds * slope());
        Hit best = sweep(Vector2.Zero, 0, footing == null ? reach : Math.max(reach, stepHeight + SLOP), footing);
        for (Touch touch : actor.touches) {
            boolean stands = touch.holds && touch.towards(actor).y >= leastUp && isGround(touch.other(actor));
            if (stands && (best == null || best.distance > FEET_GAP)) {
                best = new Hit(touch.other(actor).collider, 0, touch.point.cpy(), touch.towards(actor));
            }
        }
        return best != null && ((best.distance <= checkDistance && rise(best) < AIRBORNE_SPEED) || sticks(best))
                ? best
                : null;
    }

    /** A wall or a ceiling that is not square to the ground would turn walking into a lift, or into a wedge. */
    private boolean isWedged(float along, Hit ground) {
        for (Touch touch : actor.touches) {
            Vector2 normal = touch.towards(actor);
            if (touch.holds
                    && !touch.other(actor).actor.dynamic
                    && normal.y < leastUp
                    && Math.abs(normal.dot(ground.normal)) > 0.02f
                    && Math.signum(along) * normal.crs(ground.normal) < -0.02f
                    && topOf(touch.point, normal, ground) == null) {
                return true;
            }
        }
        return false;
    }

    /** What its colliders would stand on if they were shifted; its distance is the gap. Steps are measured from {@code base}. */
    private @Nullable Hit sweep(Vector2 shift, float above, float below, @Nullable Hit base) {
        Hit best = null;
        for (Part foot : actor.parts) {
            for (Vector2 corner : isSolid(foot) ? foot.inWorld() : Collections.<Vector2>emptyList()) {
                Hit hit = casts.first(
                        corner.add(shift).add(0, LIFT + above),
                        foot.radius,
                        new Vector2(0, -1),
                        LIFT + above + below,
                        part -> carries(foot, part));
                if (hit != null && (best == null || hit.distance - LIFT - above < best.distance)) {
                    float gap = hit.distance - LIFT - above;
                    Hit step = base == null || hit.normal.y > 0.99f ? null : topOf(hit.point, hit.normal, base);
                    best = step != null && step.normal.dot(hit.normal) < 0.99f
                            ? new Hit(step.collider, gap, step.point, step.normal).asEdge()
                            : hit.normal.y >= leastUp ? new Hit(hit.collider, gap, hit.point, hit.normal) : best;
                }
            }
        }
        return best;
    }

    /** The top of the step whose edge is at a point, if it can be climbed from some ground. */
    private @Nullable Hit topOf(Vector2 point, Vector2 normal, Hit base) {
        float highest = base.point.y + stepHeight + 3 * SLOP;
        Vector2 from = new Vector2(point.x - Math.signum(normal.x) * PAST_THE_EDGE, highest + SLOP);
        for (Part foot : stepHeight > 0 && point.y <= highest ? actor.parts : Collections.<Part>emptyList()) {
            Hit step = isSolid(foot)
                    ? casts.first(
                            from,
                            0,
                            new Vector2(0, -1),
                            from.y - point.y + 2 * PAST_THE_EDGE,
                            part -> carries(foot, part))
                    : null;
            if (step != null && step.normal.y >= leastUp && isFirm(step)) {
                return step;
            }
        }
        return null;
    }

    /** Lifts the body if it is on a step's edge or comes to a step. It is set down once Box2D has moved it. */
    private void climb(Vector2 travel, Hit ground) {
        if (stepHeight == 0 || Math.abs(travel.x) < 1e-5f) {
            return;
        }
        // Box2D keeps shapes a skin apart, which would hide a step from a slow walker.
        Hit ahead = sweep(travel.add(Math.signum(travel.x) * PAST_THE_EDGE, 0), stepHeight, 0, ground);
        boolean steps = ahead != null
                && ahead.point.y <= ground.point.y + stepHeight + 3 * SLOP
                && isFirm(ahead)
                && (ahead.edge
                        || -ahead.distance
                                > SLOP
                                        + (ahead.normal.crs(ground.normal) * travel.x < -1e-4f
                                                ? Math.abs(travel.x) * slope()
                                                : 0));
        if (steps || ground.edge) {
            float height = CLEARANCE + (ahead != null && steps ? Math.max(0, -ahead.distance) : 0);
            lift = hasHeadroom(height) ? height : 0;
            footing = ahead != null && steps ? new Hit(ground.collider, 0, ahead.point, ground.normal) : ground;
            raise(lift);
        }
    }

    private boolean hasHeadroom(float height) {
        for (Part head : actor.parts) {
            for (Vector2 corner : isSolid(head) ? head.inWorld() : Collections.<Vector2>emptyList()) {
                Hit hit = casts.first(
                        corner,
                        head.radius,
                        Vector2.Y,
                        height,
                        part -> part.collider.oneWay == null && !part.actor.dynamic && carries(head, part));
                if (hit != null && hit.normal.y < -0.02f) {
                    return false;
                }
            }
        }
        return true;
    }

    private void raise(float metres) {
        actor.body.setTransform(actor.body.getPosition().x, actor.body.getPosition().y + metres, actor.body.getAngle());
    }

    private boolean isSolid(Part own) {
        return !own.collider.trigger && !own.cap && pairs.part(own.fixture) != null;
    }

    /** Something light and loose is pushed, not climbed. */
    private boolean isFirm(Hit ground) {
        Actor other = ground.collider.actor;
        return !other.dynamic || other.body.getMass() >= actor.body.getMass() || !other.ties.isEmpty();
    }

    /** Rise over run, at its steepest. */
    private float slope() {
        return Math.min(3, (float) Math.sqrt(1 - leastUp * leastUp) / leastUp);
    }

    private boolean carries(Part foot, Part part) {
        for (Touch touch : actor.touches) {
            if (touch.other(actor).collider == part.collider && (touch.buried || touch.dropping)) {
                return false;
            }
        }
        for (Tie tie : actor.ties) {
            if ((tie.actorA == part.actor || tie.actorB == part.actor)
                    && !tie.joint().getCollideConnected()) {
                return false;
            }
        }
        return part.actor != actor
                && isGround(part)
                && part.collider.faces(Vector2.Y)
                && !pairs.senses(foot.collider, part.collider)
                && pairs.shouldCollide(foot.fixture, part.fixture);
    }

    /** Of the surface, a conveyor's included. */
    private static Vector2 velocityOf(Hit ground) {
        Vector2 belt = ground.collider.beltVelocity();
        return belt.mulAdd(ground.normal, -belt.dot(ground.normal))
                .add(ground.collider.actor.body.getLinearVelocityFromWorldPoint(ground.point));
    }

    private float rise(Hit ground) {
        return actor.velocity().sub(velocityOf(ground)).dot(ground.normal);
    }

    /** Turning round takes the stronger of the two rates. */
    private static float approach(float value, float target, Vector2 rates, float seconds) {
        float most = seconds
                * (target * value < 0 ? Math.max(rates.x, rates.y) : target * (target - value) > 0 ? rates.x : rates.y);
        return value + MathUtils.clamp(target - value, -most, most);
    }
}
