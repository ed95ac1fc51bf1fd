import type { Vec2 } from "./generated/baked.js";

/** Where a frame is. Its rotation is the cosine and sine of its angle. */
export interface Transform {
  position: Vec2;
  rotation: Vec2;
}

/** Radians in a degree. */
export const DEGREE = Math.PI / 180;
export const ZERO: Vec2 = [0, 0];
export const IDENTITY: Transform = { position: ZERO, rotation: [1, 0] };

export const add = (a: Vec2, b: Vec2): Vec2 => [a[0] + b[0], a[1] + b[1]];
export const sub = (a: Vec2, b: Vec2): Vec2 => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Vec2, factor: number): Vec2 => [a[0] * factor, a[1] * factor];
/** `a + b * factor` */
export const addScaled = (a: Vec2, b: Vec2, factor: number): Vec2 => [a[0] + b[0] * factor, a[1] + b[1] * factor];
export const dot = (a: Vec2, b: Vec2): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Vec2, b: Vec2): number => a[0] * b[1] - a[1] * b[0];
export const length = (a: Vec2): number => Math.sqrt(dot(a, a));
/** Zero stays zero. */
export const normalize = (a: Vec2): Vec2 => scale(a, 1 / (length(a) || 1));
/** A quarter turn counter-clockwise. */
export const left = (a: Vec2): Vec2 => [-a[1], a[0]];
export const right = (a: Vec2): Vec2 => [a[1], -a[0]];
export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const rotation = (radians: number): Vec2 => [Math.cos(radians), Math.sin(radians)];
export const radians = (turn: Vec2): number => Math.atan2(turn[1], turn[0]);
export const rotate = (turn: Vec2, a: Vec2): Vec2 => addScaled(scale(a, turn[0]), left(a), turn[1]);
export const unrotate = (turn: Vec2, a: Vec2): Vec2 => [dot(turn, a), cross(turn, a)];

/** Of anything baked that has a position, and an angle in degrees. */
export const placed = (thing: { position: Vec2; angle: number }): Transform => ({
  position: thing.position,
  rotation: rotation(thing.angle * DEGREE),
});
export const toWorld = (frame: Transform, local: Vec2): Vec2 => add(frame.position, rotate(frame.rotation, local));
export const compose = (parent: Transform, child: Transform): Transform => ({
  position: toWorld(parent, child.position),
  rotation: rotate(parent.rotation, child.rotation),
});
/** The child that `compose` turns into `world`. */
export const relative = (parent: Transform, world: Transform): Transform => ({
  position: unrotate(parent.rotation, sub(world.position, parent.position)),
  rotation: unrotate(parent.rotation, world.rotation),
});
