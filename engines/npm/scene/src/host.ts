import { createInterface } from "node:readline";
import type { BakedScene } from "./generated/baked.js";
import type { ProbeHit, StepResult, Unsupported } from "./level.js";
import { readScene } from "./read.js";
import type { Controller } from "./walker.js";

/** Where a body is, and how it moves. Angles are degrees; a 3D rotation is a quaternion. */
export interface Motion {
  position: number[];
  rotation: number | number[];
  velocity: number[];
  angular_velocity: number | number[];
}

/** A body's state, or a probe's `hit` alone if its entity has no body. */
export interface State extends Partial<Motion> {
  /** 0 unless it is dynamic. */
  mass?: number;
  awake?: boolean;
  grounded?: boolean;
  hit?: ProbeHit | null;
}

export type InputCue =
  | { walk: string; value: number | [x: number, z: number] }
  | { jump: string; value?: boolean }
  | { pass_through: string };

/** A level that lacks the cue's body ignores it. */
export function give(
  level: { characters: ReadonlyMap<string, Controller>; passThrough(body: string): void },
  cue: InputCue,
): void {
  if ("walk" in cue) {
    const [x, z] = typeof cue.value === "number" ? [cue.value, 0] : cue.value;
    level.characters.get(cue.walk)?.walk(x, z);
  } else if ("jump" in cue) {
    level.characters.get(cue.jump)?.jump(cue.value);
  } else {
    level.passThrough(cue.pass_through);
  }
}

/** One loaded scene, as the editor drives it. */
export interface HostedWorld {
  readonly unsupported: readonly Unsupported[];
  /** By entity, for each that has a rigidbody or a probe. */
  states(): Iterable<[string, State]>;
  step(): StepResult;
  /** Puts bodies there at those speeds, and wakes them and what they touch. */
  set(motions: ReadonlyMap<string, Motion>): void;
  /** Takes from a new bake the gravity, and the materials and motors of the changed entities. */
  update?(scene: BakedScene, changed: ReadonlySet<string>): void;
  input?(cue: InputCue): void;
  destroy(): void;
}

export interface HostedEngine {
  name: string;
  version: string;
  /** The optional methods that its worlds have. */
  operations: ("update" | "input")[];
  /** @param steps how many are done */
  load(scene: BakedScene, steps: number): HostedWorld;
}

export type Request =
  | { op: "load"; scene: unknown; step?: number }
  | { op: "step" }
  | { op: "set"; states: Record<string, Motion> }
  | { op: "update"; scene: unknown; changed: string[] }
  | { op: "input"; cue: InputCue };

/** Serves a loader to Fulcrum over standard input and output, until the input ends. */
export function serve(engine: HostedEngine): Promise<void> {
  const { name, version, operations } = engine;
  const session = new Session(engine);
  return converse({ name, version, operations }, (request) => session.answer(request as Request));
}

/** The protocol's framing alone: a greeting, then a line for each line. What `answer` throws refuses the request. */
export async function converse(greeting: object, answer: (request: unknown) => object): Promise<void> {
  const say = (reply: object) => process.stdout.write(`${JSON.stringify(reply)}\n`);
  say({ protocol: 1, ...greeting });
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    try {
      say(answer(JSON.parse(line)));
    } catch (error) {
      // After a trap, an engine's memory cannot be trusted with another run.
      if (error instanceof WebAssembly.RuntimeError) {
        throw error;
      }
      say({ error: error instanceof Error ? error.message : String(error) });
    }
  }
}

/** Answers Fulcrum's requests for one engine. */
export class Session {
  private world: HostedWorld | undefined;
  /** Each state as it was last sent. */
  private readonly sent = new Map<string, string>();

  constructor(private readonly engine: HostedEngine) {}

  answer(request: Request): object {
    if (request.op === "load") {
      const scene = readScene(request.scene);
      this.world?.destroy();
      this.world = undefined;
      this.sent.clear();
      this.world = this.engine.load(scene, request.step ?? 0);
      return { states: this.changes(this.world), unsupported: this.world.unsupported };
    }
    const { world } = this;
    if (!world) {
      throw new Error("No scene is loaded.");
    } else if (request.op === "step") {
      return { ...contacts(world.step()), states: this.changes(world) };
    } else if (request.op === "set") {
      world.set(new Map(Object.entries(request.states)));
      Object.keys(request.states).forEach((id) => this.sent.delete(id));
    } else if (request.op === "update" && world.update) {
      world.update(readScene(request.scene), new Set(request.changed));
    } else if (request.op === "input" && world.input) {
      world.input(request.cue);
    } else {
      throw new Error(`${this.engine.name} has no operation "${request.op}".`);
    }
    return {};
  }

  private changes(world: HostedWorld): Record<string, State> {
    return Object.fromEntries(
      [...world.states()].filter(([id, state]) => {
        const text = JSON.stringify(state);
        return this.sent.get(id) !== text && this.sent.set(id, text);
      }),
    );
  }
}

function contacts({ events, broken }: StepResult): object {
  const those = (end: string) =>
    events
      .filter(({ type }) => type.endsWith(end))
      .map(({ type, entity, other, point, normal, impulse, speed }) => ({
        a: entity,
        b: other,
        trigger: type.startsWith("trigger"),
        point,
        normal,
        impulse,
        speed,
      }));
  return {
    began: those("enter"),
    ended: those("exit"),
    broken: broken.map((id) => ({ entity: id.split("/")[0], index: Number(/\[(\d+)]$/.exec(id)?.[1] ?? 0) })),
  };
}
