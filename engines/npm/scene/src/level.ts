import type { BakedScene } from "./generated/baked.js";
import type { TouchEvent } from "./touches.js";

/** Something in a scene that an engine cannot do. The entity is empty if it is about the whole scene. */
export interface Unsupported {
  entity: string;
  text: string;
}

/** What happened in one step. */
export interface StepResult<Vector = number[]> {
  /** Exits, then enters. */
  events: TouchEvent<Vector>[];
  /** The ids of the joints that broke. */
  broken: string[];
}

/** What a probe met. */
export interface ProbeHit<Vector = number[]> {
  entity: string;
  distance: number;
  point: Vector;
  normal: Vector;
  surface: string;
  collider_part_id?: string;
}

/** The components that no loader runs: scripts, movers and bounds colliders. */
export function unbaked(scene: BakedScene): Unsupported[] {
  return scene.unbaked.map(({ entity, component }) => ({
    entity,
    text: `Its ${component.replace(/\[\d+]$/, "")} does not run.`,
  }));
}
