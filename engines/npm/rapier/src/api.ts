// What Rapier's 2D and 3D packages have in common, so that the shared code imports neither.
import type { Collider2D, Collider3D, Quaternion, Vec3 } from "@fulcrum/scene";
import * as v from "./v3.js";

export interface Vector {
  x: number;
  y: number;
  z?: number;
}
export type Rotation = number | { x: number; y: number; z: number; w: number };
export type Axial = number | Vector;

export const read = (a: Axial): Vec3 => (typeof a === "number" ? [0, 0, a] : [a.x, a.y, a.z ?? 0]);
export const readRotation = (q: Rotation): Quaternion =>
  typeof q === "number" ? v.turn([0, 0, q]) : [q.x, q.y, q.z, q.w];
export const vector = ([x, y, z]: Vec3) => ({ x, y, z });

/** Metres that stand for no limit. Rapier's own largest number would overflow in a drive beside it. */
export const ENDLESS = 1e9;

export const BodyType = { dynamic: "dynamic", static: "fixed", kinematic: "kinematicVelocityBased" } as const;
export const Rule = { average: 0, minimum: 1, multiply: 2, maximum: 3 } as const;

export interface RigidBody {
  isValid(): boolean;
  isEnabled(): boolean;
  setEnabled(enabled: boolean): void;
  isSleeping(): boolean;
  wakeUp(): void;
  translation(): Vector;
  rotation(): Rotation;
  worldCom(): Vector;
  linvel(): Vector;
  angvel(): Axial;
  setTranslation(to: Vector, wake: boolean): void;
  setRotation(to: Rotation, wake: boolean): void;
  setLinvel(to: Vector, wake: boolean): void;
  setAngvel(to: Axial, wake: boolean): void;
  gravityScale(): number;
  setGravityScale(scale: number, wake: boolean): void;
  linearDamping(): number;
  angularDamping(): number;
  setLinearDamping(rate: number): void;
  setAngularDamping(rate: number): void;
  lockRotations(locked: boolean, wake: boolean): void;
  enableCcd(enabled: boolean): void;
  setAdditionalPgsIterations(count: number): void;
  recomputeMassPropertiesFromColliders(): void;
  userForce(): Vector;
  userTorque(): Axial;
  addForce(force: Vector, wake: boolean): void;
  addTorque(torque: Axial, wake: boolean): void;
  resetForces(wake: boolean): void;
  resetTorques(wake: boolean): void;
}

export interface Collider {
  readonly handle: number;
  isValid(): boolean;
  setSensor(sensor: boolean): void;
  setFriction(friction: number): void;
  setRestitution(restitution: number): void;
  setFrictionCombineRule(rule: number): void;
  setRestitutionCombineRule(rule: number): void;
  setCollisionGroups(groups: number): void;
  setActiveHooks(hooks: number): void;
  setActiveEvents(events: number): void;
  setActiveCollisionTypes(types: number): void;
  contactCollider(other: Collider, within: number): { distance: number; point1: Vector; normal2: Vector } | null;
}

export interface Manifold {
  normal(): Vector;
  friction(): number;
  numContacts(): number;
  contactImpulse(index: number): number;
  numSolverContacts(): number;
  solverContactPoint(index: number): Vector | null;
}

export interface ImpulseJoint {
  readonly handle: number;
  isValid(): boolean;
  setContactsEnabled(enabled: boolean): void;
}

/** Rapier's joint classes offer these for only some kinds of joint. */
export interface RawJoints {
  jointSetLimits(handle: number, axis: number, min: number, max: number): void;
  jointConfigureMotorModel(handle: number, axis: number, model: number): void;
  jointSetMotorMaxForce(handle: number, axis: number, force: number): void;
  jointConfigureMotor(
    handle: number,
    axis: number,
    position: number,
    speed: number,
    stiffness: number,
    damping: number,
  ): void;
}

/** They run inside the step, where the world cannot be read. */
export interface Hooks {
  filterContactPair(a: number, b: number): number | null;
  filterIntersectionPair(a: number, b: number): boolean;
}

export interface EventQueue {
  drainCollisionEvents(each: (a: number, b: number, started: boolean) => void): void;
  drainContactForceEvents(
    each: (event: { collider1(): number; collider2(): number; totalForceMagnitude(): number }) => void,
  ): void;
  free(): void;
}

export interface World {
  gravity: Vector;
  timestep: number;
  numSolverIterations: number;
  integrationParameters: { contact_natural_frequency: number };
  impulseJoints: { raw: RawJoints };
  step(events?: EventQueue, hooks?: Hooks): void;
  propagateModifiedBodyPositionsToColliders(): void;
  removeRigidBody(body: RigidBody): void;
  removeImpulseJoint(joint: ImpulseJoint, wake: boolean): void;
  collidersWithAabbIntersectingAabb(centre: Vector, halfSize: Vector, each: (collider: Collider) => boolean): void;
  contactPair(a: Collider, b: Collider, each: (manifold: Manifold, flipped: boolean) => void): void;
  free(): void;
}

export interface Mass {
  mass: number;
  centre: Vec3;
  /** The principal moments; in 2D only Z. */
  inertia: Vec3;
  axes: Quaternion;
}

/** What a joint locks. `free` locks nothing, and its first linear axis is the distance between its anchors. */
export type Locks = "fixed" | "hinge" | "slider" | "ball" | "free";

/** One dimension's world, and the calls that differ between the two. */
export interface Space<
  W extends World = World,
  B extends RigidBody = RigidBody,
  J extends ImpulseJoint = ImpulseJoint,
> {
  readonly flat: boolean;
  readonly world: W;
  readonly events: EventQueue;
  rotation(rotation: Quaternion): Rotation;
  axial(vector: Vec3): Axial;
  createBody(type: keyof typeof BodyType, canSleep: boolean): B;
  setMass(body: B, mass: Mass): void;
  /** Each with the id of its compound's part, or an empty one. */
  createColliders(def: Collider2D | Collider3D, body: B): [Collider, string][];
  /** In 3D the locks may be a bit for each axis: along X, Y and Z, and then about them. */
  createJoint(locks: Locks | number, a: B, frameA: v.Pose, b: B, frameB: v.Pose): J;
  /** 3D only. */
  setFrameA?(joint: J, frame: v.Pose): void;
}
