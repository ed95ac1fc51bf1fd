import type { Context } from "./context.js";
import type { Character, Vec2 } from "./generated/baked.js";
import type { Side2D } from "./pairs.js";
import { type BodyHandle, type CastHit, type Convex, extent, moved, solids, velocityAt } from "./physics2d.js";
import * as v from "./v2.js";

/** Metres by which resting shapes may overlap. */
export const SLOP = 0.005;

/** A place to stand. */
export interface Ground {
  /** Metres straight down from the feet. */
  gap: number;
  normal: Vec2;
  /** Of the surface, a conveyor's included. */
  velocity: Vec2;
}

/** Looks for ground under a character's body as it now is. Up is +Y. */
export class GroundSensor {
  private readonly feet: Convex[];
  private readonly skin: number;
  private readonly leastUp: number;
  private readonly low: Vec2;
  private readonly high: Vec2;
  private readonly middle: number;

  constructor(
    private readonly context: Context,
    private readonly character: Character,
    private readonly body: BodyHandle,
  ) {
    const frame = body.transform();
    this.feet = solids(body.def).map((shape) => moved(shape, frame));
    this.skin = character.skin_width + 2 * SLOP;
    this.leastUp = Math.max(1e-3, Math.cos(character.max_slope_angle * v.DEGREE + 1e-3));
    const reach = (direction: Vec2) => Math.max(...this.feet.map((foot) => extent(foot, direction)));
    this.low = [-reach([-1, 0]), -reach([0, -1])];
    this.high = [reach([1, 0]), reach([0, 1])];
    this.middle = (this.low[0] + this.high[0]) / 2;
  }

  isWalkable(normal: Vec2): boolean {
    return normal[1] >= this.leastUp;
  }

  isGroundLayer({ collider }: Side2D): boolean {
    const bits = this.character.ground_bits;
    return bits === 0xffff_ffff || (collider.filter.category_bits & bits) !== 0;
  }

  /** How far walkable ground can fall away over a distance. */
  dropOver(distance: number): number {
    return distance * Math.min(3, Math.sqrt(1 - this.leastUp ** 2) / this.leastUp);
  }

  /** Sweeps the colliders down. If that meets something too steep, the contacts and then three rays decide. */
  find(reach: number): Ground | undefined {
    const swept = this.sweep(v.ZERO, 0, reach);
    if (this.feet.length === 0 || (swept && swept.gap < 2 * SLOP)) {
      return swept;
    }
    const under = this.context.physics
      .meetings(this.body.def.id)
      .find(({ presses, normal, theirs }) => presses && this.isWalkable(normal) && this.isGroundLayer(theirs));
    const sides = [Math.min(this.middle, this.low[0] + this.skin), Math.max(this.middle, this.high[0] - this.skin)];
    return (
      swept ??
      (under && this.ground({ ...under, side: under.theirs, fraction: 0 }, 0, 0)) ??
      nearest([this.middle, ...sides].map((x) => this.ray(x, reach)))
    );
  }

  /** What the colliders would stand on if they were shifted, from some way above that place to some way below. */
  sweep(shift: Vec2, above: number, below: number): Ground | undefined {
    const raised = this.skin + above;
    const start = { ...v.IDENTITY, position: v.add(shift, [0, raised]) };
    return nearest(this.feet.map((foot) => this.drop(moved(foot, start), raised, below)));
  }

  /** Whether ground goes on under the middle of the body, as over a crest and not off a ledge. */
  continuesBelow(reach: number): boolean {
    return this.ray(this.middle, reach + this.dropOver(this.middle - this.low[0])) !== undefined;
  }

  private ray(x: number, reach: number): Ground | undefined {
    const inside = (this.high[1] - this.low[1]) / 4;
    return this.drop({ points: [[x, this.low[1] + inside]], radius: 0 }, inside, reach);
  }

  private drop(shape: Convex, raised: number, below: number): Ground | undefined {
    const hit = this.context.physics.cast(shape, [0, -raised - below], (side) => this.carries(side));
    return hit && this.isWalkable(hit.normal) ? this.ground(hit, raised + below, raised) : undefined;
  }

  private carries(side: Side2D): boolean {
    const { def } = this.body;
    const { pairs, oneWays } = this.context;
    const up = side.collider.one_way ? this.inWorld(side, side.collider.one_way.direction)[1] : 1;
    return (
      this.isGroundLayer(side) &&
      oneWays.stops(side, def.id, up) &&
      def.colliders.some((collider) => pairs.result({ body: def, collider }, side) === "solid")
    );
  }

  private ground({ side, fraction, point, normal }: CastHit, travel: number, raised: number): Ground {
    const carrier = this.context.physics.body(side.body.id);
    const belt = this.inWorld(side, side.collider.surface_velocity);
    const along = v.addScaled(belt, normal, -v.dot(belt, normal));
    return {
      gap: fraction * travel - raised,
      normal,
      velocity: v.add(carrier ? velocityAt(carrier, point) : v.ZERO, along),
    };
  }

  private inWorld(side: Side2D, direction: Vec2): Vec2 {
    return v.rotate((this.context.frame(side.body.id) ?? v.IDENTITY).rotation, direction);
  }
}

function nearest(found: (Ground | undefined)[]): Ground | undefined {
  return found.reduce((best, each) => (each && (!best || each.gap < best.gap) ? each : best), undefined);
}
