import { type TouchEvent, Touches, type Vec3 } from "@fulcrum/scene";
import { read, type Space } from "./api.js";
import type { Body } from "./body.js";
import { mean } from "./hull.js";
import type { Shape, Shapes } from "./shapes.js";
import * as v from "./v3.js";

/** Metres that a pair may have parted by in the step in which it touched. */
const NEAR = 0.5;

/** One manifold of the last step, as one of its sides sees it. */
export interface Contact {
  mine: Shape;
  theirs: Shape;
  point: Vec3;
  /** Out of theirs, into mine. */
  normal: Vec3;
  /** Newton-seconds along the normal. */
  impulse: number;
  friction: number;
}

/** What touches what, from Rapier's events. */
export class Touching {
  private readonly touches = new Touches<number[]>();
  /** For each shape, those that it touches, and whether as a trigger pair. */
  private readonly partners = new Map<Shape, Map<Shape, boolean>>();
  /** Newtons in the last step, by pair of handles, where one is a mesh. */
  private readonly forces = new Map<string, number>();

  constructor(
    private readonly space: Space,
    private readonly shapes: Shapes,
  ) {}

  /** Takes in the events of Rapier's last step. */
  drain(): void {
    this.forces.clear();
    this.space.events.drainContactForceEvents((event) =>
      this.forces.set(key(event.collider1(), event.collider2()), event.totalForceMagnitude()),
    );
    const changes: [Shape | undefined, Shape | undefined, boolean][] = [];
    this.space.events.drainCollisionEvents((a, b, began) =>
      changes.push([this.shapes.find(a), this.shapes.find(b), began]),
    );
    for (const [a, b, began] of changes) {
      if (a && b) {
        this.change(a, b, began);
      }
    }
  }

  settle(): TouchEvent[] {
    return this.touches.settle();
  }

  overlaps(shape: Shape): Shape[] {
    return this.partnersOf(shape, true);
  }

  contacts(body: Body): Contact[] {
    return this.shapes
      .of(body)
      .flatMap((mine) => this.partnersOf(mine, false).flatMap((theirs) => this.between(mine, theirs)));
  }

  private partnersOf(shape: Shape, trigger: boolean): Shape[] {
    return [...(this.partners.get(shape) ?? [])].flatMap(([other, senses]) =>
      senses === trigger && other.raw.isValid() ? [other] : [],
    );
  }

  private change(a: Shape, b: Shape, began: boolean): void {
    const was = this.partners.get(a)?.get(b);
    if (began && was === undefined) {
      const trigger = this.shapes.pairs.result(a.side, b.side) === "trigger";
      this.partners.set(a, (this.partners.get(a) ?? new Map<Shape, boolean>()).set(b, trigger));
      this.partners.set(b, (this.partners.get(b) ?? new Map<Shape, boolean>()).set(a, trigger));
      this.touches.begin(a.side, b.side, trigger, trigger ? undefined : this.impact(a, b));
    } else if (!began && was !== undefined) {
      this.partners.get(a)?.delete(b);
      this.partners.get(b)?.delete(a);
      this.touches.end(a.side, b.side, was);
    }
  }

  private impact(a: Shape, b: Shape) {
    const contacts = this.between(a, b).sort((first, second) => second.impulse - first.impulse);
    if (!contacts[0]) {
      return undefined;
    }
    const { point, normal } = contacts[0];
    const closing = v.sub(b.body.velocityAt(point, b.body.before), a.body.velocityAt(point, a.body.before));
    const size = this.space.flat ? 2 : 3;
    return {
      point: point.slice(0, size),
      normal: normal.slice(0, size),
      impulse: contacts.reduce((sum, { impulse }) => sum + impulse, 0),
      speed: Math.max(0, v.dot(closing, normal)),
    };
  }

  private between(mine: Shape, theirs: Shape): Contact[] {
    const contacts: Contact[] = [];
    let friction = 0;
    this.space.world.contactPair(mine.raw, theirs.raw, (manifold, flipped) => {
      const points = Array.from({ length: manifold.numSolverContacts() }, (_, i) => manifold.solverContactPoint(i));
      const impulses = Array.from({ length: manifold.numContacts() }, (_, i) => manifold.contactImpulse(i));
      friction = manifold.friction();
      if (points.length > 0) {
        contacts.push({
          mine,
          theirs,
          point: mean(points.map((point) => read(point ?? 0))),
          normal: v.scale(read(manifold.normal()), flipped ? 1 : -1),
          impulse: impulses.reduce((sum, each) => sum + each, 0),
          friction,
        });
      }
    });
    // Rapier merges the manifolds of a mesh's triangles before it solves them, and shows only the total force.
    const nearest = contacts.length === 0 && mine.raw.contactCollider(theirs.raw, NEAR);
    if (nearest) {
      const impulse = (this.forces.get(key(mine.raw.handle, theirs.raw.handle)) ?? 0) * this.space.world.timestep;
      contacts.push({ mine, theirs, point: read(nearest.point1), normal: read(nearest.normal2), impulse, friction });
    }
    return contacts;
  }
}

function key(a: number, b: number): string {
  return `${Math.min(a, b)} ${Math.max(a, b)}`;
}
