import { type OneWays, pairFriction, pairRestitution, type Settings, type Side, type Vec3 } from "@fulcrum/scene";
import { read, Rule, type Space, vector } from "./api.js";
import type { Body } from "./body.js";
import { materials, type Shape, type Shapes, sideAt } from "./shapes.js";
import * as v from "./v3.js";

/** Metres within which Rapier makes a contact. */
const PREDICTION = 0.02;

/** A dynamic body's shape, and another that it may touch in the next step. */
interface Approach {
  mine: Shape;
  theirs: Shape;
  point: Vec3;
  /** Out of theirs, into mine. */
  normal: Vec3;
  distance: number;
  /** Metres a second along the normal. */
  closing: number;
  /** The same after a step of falling. Of several surfaces, the one that it presses hardest decides. */
  pressing: number;
}

/**
 * One-way colliders, conveyors, combine rules and the bounce threshold. Rapier's JavaScript cannot change a contact during
 * the step, so this looks ahead at what each body is about to touch, and sets up its colliders for that.
 */
export class Surfaces {
  friction = (a: Side, b: Side): number => pairFriction(a.collider.material, b.collider.material);
  /** The bodies whose friction is not their materials'. */
  readonly walkers = new Set<string>();
  private readonly tuned = new Set<Shape>();
  private readonly belts: Shape[];
  private needed = false;

  constructor(
    private readonly space: Space,
    private readonly shapes: Shapes,
    private readonly oneWays: OneWays,
    private readonly settings: Settings,
  ) {
    this.belts = shapes.all().filter((shape) => shape.belt);
  }

  /** Call it when materials have changed. Looking ahead takes time, and a plain scene does without. */
  review(): void {
    this.needed = this.shapes.all().some((shape) => this.isSpecial(shape));
  }

  beforeStep(bodies: Iterable<Body>): void {
    if (!this.needed && this.tuned.size === 0) {
      return;
    }
    this.space.world.propagateModifiedBodyPositionsToColliders();
    const all = [...bodies];
    // A sleeper does not look ahead, so a one-way lift would rise through it.
    for (const lift of all.filter(
      (body) => !body.dynamic && this.travel(body) > 0 && body.def.colliders.some((each) => each.one_way),
    )) {
      this.near(lift, PREDICTION + this.travel(lift)).forEach(({ body }) => body.dynamic && body.raw.wakeUp());
    }
    const approaches = all
      .filter((body) => body.dynamic && body.moves())
      .flatMap((body) => this.lookAhead(body))
      .filter((approach) => this.holds(approach))
      .sort((a, b) => b.pressing - a.pressing);
    this.tune(approaches);
    this.runBelts(approaches);
  }

  afterStep(): void {
    for (const { belt, body } of this.belts) {
      if (belt?.raw.isValid() && body.raw.isValid()) {
        belt.setPose(body.pose());
        belt.raw.setEnabled(body.raw.isEnabled());
      }
    }
  }

  private isSpecial(shape: Shape): boolean {
    const { material, one_way } = shape.side.collider;
    const varies = material.restitution > 0 || material.friction_combine !== "default" || materials(shape).length > 1;
    return varies || !!one_way || !!shape.belt || this.walkers.has(shape.body.def.id);
  }

  /** The other bodies' shapes whose bounds come within a margin of a body's. */
  private near(body: Body, margin: number): Shape[] {
    const half = body.radius + margin;
    const near: Shape[] = [];
    this.space.world.collidersWithAabbIntersectingAabb(
      body.raw.translation(),
      vector([half, half, half]),
      ({ handle }) => {
        const shape = this.shapes.find(handle);
        if (shape && shape.body !== body) {
          near.push(shape);
        }
        return true;
      },
    );
    return near;
  }

  private travel({ before, radius }: Body): number {
    return (v.length(before.velocity) + v.length(before.spin) * radius) * this.space.world.timestep;
  }

  private lookAhead(body: Body): Approach[] {
    const { world } = this.space;
    const seconds = world.timestep;
    const own = this.shapes.of(body);
    const fall = v.scale(read(world.gravity), body.def.gravity_scale * seconds);
    const margin = PREDICTION + this.travel(body) + v.length(fall) * seconds;
    const near = this.near(body, margin);
    own.forEach((shape) => shape.held.clear());
    const found: Approach[] = [];
    for (const mine of [...own, ...near].some((shape) => this.isSpecial(shape)) ? own : []) {
      for (const theirs of near.filter(({ side }) => this.shapes.pairs.result(mine.side, side) === "solid")) {
        const contact = mine.raw.contactCollider(theirs.raw, margin + this.travel(theirs.body));
        if (contact) {
          const [point, normal, { distance }] = [read(contact.point1), read(contact.normal2), contact];
          const [from, to] = [body, theirs.body].map((each) => each.velocityAt(point, each.before)) as [Vec3, Vec3];
          const closing = v.dot(v.sub(to, from), normal);
          const pressing = closing - v.dot(fall, normal);
          if (distance <= PREDICTION + Math.max(0, pressing * seconds)) {
            found.push({ mine, theirs, point, normal, distance, closing, pressing });
          }
        }
      }
    }
    return found;
  }

  private holds({ mine, theirs, normal, distance, closing }: Approach): boolean {
    const stops = (platform: Shape, other: Shape, outward: number) => {
      const { one_way } = platform.side.collider;
      return (
        !one_way ||
        this.oneWays.holds(platform.side, other.body.def.id, `${platform.raw.handle} ${other.raw.handle}`, {
          cosine: outward * v.dot(normal, v.rotate(platform.body.pose().rotation, v.lift(one_way.direction))),
          separation: distance,
          arrival: closing * this.space.world.timestep,
        })
      );
    };
    const holds = stops(theirs, mine, 1) && stops(mine, theirs, -1);
    if (holds) {
      mine.held.add(theirs);
    } else {
      theirs.held.delete(mine);
    }
    return holds;
  }

  /** Gives each dynamic shape the values that make its hardest pair right. */
  private tune(approaches: Approach[]): void {
    this.tuned.forEach((shape) => shape.raw.isValid() && this.shapes.dress(shape));
    this.tuned.clear();
    /** The factor that each tuned shape now has. */
    const roots = new Map<Shape, number>();
    const set = (shape: Shape, other: Shape, { point, closing }: Approach) => {
      const [own, theirs] = [shape.side.collider.material, other.side.collider.material];
      const there = sideAt(other, point);
      const friction = this.friction(shape.side, there);
      const free = other.body.dynamic && !roots.has(other);
      const root = free ? Math.sqrt(friction) : (roots.get(other) ?? Math.sqrt(theirs.friction));
      const plain = friction === Math.sqrt(own.friction * theirs.friction) && free;
      roots.set(shape, plain ? Math.sqrt(own.friction) : root > 0 ? friction / root : friction);
      shape.raw.setFriction(roots.get(shape) ?? 0);
      shape.raw.setFrictionCombineRule(root > 0 ? Rule.multiply : Rule.maximum);
      const bounce = closing < this.settings.restitution_threshold ? 0 : pairRestitution(own, there.collider.material);
      shape.raw.setRestitution(bounce);
      shape.raw.setRestitutionCombineRule(bounce === 0 || bounce < theirs.restitution ? Rule.minimum : Rule.maximum);
      this.shapes.watch(shape);
      this.tuned.add(shape);
    };
    for (const approach of approaches) {
      const { mine, theirs, closing } = approach;
      if (!roots.has(mine)) {
        set(mine, theirs, approach);
      }
      // One that is asleep, or was hit from afar, has not looked ahead for itself.
      const unaware = closing >= this.settings.restitution_threshold || theirs.body.raw.isSleeping();
      if (theirs.body.dynamic && unaware && !roots.has(theirs)) {
        set(theirs, mine, approach);
      }
    }
  }

  /** A belt moves along the face that it carries best on, so that it pushes nothing through that face. */
  private runBelts(approaches: Approach[]): void {
    for (const { belt, body, side } of this.belts) {
      if (belt?.isLive() && body.raw.isValid()) {
        const pose = body.pose();
        const full = v.rotate(pose.rotation, v.lift(side.collider.surface_velocity));
        const along = approaches
          .filter(({ theirs }) => theirs.belt === belt)
          .map(({ normal }) => v.across(full, normal))
          .reduce((best, each) => (v.length(each) > v.length(best) ? each : best), v.ZERO);
        belt.setPose(pose);
        belt.setRates({ velocity: v.add(body.velocityAt(pose.position), along), spin: body.rates().spin });
      }
    }
  }
}
