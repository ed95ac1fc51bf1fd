import type { Material, PairRules, Settings, Side, Vec3 } from "@fulcrum/scene";
import { type Collider, type Hooks, Rule, type Space } from "./api.js";
import { type Body, Mover } from "./body.js";
import * as v from "./v3.js";

const CONTACT_HOOK = 1;
const INTERSECTION_HOOK = 2;
const COLLISION_EVENTS = 1;
const FORCE_EVENTS = 2;
/** Rapier's own `ALL` leaves out two fixed bodies. */
const ALL_BODY_TYPES = 60943 | 32;
/** Rapier has sixteen groups. */
const GROUPS = 0xffff;
const SOLVE = 1;
const SENSE = 0;

/** One of Rapier's colliders, with what it stands for. */
export interface Shape {
  readonly raw: Collider;
  readonly body: Body;
  /** The same object for all the pieces of one collider. */
  readonly side: Side;
  /** Its id in a compound, or empty. */
  readonly part: string;
  /** A conveyor is on a kinematic body of its own, which is put back after each step. */
  readonly belt: Mover | undefined;
  /** The one-way pairs that now hold, on a dynamic body's shape. */
  readonly held: Set<Shape>;
}

/** The materials that a shape has: a heightfield's may differ from place to place. */
export function materials({ side: { collider } }: Shape): Material[] {
  return [collider.material, ...("surface_layers" in collider ? collider.surface_layers : [])];
}

/** A shape's side, with the material that it has at a point of the world. */
export function sideAt(shape: Shape, point: Vec3): Side {
  const { body, collider } = shape.side;
  const [piece] = collider.pieces;
  if (piece?.shape !== "heightfield" || piece.surface_map.length === 0) {
    return shape.side;
  }
  const [x, , z] = v.relative(v.compose(shape.body.pose(), v.placed(piece)), {
    ...v.IDENTITY,
    position: point,
  }).position;
  const nearest = (at: number, span: number, count: number) =>
    Math.round(Math.max(0, Math.min(1, at / span + 0.5)) * (count - 1));
  const layer =
    piece.surface_map[nearest(z, piece.size[1], piece.rows) * piece.cols + nearest(x, piece.size[0], piece.cols)];
  return { body, collider: { ...collider, material: materials(shape)[layer ?? 0] ?? collider.material } };
}

/** The level's colliders, and who meets whom. Those that a game adds meet all that their groups allow. */
export class Shapes implements Hooks {
  private readonly byHandle = new Map<number, Shape>();
  private readonly byBody = new Map<Body, Shape[]>();
  /** Whether groups cannot even narrow the pairs down. */
  private readonly asksAlways: boolean;

  constructor(
    private readonly space: Space,
    readonly pairs: PairRules,
    settings: Settings,
    sides: Side["collider"][],
  ) {
    const layers = new Set(settings.object_layer_pairs.map((pair) => [...pair].sort().join()));
    this.asksAlways =
      sides.some(({ filter }) => filter.category_bits > GROUPS) ||
      (!space.flat && !(layers.has("moving,moving") && layers.has("moving,non_moving")));
  }

  add(body: Body): void {
    const shapes = body.def.colliders.flatMap((collider) => {
      const side = { body: body.def, collider };
      const carries = !body.dynamic && !collider.is_trigger && collider.surface_velocity.some((speed) => speed !== 0);
      const belt = carries ? new Mover(this.space, this.space.createBody("kinematic", false)) : undefined;
      belt?.setPose(v.placed(body.def));
      belt?.raw.setEnabled(body.def.active);
      return this.space
        .createColliders(collider, (belt ?? body).raw)
        .map(([raw, part]): Shape => ({ raw, body, side, part, belt, held: new Set() }));
    });
    this.byBody.set(body, shapes);
    for (const shape of shapes) {
      this.byHandle.set(shape.raw.handle, shape);
      this.configure(shape);
    }
  }

  /** It still finds one that has been removed, whose last events are to come. */
  find(handle: number): Shape | undefined {
    return this.byHandle.get(handle);
  }

  of(body: Body): Shape[] {
    return (this.byBody.get(body) ?? []).filter((shape) => shape.raw.isValid());
  }

  all(): Shape[] {
    return [...this.byBody.keys()].flatMap((body) => this.of(body));
  }

  /**
   * Gives a shape its own material. The product of two square roots is the geometric mean. The higher of two rules
   * counts, so a body that cannot move has the lowest for bouncing, and leaves the choice to the one that hits it.
   */
  dress({ raw, body, side }: Shape): void {
    raw.setFriction(Math.sqrt(side.collider.material.friction));
    raw.setFrictionCombineRule(Rule.multiply);
    raw.setRestitution(side.collider.material.restitution);
    raw.setRestitutionCombineRule(body.dynamic ? Rule.maximum : Rule.average);
  }

  /** Has its pairs asked about in each step. Rapier then also reads its material again, where it would keep the last. */
  watch({ raw }: Shape): void {
    raw.setActiveHooks(CONTACT_HOOK | INTERSECTION_HOOK);
  }

  filterContactPair = (first: number, second: number): number | null => {
    const [a, b] = [this.find(first), this.find(second)];
    if (!a || !b) {
      return SOLVE;
    }
    const result = this.pairs.result(a.side, b.side);
    const passes = (a.side.collider.one_way ?? b.side.collider.one_way) && !a.held.has(b) && !b.held.has(a);
    return result === "trigger" ? SENSE : result === "none" || passes ? null : SOLVE;
  };

  filterIntersectionPair = (first: number, second: number): boolean => {
    const [a, b] = [this.find(first), this.find(second)];
    return !a || !b || this.pairs.result(a.side, b.side) === "trigger";
  };

  private configure(shape: Shape): void {
    const { raw, side } = shape;
    const { filter, is_trigger, one_way, pieces } = side.collider;
    const senses = is_trigger || this.pairs.senses(filter);
    const open = this.asksAlways || filter.collision_group > 0;
    raw.setSensor(is_trigger);
    const meshed = pieces.some(({ shape }) => ["triangle_mesh", "heightfield", "convex_hull"].includes(shape));
    raw.setActiveEvents(COLLISION_EVENTS | (meshed ? FORCE_EVENTS : 0));
    raw.setCollisionGroups(open ? 0xffff_ffff : ((filter.category_bits << 16) | (filter.mask_bits & GROUPS)) >>> 0);
    this.dress(shape);
    if (senses) {
      raw.setActiveCollisionTypes(ALL_BODY_TYPES);
    }
    const grouped = filter.collision_group !== 0 || filter.object_layer === "rig" || this.pairs.needsCallback(filter);
    if (open || senses || grouped || one_way || shape.belt) {
      this.watch(shape);
    }
  }
}
