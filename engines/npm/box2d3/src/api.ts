import { v2, type Vec2 } from "@fulcrum/scene";
import type factory from "box2d3-wasm";

/** The module that `box2d3-wasm` gives. */
export type Box2D = Awaited<ReturnType<typeof factory>>;
export type WorldId = ReturnType<Box2D["b2CreateWorld"]>;
export type BodyId = ReturnType<Box2D["b2CreateBody"]>;
export type ShapeId = ReturnType<Box2D["b2CreateCircleShape"]>;
export type JointId = ReturnType<Box2D["b2CreateWeldJoint"]>;
export type B2Vec2 = InstanceType<Box2D["b2Vec2"]>;
export type B2Transform = InstanceType<Box2D["b2Transform"]>;

/** Metres by which Box2D lets shapes overlap, and the least length that it takes. */
export const SLOP = 0.005;

/** Uses an object of Box2D's heap, which no collector frees, and then frees it. */
export function using<T extends { delete(): void }, R>(object: T, use: (object: T) => R): R {
  try {
    return use(object);
  } finally {
    object.delete();
  }
}

/** Reads a vector that Box2D returned, and frees it. */
export function take(vector: B2Vec2): Vec2 {
  return using(vector, read);
}

/** Reads a vector that is part of another object. */
export function read(vector: B2Vec2): Vec2 {
  return [vector.x, vector.y];
}

export function write(target: B2Vec2, [x, y]: Vec2): void {
  target.x = x;
  target.y = y;
}

export function writeTransform({ p, q }: Pick<B2Transform, "p" | "q">, { position, rotation }: v2.Transform): void {
  write(p, position);
  [q.c, q.s] = v2.normalize(rotation);
}

/** Passes a vector to Box2D. */
export function withVector<R>(b2: Box2D, [x, y]: Vec2, use: (vector: B2Vec2) => R): R {
  return using(new b2.b2Vec2(x, y), use);
}

/** A number that tells an id from all others of its kind in a world, past and present. */
export function keyOf(id: { index1: number; generation: number }): number {
  return id.index1 * 0x10000 + id.generation;
}
