import type { Create, Handle } from "./runtime.js";
import type {
  Collider,
  Cue,
  Entity,
  Event,
  Frame,
  Hit,
  Pose,
  Quat,
  QueryFilter,
  State,
  Vector,
  Verdict,
} from "./types.js";

/** Game code, with the hooks that scripts have. */
export interface Behaviour<Saved = unknown> {
  /** After the scene's cues for that moment. */
  beforeStep?(world: World): void;
  onEvent?(world: World, event: Event): void;
  afterStep?(world: World): void;
  /** A copy of its state, for a snapshot. */
  save?(): Saved;
  restore?(world: World, saved: Saved): void;
}

/** The whole state of a world at one moment. */
export interface Snapshot {
  readonly engine: unknown;
  readonly behaviours: readonly unknown[];
}

/** The world refused a call, and nothing has changed. */
export class FulcrumError extends Error {}

/** A running scene. The same scene and the same calls give the same bits everywhere. */
export class World {
  /** Seconds. */
  readonly timeStep: number;

  readonly #handle: Handle;
  readonly #behaviours: Behaviour[] = [];
  #where: QueryFilter["where"];

  /** What game code threw inside a call. It waits until the call has ended, so that no step is left half done. */
  #thrown: unknown[] = [];

  /** @internal */
  constructor(create: Create, exported: object) {
    this.#handle = create((name, value) => this.#hear(name, value));
    const { baked, ...scene } = exported as { baked?: { assets?: object } };
    this.addAssets(baked?.assets ?? {});
    this.#call("load", { scene });
    this.timeStep = this.#call("timeStep") as number;
  }

  /** How many steps are done. */
  get steps(): number {
    return this.#call("steps") as number;
  }

  /** Applies the scene's cues for this moment, and advances by `timeStep`. */
  step(): void {
    this.#call("step");
  }

  addBehaviour<Saved>(behaviour: Behaviour<Saved>): void {
    if (this.#behaviours.push(behaviour) === 1) {
      this.#call("listen");
    }
  }

  /** Lets entities that are spawned from now on use the files of another export: give its `baked.assets`. */
  addAssets(assets: object): void {
    this.#call("assets", { assets });
  }

  /** Of the last step. */
  events(): Event[] {
    return this.#call("events") as Event[];
  }

  state(id: string): State {
    return this.#call("state", { id }) as State;
  }

  /** An entity as the scene now has it, with its tags and properties. */
  entity(id: string): Entity {
    return this.#call("entity", { id }) as Entity;
  }

  /** Every entity's state; or, with `changed`, those that may have changed since the last such call. */
  frame({ changed = false } = {}): Frame {
    return this.#call("frame", { changed }) as Frame;
  }

  /** Applies cues together; they act on the next step. */
  apply(...cues: Cue[]): void {
    this.#call("apply", { cues });
  }

  setVelocity(id: string, velocity: Vector): void {
    this.#call("setVelocity", { id, value: velocity });
  }

  /** Degrees a second; in 2D, one number. */
  setAngularVelocity(id: string, spin: number | Vector): void {
    this.#call("setAngularVelocity", { id, value: aboutZ(spin) });
  }

  /** Newtons for the next step, at a world point or else the centre of mass. */
  applyForce(id: string, force: Vector, point?: Vector): void {
    this.#call("applyForce", { id, value: force, point });
  }

  applyTorque(id: string, torque: number | Vector): void {
    this.#call("applyTorque", { id, value: aboutZ(torque) });
  }

  applyImpulse(id: string, impulse: Vector, point?: Vector): void {
    this.#call("applyImpulse", { id, value: impulse, point });
  }

  /** Keeps the velocity. */
  teleport(id: string, position: Vector, rotation: number | Quat): void {
    this.#call("teleport", { id, position, rotation });
  }

  castRay(origin: Vector, direction: Vector, distance: number, filter?: QueryFilter): Hit | null {
    return this.castBall(origin, 0, direction, distance, filter);
  }

  /** Like every cast, it passes what it starts inside. */
  castBall(origin: Vector, radius: number, direction: Vector, distance: number, filter?: QueryFilter): Hit | null {
    return this.#query("castBall", { origin, radius, direction, distance }, filter) as Hit | null;
  }

  castShape(collider: Collider, pose: Pose, direction: Vector, distance: number, filter?: QueryFilter): Hit | null {
    return this.#query("castShape", { collider, ...pose, direction, distance }, filter) as Hit | null;
  }

  overlapBall(centre: Vector, radius: number, filter?: QueryFilter): string[] {
    return this.#query("overlapBall", { origin: centre, radius }, filter) as string[];
  }

  overlapShape(collider: Collider, pose: Pose, filter?: QueryFilter): string[] {
    return this.#query("overlapShape", { collider, ...pose }, filter) as string[];
  }

  /** Whether two entities' colliders meet, and which rule decides. */
  why(id: string, other: string): Verdict {
    return this.#call("why", { id, other }) as Verdict;
  }

  /** From 0 up to 1. Snapshots hold the sequence. */
  random(): number {
    return this.#call("random") as number;
  }

  isKeyDown(key: string): boolean {
    return this.#call("isKeyDown", { key }) as boolean;
  }

  /** Shows a line in frames for some seconds, or with 0 in one frame. */
  drawLine(from: Vector, to: Vector, argb: number, seconds = 0): void {
    this.#call("drawLine", { from, to, argb, seconds });
  }

  snapshot(): Snapshot {
    return { engine: this.#handle.snapshot(), behaviours: this.#behaviours.map((each) => each.save?.()) };
  }

  restore(snapshot: Snapshot): void {
    this.#handle.restore(snapshot.engine);
    snapshot.behaviours.forEach((saved, index) => this.#behaviours[index]?.restore?.(this, saved));
  }

  /**
   * Sixteen hexadecimal digits that stand for the engine's state. They are comparable within one release of this
   * package, not with `fulcrum run`: the two builds can hold a zero with different signs.
   */
  async hash(): Promise<string> {
    const digest = await crypto.subtle.digest("SHA-256", Int8Array.from(this.#handle.bytes(this.#handle.snapshot())));
    return new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
  }

  #query(name: string, args: object, { where, ...filter }: QueryFilter = {}): unknown {
    this.#where = where;
    return this.#call(name, { ...args, ...filter, where: where !== undefined });
  }

  #call(name: string, args: object = {}): unknown {
    const outer = this.#thrown;
    const thrown: unknown[] = (this.#thrown = []);
    const { value, error } = this.#handle.call(name, args);
    this.#thrown = outer;
    if (thrown.length > 0) {
      throw thrown[0];
    }
    if (error !== undefined) {
      throw new FulcrumError(error);
    }
    return value;
  }

  #hear(name: string, value: unknown): boolean {
    try {
      if (name === "where") {
        return this.#where?.(value as string) ?? true;
      }
      for (const behaviour of this.#behaviours) {
        behaviour[name as "beforeStep" | "onEvent" | "afterStep"]?.(this, value as Event);
      }
    } catch (error) {
      this.#thrown.push(error);
    }
    return false;
  }
}

function aboutZ(value: number | Vector): Vector {
  return typeof value === "number" ? [0, 0, value] : value;
}
