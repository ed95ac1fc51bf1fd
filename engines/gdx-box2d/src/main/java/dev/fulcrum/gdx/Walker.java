package dev.fulcrum.gdx;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.utils.JsonValue;
import org.jspecify.annotations.Nullable;

/** A character. It supplies its own traction, so its body has no friction with ground or walls. Up is +Y. */
final class Walker {
    /** The top speed is gained this many times a second. */
    private static final float GROUND_RATE = 8;

    private static final float AIR_RATE = 6.5f;
    /** A slow walker still brakes at this many m/s². */
    private static final float LEAST_TRACTION = 20;
    /** Metres under the feet within which it stands. */
    private static final float FEET_GAP = 0.015f;
    /** Metres a second away from the ground at which it is in the air. */
    private static final float AIRBORNE_SPEED = 0.5f;
    /** Metres above the feet from which ground is looked for. */
    private static final float LIFT = 0.05f;

    final float gravityScale;
    float input;
    boolean jumping;
    boolean grounded;

    private final Actor actor;
    private final Casts casts;
    private final Pairs pairs;
    private final float top;
    private final float jumpSpeed;
    private final float leastUp;
    private final float checkDistance;
    private final boolean sticky;
    private final int groundBits;
    /** What it stood on as the last step began. */
    private @Nullable Hit footing;
    /** The share of its sideways velocity that comes from walking; in the air the rest is left alone. */
    private float stride;

    Walker(Actor actor, JsonValue def, Casts casts, Pairs pairs) {
        this.actor = actor;
        this.casts = casts;
        this.pairs = pairs;
        gravityScale = Data.number(def, "gravity_scale");
        top = Data.amount(def, "move_speed");
        jumpSpeed = Data.number(def, "jump_force");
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
        boolean jumps = jumping;
        jumping = false;
        Body body = actor.body;
        if (input != 0 || jumps) {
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
            boolean steep = touch.holds && !touch.other(actor).actor.dynamic && normal.y > 0.02f && normal.y < leastUp;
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
            Vector2 relative = velocity.cpy().sub(velocityOf(ground));
            float along = approach(relative.crs(from), wanted, Math.max(LEAST_TRACTION, GROUND_RATE * top) * seconds);
            stride = MathUtils.clamp(along * ground.normal.y, -top, top);
            velocity = velocityOf(ground)
                    .mulAdd(ground.normal.cpy().rotate90(-1), along)
                    .mulAdd(ground.normal, sticks ? 0 : relative.dot(ground.normal));
            footing = ground;
        } else {
            float kept = MathUtils.clamp(velocity.x, Math.min(0, stride), Math.max(0, stride));
            stride = approach(kept, wanted, AIR_RATE * top * seconds);
            velocity.x += stride - kept;
            footing = null;
        }
        if (ground != null && jumps) {
            velocity.y = Math.max(0, velocityOf(ground).y) + jumpSpeed;
            footing = null;
        } else if (footing != null) {
            gravity = footing.normal.cpy().scl(gravity.dot(footing.normal));
            if (footing.distance >= FEET_GAP) {
                // Closing the gap by velocity would be an impact.
                body.setTransform(body.getPosition().x, body.getPosition().y - footing.distance, body.getAngle());
            }
        }
        body.setLinearVelocity(velocity);
        gravity.mulAdd(body.getWorld().getGravity(), -body.getGravityScale());
        body.applyForceToCenter(gravity.scl(body.getMass()), false);
    }

    void afterStep(float seconds) {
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
                && Math.min(rise(footing), rise(ground)) < 0.01f;
    }

    /** The nearest place to stand, by a contact or straight down; its distance is the gap under the feet. */
    private @Nullable Hit findGround(float seconds) {
        float slope = Math.min(3, (float) Math.sqrt(1 - leastUp * leastUp) / leastUp);
        float reach = checkDistance + (footing == null ? 0 : actor.velocity().len() * seconds * slope);
        Hit best = null;
        for (Part foot : actor.parts) {
            if (!foot.collider.trigger && !foot.cap && pairs.part(foot.fixture) != null) {
                for (Vector2 corner : foot.inWorld()) {
                    Hit hit = casts.first(
                            corner.add(0, LIFT),
                            foot.radius,
                            new Vector2(0, -1),
                            LIFT + reach,
                            part -> carries(foot, part));
                    if (hit != null
                            && hit.normal.y >= leastUp
                            && (best == null || hit.distance - LIFT < best.distance)) {
                        best = new Hit(hit.collider, hit.distance - LIFT, hit.point, hit.normal);
                    }
                }
            }
        }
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

    private static float approach(float value, float target, float most) {
        return value + MathUtils.clamp(target - value, -most, most);
    }
}
