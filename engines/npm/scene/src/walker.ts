import type { Context } from "./context.js";
import type { Character, Collider2D, Vec2 } from "./generated/baked.js";
import { type Ground, GroundSensor, SLOP } from "./ground.js";
import type { BodyHandle, Meeting } from "./physics2d.js";
import * as v from "./v2.js";

/** The top speed is gained this many times a second. */
const GROUND_RATE = 8;
const AIR_RATE = 6.5;
/** A slow walker still brakes at this many m/s². */
const LEAST_TRACTION = 20;
/** Metres under the feet within which it stands. */
const FEET_GAP = 0.015;
/** Metres a second away from the ground at which it no longer sticks, and at which it is in the air. */
const LEAVING_SPEED = 0.01;
const AIRBORNE_SPEED = 0.5;
/** A normal with less Y than this is a wall's. */
const WALL_SINE = 0.02;

/** What a game drives a character with. */
export interface Controller {
  /** From -1 for left to 1 for right. It holds until the next call. */
  walk(value: number): void;
  /** Jumps in the next step, if there is ground. */
  jump(): void;
  readonly grounded: boolean;
}

/** One character. It supplies its own traction, so its body must have no friction but with what it `grips`. */
export class Walker implements Controller {
  grounded = false;
  /** Floors that are not ground, and what rests on its head. */
  readonly grips = new Set<Collider2D>();
  private input = 0;
  private jumping = false;
  /** What it stood on as the last step began. */
  private footing: Ground | undefined;
  /** The share of its sideways velocity that comes from walking; in the air the rest is left alone. */
  private stride = 0;

  constructor(
    private readonly context: Context,
    private readonly def: Character,
  ) {}

  walk(value: number): void {
    this.input = v.clamp(value || 0, -1, 1);
  }

  jump(): void {
    this.jumping = true;
  }

  beforeStep(): void {
    const { context, def, jumping } = this;
    this.jumping = false;
    const body = context.dynamic(def.entity);
    if (this.input !== 0 || jumping) {
      body?.wake();
    }
    if (!body?.isAwake()) {
      return;
    }
    const sensor = new GroundSensor(context, def, body);
    const ground = this.findGround(sensor, body);
    const sticks = ground !== undefined && this.sticks(sensor, body, ground);
    let footing = sticks || (ground && ground.gap < FEET_GAP) ? ground : undefined;
    let velocity = body.velocity();
    let wanted = this.input * def.move_speed;
    this.grips.clear();
    for (const meeting of context.physics.meetings(def.entity)) {
      const { normal, theirs } = meeting;
      const dynamic = theirs.body.type === "dynamic";
      const floor = sensor.isWalkable(normal);
      if (floor ? !sensor.isGroundLayer(theirs) : dynamic && sensor.isWalkable(v.scale(normal, -1))) {
        this.grips.add(theirs.collider);
      } else if (!floor && !dynamic && normal[1] > WALL_SINE) {
        wanted = wanted * normal[0] < 0 ? 0 : wanted;
        velocity = this.withoutClimb(velocity, meeting);
      }
    }
    velocity = footing ? this.onGround(velocity, wanted, footing, sticks) : this.inAir(velocity, wanted);
    let gravity = context.gravityOn(body);
    if (ground && jumping) {
      velocity = [velocity[0], Math.max(0, ground.velocity[1]) + def.jump_force];
      footing = undefined;
    } else if (footing) {
      gravity = v.scale(footing.normal, v.dot(gravity, footing.normal));
      if (sticks) {
        [velocity, footing] = this.follow(sensor, body, velocity, footing);
      }
    }
    this.footing = footing;
    body.setVelocity(velocity, body.spin());
    body.push(v.scale(v.addScaled(gravity, context.gravity, -body.def.gravity_scale), body.def.mass), 0);
  }

  afterStep(): void {
    const body = this.context.dynamic(this.def.entity);
    if (!body || body.isAwake()) {
      this.grounded = !!body && !!this.findGround(new GroundSensor(this.context, this.def, body), body);
    }
  }

  private findGround(sensor: GroundSensor, body: BodyHandle): Ground | undefined {
    const ground = sensor.find(this.reach(sensor, body));
    const near = ground && ground.gap <= Math.max(FEET_GAP, this.def.ground_check_distance);
    return ground && ((near && rise(body, ground) < AIRBORNE_SPEED) || this.sticks(sensor, body, ground))
      ? ground
      : undefined;
  }

  private reach(sensor: GroundSensor, body: BodyHandle): number {
    const drop = this.footing ? sensor.dropOver(v.length(body.velocity()) * this.context.seconds) : 0;
    return Math.max(FEET_GAP, this.def.ground_check_distance) + drop;
  }

  /** Ground that turns or drops away is followed; a body that something has lifted off it is let go. */
  private sticks(sensor: GroundSensor, body: BodyHandle, ground: Ground): boolean {
    return (
      this.footing !== undefined &&
      this.def.stick_to_ground &&
      Math.min(rise(body, this.footing), rise(body, ground)) < LEAVING_SPEED &&
      sensor.continuesBelow(this.reach(sensor, body))
    );
  }

  private onGround(velocity: Vec2, wanted: number, ground: Ground, sticks: boolean): Vec2 {
    const top = this.def.move_speed;
    const from = (sticks ? this.footing : undefined) ?? ground;
    const relative = v.sub(velocity, from.velocity);
    const along = this.approach(v.cross(relative, from.normal), wanted, Math.max(LEAST_TRACTION, GROUND_RATE * top));
    this.stride = v.clamp(along * ground.normal[1], -top, top);
    const walking = v.addScaled(ground.velocity, v.right(ground.normal), along);
    return v.addScaled(walking, ground.normal, sticks ? 0 : v.dot(relative, ground.normal));
  }

  private inAir(velocity: Vec2, wanted: number): Vec2 {
    // A wall may have taken some of the stride.
    const kept = v.clamp(velocity[0], Math.min(0, this.stride), Math.max(0, this.stride));
    this.stride = this.approach(kept, wanted, AIR_RATE * this.def.move_speed);
    return v.add(velocity, [this.stride - kept, 0]);
  }

  /** Takes back the speed up a steep slope that walking into it gave. */
  private withoutClimb(velocity: Vec2, { normal, presses }: Meeting): Vec2 {
    const { stride } = this;
    if (stride * normal[0] >= 0) {
      return velocity;
    }
    const uphill = v.scale(v.right(normal), Math.sign(stride));
    this.stride = 0;
    return presses
      ? v.addScaled(velocity, uphill, -Math.min(stride * uphill[0], Math.max(0, v.dot(velocity, uphill))))
      : v.sub(velocity, [stride, 0]);
  }

  /** Steps down to ground that fell away. Where it turns upward within this step, heads for the place on it. */
  private follow(sensor: GroundSensor, body: BodyHandle, velocity: Vec2, ground: Ground): [Vec2, Ground] {
    const { seconds } = this.context;
    const down: Vec2 = [0, ground.gap >= FEET_GAP ? -ground.gap : 0];
    if (down[1] !== 0) {
      // Closing the gap by velocity would be an impact.
      body.setTransform(v.compose({ ...v.IDENTITY, position: down }, body.transform()));
    }
    const travel = v.scale(v.sub(velocity, ground.velocity), seconds);
    const stride = Math.abs(travel[0]);
    const ahead = stride < SLOP ? undefined : sensor.sweep(v.add(travel, down), 2 * sensor.dropOver(stride), 0);
    if (!ahead || ahead.gap > -SLOP || v.cross(ahead.normal, ground.normal) * travel[0] >= 0) {
      return [velocity, ground];
    }
    const chord = v.normalize(v.sub(travel, [0, ahead.gap]));
    const normal = v.scale(v.left(chord), Math.sign(travel[0]));
    return [v.addScaled(ground.velocity, chord, v.length(travel) / seconds), { ...ground, normal }];
  }

  private approach(value: number, target: number, rate: number): number {
    const most = rate * this.context.seconds;
    return value + v.clamp(target - value, -most, most);
  }
}

function rise(body: BodyHandle, ground: Ground): number {
  return v.dot(v.sub(body.velocity(), ground.velocity), ground.normal);
}
