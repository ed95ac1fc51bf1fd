import type { BakedScene, Vec2 } from "./generated/baked.js";
import type { OneWays } from "./one-way.js";
import type { PairRules } from "./pairs.js";
import type { BodyHandle, Physics2D } from "./physics2d.js";
import * as v from "./v2.js";

/** What each part of 2D gameplay reads. */
export class Context {
  steps = 0;
  readonly seconds: number;
  /**
   * How far ahead a force that depends on position is measured. Held through n sub-steps, it moves a body as one kick
   * at (n - 1) / 2n of the step would; measured there, orbits and bobbing neither gain nor lose energy.
   */
  readonly lead: number;
  gravity: Vec2;
  private readonly characterGravity: Map<string, number>;

  constructor(
    readonly scene: BakedScene,
    readonly physics: Physics2D,
    readonly pairs: PairRules,
    readonly oneWays: OneWays,
    subSteps: number,
  ) {
    this.seconds = 1 / scene.settings.physics_rate;
    this.lead = (this.seconds * (1 - 1 / subSteps)) / 2;
    this.gravity = [scene.settings.gravity[0], scene.settings.gravity[1]];
    this.characterGravity = new Map(scene.world2d.characters.map((each) => [each.entity, each.gravity_scale]));
  }

  /** With its character controller's say. */
  gravityOn(body: BodyHandle): Vec2 {
    return v.scale(this.gravity, body.def.gravity_scale * (this.characterGravity.get(body.def.id) ?? 1));
  }

  /** The frame of a body, or the world's for null; undefined if the body is gone. */
  frame(body: string | null): v.Transform | undefined {
    return body === null ? v.IDENTITY : this.physics.body(body)?.transform();
  }

  dynamic(id: string | null): BodyHandle | undefined {
    const body = id === null ? undefined : this.physics.body(id);
    return body?.def.type === "dynamic" ? body : undefined;
  }

  /** The dynamic bodies in an entity's triggers, each once. A body's own triggers count only if it has nothing solid. */
  visitors(entity: string): BodyHandle[] {
    const ids = this.physics
      .overlaps(entity)
      .filter(({ body, collider }) => !collider.is_trigger || body.colliders.every((each) => each.is_trigger))
      .map((side) => side.body.id);
    return [...new Set(ids)].flatMap((id) => this.dynamic(id) ?? []);
  }
}
