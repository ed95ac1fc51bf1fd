import {
  extent,
  moved,
  type OneWays,
  type PairRules,
  pairRestitution,
  type Side2D,
  v2,
  type Vec2,
  velocityAt,
} from "@fulcrum/scene";
import { type B2Vec2, type Box2D, keyOf, type ShapeId, take, type WorldId } from "./api.js";
import type { Shape, Shapes } from "./shapes.js";

/** What Box2D's callbacks ask of the rest of the loader. */
export interface Rules {
  shapes: Shapes;
  pairs: PairRules;
  oneWays: OneWays;
  seconds: number;
  friction: (a: Side2D, b: Side2D) => number;
}

/** Answers Box2D's questions about pairs: who meets, with what friction, and from which side. */
export class Contacts {
  private readonly callbacks: number[];
  /** The normals of the contacts with conveyors, from A to B: those of this step and of the last. */
  private normals = new Map<string, Vec2>();
  private lastNormals = new Map<string, Vec2>();

  constructor(
    private readonly b2: Box2D,
    private readonly world: WorldId,
    private readonly rules: Rules,
  ) {
    const preSolve = (a: ShapeId, b: ShapeId, point: B2Vec2, normal: B2Vec2) =>
      this.holds(a, b, take(point), take(normal));
    this.callbacks = [
      b2.b2World_SetCustomFilterCallback(world, (a: ShapeId, b: ShapeId) => this.meets(a, b)),
      b2.b2World_SetPreSolveCallback(world, preSolve),
    ] as number[];
  }

  beforeStep(mixes: boolean): void {
    [this.lastNormals, this.normals] = [this.normals, new Map<string, Vec2>()];
    if (mixes) {
      this.mixMaterials();
    }
  }

  /** The binding keeps one pair of these callbacks for all worlds, so each step sets them again. */
  private mixMaterials(): void {
    const { shapes, friction } = this.rules;
    const mixer =
      (ours: (a: Shape, b: Shape) => number, usual: (a: number, b: number) => number) =>
      (valueA: number, keyA: bigint, valueB: number, keyB: bigint) => {
        const [a, b] = [shapes.find(Number(keyA)), shapes.find(Number(keyB))];
        return a && b ? ours(a, b) : usual(valueA, valueB);
      };
    const grip = (a: Shape, b: Shape) => {
      this.prepare(a, b);
      return friction(a.side, b.side);
    };
    const bounce = (a: Shape, b: Shape) => pairRestitution(a.side.collider.material, b.side.collider.material);
    this.b2.b2World_SetFrictionCallback(
      this.world,
      mixer(grip, (a, b) => Math.sqrt(a * b)),
    );
    this.b2.b2World_SetRestitutionCallback(this.world, mixer(bounce, Math.max));
  }

  destroy(): void {
    this.callbacks.forEach((callback) => this.b2.b2World_DeleteCallback(callback));
  }

  private meets(first: ShapeId, second: ShapeId): boolean {
    const [a, b] = [this.rules.shapes.find(first), this.rules.shapes.find(second)];
    const sensed = this.b2.b2Shape_IsSensor(first) || this.b2.b2Shape_IsSensor(second);
    return !a || !b || this.rules.pairs.result(a.side, b.side) === (sensed ? "trigger" : "solid");
  }

  /**
   * Box2D reads a pair's rolling resistance and belt speed from its shapes, straight after asking for its friction. So
   * this is where they are given the values that are right for this pair.
   */
  private prepare(a: Shape, b: Shape): void {
    for (const shape of [a, b]) {
      const { material, surface_velocity } = shape.side.collider;
      if (material.rolling_resistance > 0 || v2.length(surface_velocity) > 0) {
        const radius = Math.max(a.convex.radius, b.convex.radius);
        const arm = radius > 0 ? Math.max(rollingLever(a), rollingLever(b)) / radius : 0;
        const normal = this.lastNormals.get(pairKey(a, b));
        const outwards: Vec2 = normal ? v2.scale(normal, shape === a ? 1 : -1) : [0, 1];
        const belt = v2.rotate(shape.body.transform().rotation, surface_velocity);
        this.rules.shapes.setMaterial(shape, material.rolling_resistance * arm, v2.dot(belt, v2.right(outwards)));
      }
    }
  }

  private holds(first: ShapeId, second: ShapeId, point: Vec2, normal: Vec2): boolean {
    const [a, b] = [this.rules.shapes.find(first), this.rules.shapes.find(second)];
    if (!a || !b) {
      // Of a game's own shape, only the normal is known.
      const ours = a ?? b;
      const cosine = ours ? facing(ours, v2.scale(normal, a ? 1 : -1)) : 1;
      return !ours || this.rules.oneWays.stops(ours.side, "", cosine);
    }
    this.normals.set(pairKey(a, b), normal);
    return this.blocks(a, b, point, normal) && this.blocks(b, a, point, v2.scale(normal, -1));
  }

  private blocks(platform: Shape, visitor: Shape, point: Vec2, outwards: Vec2): boolean {
    const { oneWays, seconds } = this.rules;
    const reach = (shape: Shape, direction: Vec2) => extent(moved(shape.convex, shape.body.transform()), direction);
    return (
      platform.side.collider.one_way === null ||
      oneWays.holds(platform.side, visitor.side.body.id, pairKey(platform, visitor), {
        cosine: facing(platform, outwards),
        separation: -reach(platform, outwards) - reach(visitor, v2.scale(outwards, -1)),
        arrival: v2.dot(v2.sub(velocityAt(platform.body, point), velocityAt(visitor.body, point)), outwards) * seconds,
      })
    );
  }
}

export function pairKey(a: Shape, b: Shape): string {
  return `${keyOf(a.id)} ${keyOf(b.id)}`;
}

function facing({ side, body }: Shape, outwards: Vec2): number {
  return v2.dot(v2.rotate(body.transform().rotation, side.collider.one_way?.direction ?? v2.ZERO), outwards);
}

/** The braking torque, for each newton of load, that slows a rolling body by its resistance times gravity. */
function rollingLever({ convex: { radius }, side: { body } }: Shape): number {
  const turns = radius > 0 && body.type === "dynamic" && !body.fixed_rotation;
  return turns ? radius + Math.min(radius, body.inertia / (body.mass * radius)) : 0;
}
