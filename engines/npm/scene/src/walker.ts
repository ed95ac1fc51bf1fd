import type { Character, Vec3 } from "./generated/baked.js";
import { type Footing, type Ground, GroundSensor, level, SLOP, type Surface, UP } from "./ground.js";
import { Jumps } from "./jumps.js";
import { pairFriction } from "./materials.js";
import type { Side } from "./pairs.js";
import * as v from "./v3.js";

/** Metres under the feet within which it stands. */
const FEET_GAP = 0.015;
/** Metres a second away from the ground at which it no longer sticks, and at which it is in the air. */
const LEAVING_SPEED = 0.01;
const AIRBORNE_SPEED = 0.5;
/** A normal with less Y than this is a wall's. */
const WALL_SINE = 0.02;
/** Metres by which it clears a step, so that the engine finds no contact with it. */
const CLEARANCE = 0.03;

/** What a game drives a character with. */
export interface Controller {
  /** Along X, and in 3D along Z; a length of 1 is its top speed. It holds until the next call. */
  walk(x: number, z?: number): void;
  /** Jumps as soon as it may, within its buffer time. With `false`, lets go of the jump, which `jump_cut` shortens. */
  jump(held?: boolean): void;
  readonly grounded: boolean;
}

/** A character's dynamic body, in either dimension. */
export interface WalkingBody extends Footing {
  readonly flat: boolean;
  readonly mass: number;
  /** What the engine gives it. */
  gravity(): Vec3;
  velocity(): Vec3;
  isAwake(): boolean;
  wake(): void;
  /** Moves it up, or down, at once. */
  raise(metres: number): void;
  /** Sets its velocity, and adds a force for the next step. */
  drive(velocity: Vec3, force?: Vec3): void;
}

/** A pair's friction. A character has none against ground and walls. */
export function walkersFriction(walkers: ReadonlyMap<string, Walker>, a: Side, b: Side): number {
  const slips = (mine: Side, theirs: Side) => walkers.get(mine.body.id)?.grips.has(theirs.collider) === false;
  return slips(a, b) || slips(b, a) ? 0 : pairFriction(a.collider.material, b.collider.material);
}

/** One character. It supplies its own traction, so its body must have no friction but with what it `grips`. */
export class Walker implements Controller {
  grounded = false;
  /** Floors that are not ground, and what rests on its head. */
  readonly grips = new Set<Side["collider"]>();
  private readonly jumps: Jumps;
  private input = v.ZERO;
  /** What it stood on as the last step began. */
  private footing: Ground | undefined;
  /** The share of its level velocity that comes from walking; in the air the rest is left alone. */
  private stride = v.ZERO;
  /** Metres that it has been lifted for this step, to get over a stair. */
  private lift = 0;
  /** Its speed over the ground in this step; negative if it is not just walking. */
  private pace = -1;

  /** @param body undefined while it is gone, or not dynamic */
  constructor(
    private readonly def: Character,
    private readonly seconds: number,
    private readonly body: () => WalkingBody | undefined,
  ) {
    this.jumps = new Jumps(def, seconds);
  }

  walk(x: number, z = 0): void {
    const finite = (value: number) => Math.max(-1e9, Math.min(1e9, value || 0));
    this.input = v.capped([finite(x), 0, this.body()?.flat ? 0 : finite(z)], 1);
  }

  jump(held = true): void {
    this.jumps.press(held);
  }

  beforeStep(): void {
    const [body, { def }] = [this.body(), this];
    this.pace = -1;
    if (this.jumps.tick() || v.length(this.input) > 0) {
      body?.wake();
    }
    if (!body?.isAwake()) {
      return;
    }
    const sensor = this.sensor(body);
    const { ground, sticks } = this.findGround(sensor, body);
    let footing = sticks || (ground && ground.gap < FEET_GAP) ? ground : undefined;
    let velocity = body.velocity();
    let wanted = v.scale(this.input, def.move_speed);
    const walls: Vec3[] = [];
    sensor.base = footing ?? sensor.base;
    this.grips.clear();
    for (const meeting of body.meetings()) {
      const { normal, side } = meeting;
      const dynamic = side.body.type === "dynamic";
      const floor = sensor.isWalkable(normal);
      if (floor ? !sensor.isGroundLayer(side) : dynamic && sensor.isWalkable(v.scale(normal, -1))) {
        this.grips.add(side.collider);
      } else if (!floor && !dynamic && !(footing && sensor.topOf(meeting))) {
        walls.push(normal);
        if (normal[1] > WALL_SINE) {
          wanted = along(wanted, normal);
          velocity = this.withoutClimb(velocity, meeting);
        }
      }
    }
    velocity = footing ? this.onGround(velocity, wanted, footing, sticks, walls) : this.inAir(velocity, wanted);
    const { speed, jumps } = this.jumps.act(velocity[1], ground?.velocity[1]);
    velocity = [velocity[0], speed, velocity[2]];
    let gravity = v.scale(body.gravity(), def.gravity_scale);
    if (jumps || !footing) {
      footing = undefined;
      [velocity, gravity] = this.jumps.fall(velocity, gravity);
    } else {
      const { normal, edge } = footing;
      [velocity, footing] = this.follow(sensor, body, velocity, footing, sticks, walls);
      gravity = v.scale(normal, this.lift > 0 || edge ? 0 : v.dot(gravity, normal));
      this.pace = sticks ? v.length(v.sub(velocity, footing.velocity)) : -1;
    }
    this.footing = footing;
    body.drive(velocity, v.scale(v.sub(gravity, body.gravity()), body.mass));
  }

  afterStep(): void {
    const body = this.body();
    if (body && this.footing) {
      this.setDown(body, this.footing);
    }
    this.lift = 0;
    if (!body || body.isAwake()) {
      this.grounded = !!body && !!this.findGround(this.sensor(body), body).ground;
    }
  }

  private sensor(body: WalkingBody): GroundSensor {
    return new GroundSensor(body, this.def, body.mass, this.seconds, this.footing);
  }

  /** Ground that turns or drops away is followed; a body that something has lifted off it is let go. */
  private findGround(sensor: GroundSensor, body: WalkingBody): { ground?: Ground; sticks: boolean } {
    const { footing, def } = this;
    const reach = this.reach(sensor, body);
    const ground = sensor.find(reach);
    const sticks =
      !!ground &&
      !!footing &&
      def.stick_to_ground &&
      Math.min(rise(body, footing), rise(body, ground)) < LEAVING_SPEED &&
      sensor.continuesBelow(reach);
    const near = ground && ground.gap <= Math.max(FEET_GAP, def.ground_check_distance);
    return sticks || (near && rise(body, ground) < AIRBORNE_SPEED) ? { ground, sticks } : { sticks };
  }

  private reach(sensor: GroundSensor, body: WalkingBody): number {
    const least = Math.max(FEET_GAP, this.def.ground_check_distance);
    const drop = sensor.dropOver(v.length(body.velocity()) * this.seconds);
    return this.footing ? Math.max(least + drop, this.def.step_height + SLOP) : least;
  }

  private onGround(velocity: Vec3, wanted: Vec3, ground: Ground, sticks: boolean, walls: Vec3[]): Vec3 {
    const { def } = this;
    const from = (sticks ? this.footing : undefined) ?? ground;
    const relative = v.sub(velocity, from.velocity);
    const walk = laid(v.across(relative, from.normal), ground.normal);
    // A wall or a ceiling that is not square to the ground would turn walking into a lift, or into a wedge.
    const next = walls
      .filter((wall) => Math.abs(v.dot(wall, ground.normal)) > WALL_SINE)
      .map((wall) => v.across(wall, ground.normal))
      .filter((facing) => v.length(facing) > WALL_SINE)
      .reduce(without, this.approach(walk, laid(wanted, ground.normal), def.acceleration, def.deceleration));
    this.stride = v.capped(level(next), def.move_speed);
    const outwards = Math.max(ground.edge ? 0 : -Infinity, v.dot(relative, ground.normal));
    return v.add(v.add(ground.velocity, next), ground.normal, sticks ? 0 : outwards);
  }

  private inAir(velocity: Vec3, wanted: Vec3): Vec3 {
    // A wall may have taken some of the stride, in the direction in which the two now differ.
    const way = v.normalize(level(v.sub(velocity, this.stride)));
    const had = v.dot(this.stride, way);
    const left = Math.max(Math.min(0, had), Math.min(Math.max(0, had), v.dot(velocity, way)));
    const kept = v.add(this.stride, way, left - had);
    this.stride = this.approach(kept, wanted, this.def.air_acceleration, this.def.air_deceleration);
    return v.add(velocity, v.sub(this.stride, kept));
  }

  /** Takes back the speed up a steep slope that walking into it gave. */
  private withoutClimb(velocity: Vec3, { normal, presses }: Surface & { presses: boolean }): Vec3 {
    const away = v.normalize(level(normal));
    const inwards = Math.max(0, -v.dot(this.stride, away));
    const uphill = v.normalize(v.across(UP, normal));
    this.stride = v.add(this.stride, away, inwards);
    return presses
      ? v.add(velocity, uphill, -Math.min(inwards * normal[1], Math.max(0, v.dot(velocity, uphill))))
      : v.add(velocity, away, inwards);
  }

  /** Keeps it on the ground through this step: down to it, up steps and across valleys. */
  private follow(
    sensor: GroundSensor,
    body: WalkingBody,
    velocity: Vec3,
    ground: Ground,
    sticks: boolean,
    walls: Vec3[],
  ): [Vec3, Ground] {
    if (sticks && ground.gap >= FEET_GAP) {
      // Closing the gap by velocity would be an impact.
      body.raise(-ground.gap);
    }
    const travel = v.scale(v.sub(velocity, ground.velocity), this.seconds);
    const run = v.length(level(travel));
    if (this.def.step_height > 0 && this.climb(sensor, body, walls.reduce(along, travel), ground)) {
      return [velocity, { ...ground, point: sensor.base.point }];
    }
    const ahead = sticks && run >= SLOP ? sensor.sweep(travel, 2 * sensor.dropOver(run), 0) : undefined;
    const slopes = ahead && ahead.gap < -SLOP && v.dot(v.sub(ahead.normal, ground.normal), level(travel)) < 0;
    if (!slopes || (this.def.step_height > 0 && !(sensor.isFirm(ahead.side) && this.isSlope(sensor, ahead)))) {
      return [velocity, ground];
    }
    const chord = v.normalize(v.add(travel, UP, -ahead.gap));
    const normal = v.normalize(v.across(UP, chord));
    return [v.add(ground.velocity, chord, v.length(travel) / this.seconds), { ...ground, normal }];
  }

  /** Round feet find the edge of a high step as gentle as a slope, once they are far enough over it. */
  private isSlope(sensor: GroundSensor, ahead: Ground): boolean {
    return sensor.isWithinAStep(ahead.point) || ahead.point[1] - sensor.base.point[1] < -2 * ahead.gap;
  }

  /** Lifts the body if it is on a step's edge or comes to a step. It is set down once the engine has moved it. */
  private climb(sensor: GroundSensor, body: WalkingBody, travel: Vec3, ground: Ground): boolean {
    const run = v.length(level(travel));
    const looks = run < 1e-5 ? 0 : Math.min(8, Math.ceil((4 * run) / sensor.width));
    let [steps, height] = [looks > 0 && !!ground.edge, 0];
    for (let look = 1; look <= looks; look++) {
      const ahead = sensor.sweep(v.scale(travel, look / looks), height + this.def.step_height, 0);
      const slopes = !!ahead && v.dot(v.sub(ground.normal, ahead.normal), travel) > WALL_SINE * run;
      const riser = ahead && -ahead.gap - height > SLOP + (slopes ? sensor.dropOver(run / looks) : 0);
      if (ahead && (ahead.edge ?? riser) && sensor.isFirm(ahead.side) && sensor.isWithinAStep(ahead.point)) {
        [steps, height, sensor.base] = [true, Math.max(height, -ahead.gap), ahead];
      }
    }
    const room = steps ? sensor.headroom(height + CLEARANCE) : 0;
    this.lift = room < height ? 0 : room;
    if (this.lift > 0) {
      body.raise(this.lift);
    }
    return this.lift > 0;
  }

  /** After a lift; and after running into something has turned its pace into upward speed, which is taken back. */
  private setDown(body: WalkingBody, footing: Ground): void {
    const leaving = rise(body, footing);
    const deflected = leaving > LEAVING_SPEED / 2 && v.length(v.sub(body.velocity(), footing.velocity)) <= this.pace;
    if (deflected) {
      body.drive(v.add(body.velocity(), footing.normal, -leaving));
    }
    if (deflected || this.lift > 0) {
      const sensor = this.sensor(body);
      const ground = sensor.sweep(v.ZERO, 0, this.lift + (this.def.stick_to_ground ? this.reach(sensor, body) : 0));
      body.raise(-Math.max(0, ground ? ground.gap : Math.min(this.lift, sensor.clearance)));
      this.footing = { ...footing, point: (ground ?? footing).point };
    }
  }

  /** Turning round takes the stronger of the two rates. */
  private approach(value: Vec3, target: Vec3, gain: number, loss: number): Vec3 {
    const change = v.sub(target, value);
    const rate = v.dot(target, value) < 0 ? Math.max(gain, loss) : v.dot(target, change) > 0 ? gain : loss;
    return v.add(value, v.capped(change, rate * this.seconds));
  }
}

function rise(body: WalkingBody, ground: Ground): number {
  return v.dot(v.sub(body.velocity(), ground.velocity), ground.normal);
}

/** A vector of the same length and heading that lies in a plane. */
function laid(vector: Vec3, normal: Vec3): Vec3 {
  const heading = level(vector);
  return v.scale(v.normalize(v.add(heading, UP, -v.dot(heading, normal) / normal[1])), v.length(vector));
}

/** Without what leads into a wall. */
function along(vector: Vec3, wall: Vec3): Vec3 {
  return without(vector, level(wall));
}

function without(vector: Vec3, facing: Vec3): Vec3 {
  const away = v.normalize(facing);
  return v.add(vector, away, Math.max(0, -v.dot(vector, away)));
}
