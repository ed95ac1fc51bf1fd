// Metres, kilograms, seconds and degrees, in world axes with Y up.

export type Vec3 = readonly [x: number, y: number, z: number];
export type Quat = readonly [x: number, y: number, z: number, w: number];

/** Two numbers in 2D, or three in 3D. A query's origin thereby says which bodies it asks about. */
export type Vector = readonly [x: number, y: number] | Vec3;

export interface State {
  id: string;
  /** The entity's origin. */
  position: Vec3;
  rotation: Quat;
  /** The rotation about Z, counter-clockwise. */
  angle: number;
  scale: Vec3;
  /** Of the centre of mass. */
  velocity: Vec3;
  angularVelocity: Vec3;
  centerOfMass: Vec3;
  /** 0 unless the body is dynamic. */
  mass: number;
  kineticEnergy: number;
  awake: boolean;
  /** Null unless it is a character or a mover. */
  grounded: boolean | null;
  /** What its probe hit. */
  hit: Hit | null;
}

export interface Event {
  type: `${"collision" | "trigger"}_${"enter" | "stay" | "exit"}` | "hit" | "overlap";
  dimension: "2d" | "3d";
  /** The solid side of a trigger pair, or else the dynamic body, or else the lesser id. */
  entity: string;
  other: string;
  /** For an overlap, its bottom-left corner. */
  point: Vec3;
  /** From `other` to `entity`. */
  normal: Vec3;
  impulse: number;
  /** A hit's approach along the normal. */
  speed: number;
  /** The other's. */
  surface: string;
  /** An overlap's. */
  size: readonly [width: number, height: number];
}

export interface Hit {
  entity: string;
  distance: number;
  point: Vec3;
  normal: Vec3;
  surface: string;
  colliderPartId: string | null;
}

export interface QueryFilter {
  /** Only colliders on these layers. */
  layers?: readonly string[];
  /** Finds triggers too. */
  triggers?: boolean;
  /** Passes the bodies that carry these entities. */
  ignoring?: readonly string[];
  /** It is asked in no set order, and must not call the world. */
  where?: (id: string) => boolean;
}

/** Where a query's shape is. The rotation is degrees in 2D. */
export interface Pose {
  position: Vector;
  rotation?: number | Quat;
}

/** One collider as a scene has it: `{CircleCollider2D: {radius: 0.5}}`. */
export type Collider = Record<string, object>;

export interface Entity {
  id: string;
  name?: string;
  parent?: string;
  tags?: string[];
  /** The game's own data. */
  properties?: Record<string, unknown>;
  components?: Record<string, unknown>;
}

/** As in a scene, without its step. */
export type Cue =
  | { set: string; value: unknown }
  | { spawn: Entity }
  | { destroy: string }
  | { impulse: string; value: Vector }
  | { walk: string; value: number | [x: number, z: number] }
  | { jump: string; value?: boolean }
  | { pass_through: string }
  | { key: string; value: boolean }
  | { view: number }
  | { grab: string; anchor?: Vector; value: Vector }
  | { release: string };

export interface Verdict {
  result: "solid" | "trigger" | "none";
  rule: string | null;
  findings: { rule: string; passes: boolean; detail: string }[];
}

export interface Frame {
  step: number;
  states: State[];
  /** The index counts all the entity's joints. */
  broken: { entity: string; index: number }[];
  lines: { dimension: "2d" | "3d"; from: Vec3; to: Vec3; argb: number }[];
}
