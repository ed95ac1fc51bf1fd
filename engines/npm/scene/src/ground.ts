import type { Character, Vec3 } from "./generated/baked.js";
import type { Side } from "./pairs.js";
import * as v from "./v3.js";

/** Metres by which resting shapes may overlap. */
export const SLOP = 0.005;
export const UP: Vec3 = [0, 1, 0];
/** The cosine between a top's normal and a contact's, below which the contact is with its edge. */
const EDGE_COSINE = 0.99;

/** Where a character touches a collider, or would. */
export interface Surface {
  side: Side;
  point: Vec3;
  /** Out of the collider. */
  normal: Vec3;
}

/** What a character asks of an engine about its body and what is around it. A 2D world is the plane z = 0. */
export interface Footing {
  /** Its solid colliders' lowest and highest corners, as they now are. */
  bounds(): [Vec3, Vec3];
  /** Its solid contacts, and whether each took a load in the last step. */
  meetings(): (Surface & { presses: boolean })[];
  /** The first thing that would stop its colliders, shifted, as they travel. It passes what they start inside. */
  sweep(shift: Vec3, travel: Vec3, accepts: (side: Side) => boolean): (Surface & { fraction: number }) | undefined;
  /** The same for a ray. */
  ray(from: Vec3, travel: Vec3, accepts: (side: Side) => boolean): (Surface & { fraction: number }) | undefined;
  /** How a body now moves and lies. The spin is in radians a second. */
  motion(body: string): { centre: Vec3; velocity: Vec3; spin: Vec3; rotation: v.Pose["rotation"] } | undefined;
  /** Whether a one-way collider holds the character on a normal with this cosine to its direction. */
  isHeldBy(side: Side, cosine: number): boolean;
}

/** A place to stand. */
export interface Ground extends Surface {
  /** Metres straight down from the feet. */
  gap: number;
  /** Of the surface, a conveyor's included. */
  velocity: Vec3;
  /** The feet are on the edge of a step. The point and the normal are then those of its top. */
  edge?: boolean;
}

/** A vector as seen from above. */
export const level = (a: Vec3): Vec3 => [a[0], 0, a[2]];

/** Looks for ground under a character's body as it now is. Up is +Y. */
export class GroundSensor {
  /** The gap to the nearest thing that the last sweep met, ground or not. */
  clearance = Infinity;
  /** The level that steps are measured from. */
  base: Pick<Ground, "point" | "normal" | "edge">;
  readonly width: number;
  private readonly skin: number;
  private readonly leastUp: number;
  private readonly low: Vec3;
  private readonly high: Vec3;
  private readonly middle: Vec3;

  /** @param stood what it was last on */
  constructor(
    private readonly world: Footing,
    private readonly character: Character,
    private readonly mass: number,
    private readonly seconds: number,
    stood: Ground | undefined,
  ) {
    this.skin = character.skin_width + 2 * SLOP;
    this.leastUp = Math.max(1e-3, Math.cos((character.max_slope_angle * Math.PI) / 180 + 1e-3));
    [this.low, this.high] = world.bounds();
    this.middle = v.scale(v.add(this.low, this.high), 0.5);
    this.width = Math.max(this.high[0] - this.low[0], this.high[2] - this.low[2]);
    this.base = stood ?? { point: this.low, normal: UP };
  }

  isWalkable(normal: Vec3): boolean {
    return normal[1] >= this.leastUp;
  }

  isGroundLayer({ collider }: Side): boolean {
    const bits = this.character.ground_bits;
    return bits === 0xffff_ffff || (collider.filter.category_bits & bits) !== 0;
  }

  /** False for something light and loose, which is pushed and not climbed. */
  isFirm({ body }: Side): boolean {
    return body.type !== "dynamic" || body.mass >= this.mass;
  }

  isWithinAStep(point: Vec3): boolean {
    return heightOver(this.base, point) <= this.character.step_height + SLOP;
  }

  /** How far walkable ground can fall away over a distance. */
  dropOver(distance: number): number {
    return distance * Math.min(3, Math.sqrt(1 - this.leastUp ** 2) / this.leastUp);
  }

  /** Sweeps the colliders down. If that meets something too steep, the contacts and then rays decide. */
  find(reach: number): Ground | undefined {
    const first = this.sweep(v.ZERO, 0, reach);
    const swept = first?.edge && !this.continuesBelow(reach) ? this.sweep(v.ZERO, 0, reach, false) : first;
    if (swept || !(this.width > 0)) {
      return swept;
    }
    const under = this.world
      .meetings()
      .find(({ presses, normal, side }) => presses && this.isWalkable(normal) && this.isGroundLayer(side));
    const half = (axis: 0 | 2) => Math.max(0, this.high[axis] - this.middle[axis] - this.skin);
    const shifts = [-1, 1].flatMap((way): Vec3[] => [
      [way * half(0), 0, 0],
      [0, 0, way * half(2)],
    ]);
    return under
      ? this.ground(under, 0)
      : [v.ZERO, ...shifts.filter((shift) => v.length(shift) > 0)]
          .map((shift) => this.below(shift, reach))
          .reduce((best, each) => (each && (!best || each.gap < best.gap) ? each : best));
  }

  /** What the colliders would stand on if they were shifted, from some way above that place to some way below. */
  sweep(shift: Vec3, above: number, below: number, edges = true): Ground | undefined {
    const raised = this.skin + above;
    const hit = this.world.sweep(v.add(shift, UP, raised), v.scale(UP, -raised - below), (side) => this.carries(side));
    this.clearance = hit ? hit.fraction * (raised + below) - raised : Infinity;
    const top = hit && edges && hit.normal[1] < EDGE_COSINE ? this.topOf(hit) : undefined;
    if (hit && top && top.normal[1] > hit.normal[1] && v.dot(top.normal, hit.normal) < EDGE_COSINE) {
      return { ...this.ground(top, this.clearance), edge: true };
    }
    return hit && this.isWalkable(hit.normal) ? this.ground(hit, this.clearance) : undefined;
  }

  /** How far the colliders can rise, up to some metres. */
  headroom(most: number): number {
    const blocks = ({ body, collider }: Side) => body.type !== "dynamic" && !collider.one_way;
    const hit = this.world.sweep(v.scale(UP, -2 * SLOP), v.scale(UP, most + 2 * SLOP), blocks);
    return hit && hit.normal[1] < 0 ? Math.max(0, hit.fraction * (most + 2 * SLOP) - 2 * SLOP) : most;
  }

  /** Whether ground goes on under the middle of the body, as over a crest or down stairs and not off a ledge. */
  continuesBelow(reach: number): boolean {
    return this.below(v.ZERO, reach + this.dropOver(this.width / 2)) !== undefined;
  }

  /** The top of the step that a surface is the edge of, if that can be climbed. */
  topOf({ side, point, normal }: Surface): Surface | undefined {
    const { step_height: step } = this.character;
    if (step <= 0 || !this.isWithinAStep(point)) {
      return undefined;
    }
    const past = v.add(point, v.normalize(level(normal)), -4 * SLOP);
    const above = step + 2 * SLOP - heightOver(this.base, past);
    const top = this.ray(v.add(past, UP, above), above + this.dropOver(4 * SLOP) + SLOP);
    const rises = top && (top.side.body === side.body || !!this.base.edge || heightOver(this.base, top.point) > SLOP);
    return rises && this.isFirm(top.side) && this.isWithinAStep(top.point) && heightOver(top, point) <= 2 * SLOP
      ? top
      : undefined;
  }

  private below(shift: Vec3, reach: number): Ground | undefined {
    const inside = (this.high[1] - this.low[1]) / 4;
    const hit = this.ray(v.add(level(v.add(this.middle, shift)), UP, this.low[1] + inside), inside + reach);
    return hit && this.ground(hit, this.low[1] - hit.point[1]);
  }

  private ray(from: Vec3, reach: number): Surface | undefined {
    const hit = this.world.ray(from, v.scale(UP, -reach), (side) => this.carries(side));
    return hit && this.isWalkable(hit.normal) ? hit : undefined;
  }

  private carries(side: Side): boolean {
    const { one_way } = side.collider;
    return (
      this.isGroundLayer(side) &&
      (!one_way || this.world.isHeldBy(side, this.turned(side, v.lift(one_way.direction))[1]))
    );
  }

  private ground({ side, point, normal }: Surface, gap: number): Ground {
    const belt = v.across(this.turned(side, v.lift(side.collider.surface_velocity)), normal);
    const carrier = this.world.motion(side.body.id);
    if (!carrier) {
      return { side, point, normal, gap, velocity: belt };
    }
    // On a turntable its middle follows the chord of its circle: along the tangent it would spiral outwards.
    const { centre, velocity, spin } = carrier;
    const arm = level(v.sub(this.middle, centre));
    const chord = v.sub(v.rotate(v.turn(v.scale(UP, spin[1] * this.seconds)), arm), arm);
    const tilting = v.add(velocity, v.cross(level(spin), v.sub(point, centre)));
    return { side, point, normal, gap, velocity: v.add(v.add(tilting, belt), chord, 1 / this.seconds) };
  }

  private turned({ body }: Side, direction: Vec3): Vec3 {
    return v.rotate(this.world.motion(body.id)?.rotation ?? v.IDENTITY.rotation, direction);
  }
}

/** How far straight above a plane a point is. */
function heightOver(plane: { point: Vec3; normal: Vec3 }, point: Vec3): number {
  return v.dot(v.sub(point, plane.point), plane.normal) / plane.normal[1];
}
