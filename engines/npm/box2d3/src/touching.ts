import {
  type Impact,
  type Meeting,
  pairRestitution,
  type Side2D,
  Touches,
  type TouchEvent,
  v2,
  type Vec2,
} from "@fulcrum/scene";
import { type Box2D, read, type ShapeId, SLOP, using, type WorldId } from "./api.js";
import type { Body } from "./body.js";
import { pairKey } from "./contacts.js";
import type { Shape, Shapes } from "./shapes.js";

interface ContactData {
  shapeIdA: ShapeId;
  shapeIdB: ShapeId;
  manifold: InstanceType<Box2D["b2Manifold"]>;
  delete(): void;
}

/** Its normal is from B to A, and its separation that of its deepest point. */
interface Contact extends Omit<Impact<Vec2>, "impulse"> {
  presses: boolean;
  a: Shape;
  b: Shape;
  separation: number;
}

/** Follows what touches, from Box2D's events. */
export class Touching {
  private readonly touches = new Touches<Vec2>();
  /** Box2D's contacts begin two centimetres apart. These have, and are yet to touch. */
  private readonly near = new Map<string, [Shape, Shape]>();
  /** By a sensor's entity: how many of its shapes' overlaps are with each collider. */
  private readonly sensed = new Map<string, Map<Side2D, number>>();

  constructor(
    private readonly b2: Box2D,
    private readonly world: WorldId,
    private readonly shapes: Shapes,
  ) {}

  overlaps(entity: string): Side2D[] {
    return [...(this.sensed.get(entity)?.keys() ?? [])];
  }

  meetings(body: Body): Meeting[] {
    return this.contacts(body).map(({ a, b, point, normal, presses }) => ({
      mine: (a.body === body ? a : b).side,
      theirs: (a.body === body ? b : a).side,
      point,
      normal: v2.scale(normal, a.body === body ? 1 : -1),
      presses,
    }));
  }

  /** Call it after each of Box2D's steps. */
  settle(): TouchEvent<Vec2>[] {
    using(this.b2.b2World_GetContactEvents(this.world), (events) => {
      for (let i = 0; i < events.endCount; i++) {
        const { shapeIdA, shapeIdB } = events.GetEndEvent(i);
        this.withPair(shapeIdA, shapeIdB, (a, b) => {
          if (!this.near.delete(pairKey(a, b))) {
            this.touches.end(a.side, b.side, false);
          }
        });
      }
      for (let i = 0; i < events.beginCount; i++) {
        using(events.GetBeginEvent(i), ({ shapeIdA, shapeIdB }) =>
          this.withPair(shapeIdA, shapeIdB, (a, b) => this.near.set(pairKey(a, b), [a, b])),
        );
      }
    });
    const bodies = new Set([...this.near.values()].map(([a, b]) => (a.side.body.type === "dynamic" ? a : b).body));
    for (const contact of [...bodies].flatMap((body) => (body.isLive() && body.isAwake() ? this.contacts(body) : []))) {
      const { a, b, separation, presses } = contact;
      if ((separation < SLOP || presses) && this.near.delete(pairKey(a, b))) {
        this.touches.begin(a.side, b.side, false, this.impact(contact));
      }
    }
    using(this.b2.b2World_GetSensorEvents(this.world), (events) => {
      for (let i = 0; i < events.beginCount; i++) {
        this.sense(events.GetBeginEvent(i), 1);
      }
      for (let i = 0; i < events.endCount; i++) {
        this.sense(events.GetEndEvent(i), -1);
      }
    });
    return this.touches.settle();
  }

  private sense(event: { sensorShapeId: ShapeId; visitorShapeId: ShapeId }, change: 1 | -1): void {
    this.withPair(event.sensorShapeId, event.visitorShapeId, (sensor, { side }) => {
      const counts = this.sensed.get(sensor.side.collider.entity) ?? new Map<Side2D, number>();
      this.sensed.set(sensor.side.collider.entity, counts.set(side, (counts.get(side) ?? 0) + change));
      if (counts.get(side) === 0) {
        counts.delete(side);
      }
      this.touches[change > 0 ? "begin" : "end"](sensor.side, side, true);
    });
  }

  private withPair(first: ShapeId, second: ShapeId, action: (a: Shape, b: Shape) => unknown): void {
    const [a, b] = [this.shapes.find(first), this.shapes.find(second)];
    if (a && b) {
      action(a, b);
    }
  }

  private contacts({ id }: Body): Contact[] {
    const found: Contact[] = [];
    for (const data of this.b2.b2Body_GetContactData(id, this.b2.b2Body_GetContactCapacity(id)) as ContactData[]) {
      this.withPair(data.shapeIdA, data.shapeIdB, (a, b) => found.push(this.measure(a, b, data)));
      data.delete();
    }
    return found;
  }

  private measure(a: Shape, b: Shape, { manifold }: ContactData): Contact {
    const points = Array.from({ length: manifold.pointCount }, (_, i) =>
      using(manifold.GetPoint(i), ({ point, separation, totalNormalImpulse, normalVelocity }) => ({
        point: read(point),
        separation,
        presses: totalNormalImpulse > 0,
        speed: Math.max(0, -normalVelocity),
      })),
    );
    const loaded = points.filter(({ presses }) => presses);
    const used = loaded.length > 0 ? loaded : points;
    return {
      a,
      b,
      point: used.reduce((sum, { point }) => v2.addScaled(sum, point, 1 / used.length), v2.ZERO),
      normal: v2.sub(v2.ZERO, read(manifold.normal)),
      separation: Math.min(...points.map(({ separation }) => separation)),
      speed: Math.max(0, ...loaded.map(({ speed }) => speed)),
      presses: loaded.length > 0,
    };
  }

  /** The impulse is that which turns the two bodies' approach round. Box2D's own total counts each solver pass. */
  private impact({ a, b, point, normal, speed }: Contact): Impact<Vec2> {
    const lightness = ({ body }: Shape) => {
      const [mass, inertia] = [this.b2.b2Body_GetMass(body.id), this.b2.b2Body_GetRotationalInertia(body.id)];
      const arm = v2.cross(v2.sub(point, body.centre()), normal);
      return (mass > 0 ? 1 / mass : 0) + (inertia > 0 ? (arm * arm) / inertia : 0);
    };
    const bounces = speed > this.b2.b2World_GetRestitutionThreshold(this.world);
    const bounce = bounces ? pairRestitution(a.side.collider.material, b.side.collider.material) : 0;
    return { point, normal, speed, impulse: (speed * (1 + bounce)) / (lightness(a) + lightness(b)) };
  }
}
