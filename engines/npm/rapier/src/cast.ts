import type { Vec3 } from "@fulcrum/scene";
import { type Collider, read, type Rotation, type Vector, vector } from "./api.js";
import type { Shape, Shapes } from "./shapes.js";
import * as v from "./v3.js";

type Filters = [
  flags: undefined,
  groups: undefined,
  collider: undefined,
  body: undefined,
  accepts: (collider: Collider) => boolean,
];

interface Caster<Form> {
  castRayAndGetNormal(
    ray: { origin: Vector; dir: Vector },
    most: number,
    solid: boolean,
    ...filters: Filters
  ): { collider: Collider; timeOfImpact: number; normal: Vector } | null;
  castShape(
    from: Vector,
    turn: Rotation,
    travel: Vector,
    form: Form,
    gap: number,
    most: number,
    stopInside: boolean,
    ...filters: Filters
  ): { collider: Collider; time_of_impact: number; witness1: Vector; normal1: Vector } | null;
}

export interface Hit {
  shape: Shape;
  /** The share of the travel. */
  fraction: number;
  point: Vec3;
  normal: Vec3;
}

/** The first of the level's shapes that a form, or with none a ray, meets on its way. It passes what it starts inside. */
export function cast<Form>(
  world: Caster<Form>,
  shapes: Shapes,
  from: Vec3,
  travel: Vec3,
  form: [Form, Rotation] | undefined,
  accepts: (shape: Shape) => boolean,
): Hit | undefined {
  const inside = new Set<Shape | undefined>([undefined]);
  const filters: Filters = [
    undefined,
    undefined,
    undefined,
    undefined,
    ({ handle }) => {
      const shape = shapes.find(handle);
      return !!shape && !inside.has(shape) && accepts(shape);
    },
  ];
  const sweep = ([shape, turn]: [Form, Rotation]) => {
    const hit = world.castShape(vector(from), turn, vector(travel), shape, 0, 1, true, ...filters);
    return hit && { ...hit, fraction: hit.time_of_impact, point: read(hit.witness1), normal: read(hit.normal1) };
  };
  const ray = () => {
    const hit = world.castRayAndGetNormal({ origin: vector(from), dir: vector(travel) }, 1, true, ...filters);
    return (
      hit && {
        ...hit,
        fraction: hit.timeOfImpact,
        point: v.add(from, travel, hit.timeOfImpact),
        normal: read(hit.normal),
      }
    );
  };
  for (;;) {
    const hit = form ? sweep(form) : ray();
    const shape = hit && shapes.find(hit.collider.handle);
    if (!hit || !shape || hit.fraction > 0) {
      return hit && shape ? { shape, fraction: hit.fraction, point: hit.point, normal: hit.normal } : undefined;
    }
    inside.add(shape);
  }
}
