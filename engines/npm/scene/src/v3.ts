// Both dimensions share this arithmetic: a 2D world is the plane z = 0, and turns about Z.
import type { Quaternion, Vec2, Vec3 } from "./generated/baked.js";

export interface Pose {
  position: Vec3;
  rotation: Quaternion;
}

export const ZERO: Vec3 = [0, 0, 0];
export const AXES: [Vec3, Vec3, Vec3] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
export const IDENTITY: Pose = { position: ZERO, rotation: [0, 0, 0, 1] };

export const lift = (a: Vec2 | Vec3): Vec3 => [a[0], a[1], a[2] ?? 0];
export const drop = (a: Vec3): Vec2 => [a[0], a[1]];
/** A spin or an inertia, which in 2D is one number. */
export const axial = (a: number | Vec3): Vec3 => (typeof a === "number" ? [0, 0, a] : a);

/** `a + b * factor` */
export const add = (a: Vec3, b: Vec3, factor = 1): Vec3 => [
  a[0] + b[0] * factor,
  a[1] + b[1] * factor,
  a[2] + b[2] * factor,
];
export const sub = (a: Vec3, b: Vec3): Vec3 => add(a, b, -1);
export const scale = (a: Vec3, factor: number): Vec3 => add(ZERO, a, factor);
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
/** Zero stays zero. */
export const normalize = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));
/** The part that is square to a unit normal. */
export const across = (a: Vec3, normal: Vec3): Vec3 => add(a, normal, -dot(a, normal));
export const capped = (a: Vec3, most: number): Vec3 => (length(a) > most ? scale(a, most / length(a)) : a);

/** A turn about a vector, by its length in radians. */
export function turn(about: Vec3): Quaternion {
  const half = length(about) / 2;
  return [...scale(normalize(about), Math.sin(half)), Math.cos(half)];
}

/** Radians about Z. */
export const angle = (q: Quaternion): number => Math.atan2(2 * q[2] * q[3], q[3] ** 2 - q[2] ** 2);
export const inverse = (q: Quaternion): Quaternion => [-q[0], -q[1], -q[2], q[3]];

export function rotate([x, y, z, w]: Quaternion, a: Vec3): Vec3 {
  const twice = scale(cross([x, y, z], a), 2);
  return add(add(a, twice, w), cross([x, y, z], twice));
}

export function times([x, y, z, w]: Quaternion, q: Quaternion): Quaternion {
  const [a, b]: [Vec3, Vec3] = [
    [x, y, z],
    [q[0], q[1], q[2]],
  ];
  return [...add(add(cross(a, b), b, w), a, q[3]), w * q[3] - dot(a, b)];
}

/** Of anything baked that has a position and a rotation. */
export const placed = (
  thing: { position: Vec2; angle: number } | { position: Vec3; quaternion: Quaternion },
): Pose => ({
  position: lift(thing.position),
  rotation: "angle" in thing ? turn([0, 0, (thing.angle * Math.PI) / 180]) : thing.quaternion,
});
export const toWorld = (frame: Pose, local: Vec3): Vec3 => add(frame.position, rotate(frame.rotation, local));
export const compose = (parent: Pose, child: Pose): Pose => ({
  position: toWorld(parent, child.position),
  rotation: times(parent.rotation, child.rotation),
});
/** The child that `compose` turns into `world`. */
export const relative = (parent: Pose, world: Pose): Pose => ({
  position: rotate(inverse(parent.rotation), sub(world.position, parent.position)),
  rotation: times(inverse(parent.rotation), world.rotation),
});
