import type { Body2D, Piece2D, Vec2 } from "./generated/baked.js";
import type { Side2D } from "./pairs.js";
import * as v from "./v2.js";

/** One of an engine's 2D bodies. Spins are in radians a second. */
export interface BodyHandle {
  readonly def: Body2D;
  transform(): v.Transform;
  /** Of mass, in the world. */
  centre(): Vec2;
  velocity(): Vec2;
  spin(): number;
  isAwake(): boolean;
  wake(): void;
  setTransform(transform: v.Transform): void;
  setVelocity(velocity: Vec2, spin: number): void;
  /** A force at the centre of mass and a torque, for the next step only. It does not wake the body. */
  push(force: Vec2, torque: number): void;
}

/** A solid contact as one of its sides sees it. */
export interface Meeting {
  mine: Side2D;
  theirs: Side2D;
  point: Vec2;
  /** Out of theirs, into mine. */
  normal: Vec2;
  /** Whether it took a load in the last step. */
  presses: boolean;
}

/** All that lies within a radius of the hull of up to eight points. */
export interface Convex {
  points: Vec2[];
  radius: number;
}

export interface CastHit {
  side: Side2D;
  /** The share of the travel. */
  fraction: number;
  point: Vec2;
  normal: Vec2;
}

/** What gameplay asks of a 2D engine. */
export interface Physics2D {
  /** Undefined if it is not active, or is gone. */
  body(id: string): BodyHandle | undefined;
  /** A body's solid contacts, as the last step left them. */
  meetings(body: string): Meeting[];
  /** The colliders that form trigger pairs with an entity's, as the last step left them. */
  overlaps(entity: string): Side2D[];
  /** The nearest collider that a shape meets on its way, among those accepted. It passes what it starts inside. */
  cast(shape: Convex, travel: Vec2, accepts: (side: Side2D) => boolean): CastHit | undefined;
}

/** A piece as convex shapes: one, or one for each line of a chain. */
export function convexes(piece: Piece2D): Convex[] {
  switch (piece.shape) {
    case "circle":
      return [{ points: [piece.position], radius: piece.radius }];
    case "capsule":
      return [{ points: piece.points, radius: piece.radius }];
    case "chain":
      return edges(piece.points)
        .slice(0, piece.loop ? undefined : -1)
        .map((points) => ({ points, radius: 0 }));
    default:
      return [{ points: piece.points, radius: 0 }];
  }
}

/** Each corner with the next, and the last with the first. */
export function edges(corners: Vec2[]): [Vec2, Vec2][] {
  return corners.map((corner, i) => [corner, corners[(i + 1) % corners.length] ?? corner]);
}

export function moved(shape: Convex, by: v.Transform): Convex {
  return { points: shape.points.map((point) => v.toWorld(by, point)), radius: shape.radius };
}

/** How far a shape reaches along a unit direction. */
export function extent(shape: Convex, direction: Vec2): number {
  return Math.max(...shape.points.map((point) => v.dot(point, direction))) + shape.radius;
}

/** The shapes of a body's colliders that block, in its own frame. */
export function solids(body: Body2D): Convex[] {
  return body.colliders.flatMap((collider) => (collider.is_trigger ? [] : collider.pieces.flatMap(convexes)));
}

/** That of a point of the world that is fixed to a body. */
export function velocityAt(body: BodyHandle, point: Vec2): Vec2 {
  return v.addScaled(body.velocity(), v.left(v.sub(point, body.centre())), body.spin());
}
