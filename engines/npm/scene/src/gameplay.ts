import { Context } from "./context.js";
import { applyForce, kick } from "./effectors.js";
import { Followers } from "./followers.js";
import type { BakedScene, Effector, Probe2D, Vec2 } from "./generated/baked.js";
import type { ProbeHit } from "./level.js";
import type { OneWays } from "./one-way.js";
import type { PairRules, Side2D } from "./pairs.js";
import { pathVelocity } from "./paths.js";
import type { Physics2D } from "./physics2d.js";
import { Portals } from "./portals.js";
import * as v from "./v2.js";
import { drop, lift } from "./v3.js";
import { type Controller, Walker, walkersFriction } from "./walker.js";
import { walking } from "./walking2d.js";

/** What runs around a 2D engine's step: paths, portals, effectors, characters, bumpers, and bodies that follow a parent. */
export class Gameplay2D {
  private readonly context: Context;
  private readonly effectors: Effector[];
  private readonly portals: Portals;
  private readonly followers: Followers;
  private readonly walkers: Map<string, Walker>;

  /** @param subSteps how many times the engine moves its bodies under one push */
  constructor(scene: BakedScene, physics: Physics2D, pairs: PairRules, oneWays: OneWays, subSteps: number) {
    const context = (this.context = new Context(scene, physics, pairs, oneWays, subSteps));
    this.effectors = scene.world2d.effectors.filter((effector) => effector.active);
    this.portals = new Portals(
      context,
      this.effectors.filter((effector) => effector.type === "portal"),
    );
    this.followers = new Followers(context);
    const bodyOf = (id: string) => () => {
      const body = context.dynamic(id);
      return body && walking(context, body);
    };
    this.walkers = new Map(
      scene.world2d.characters.map((each) => [each.entity, new Walker(each, context.seconds, bodyOf(each.entity))]),
    );
  }

  /** By entity. */
  get characters(): ReadonlyMap<string, Controller> {
    return this.walkers;
  }

  /**
   * @param gravity the engine's, which a game may have changed
   * @param steps how many are done, which gusts depend on
   */
  beforeStep(gravity: Vec2, steps: number): void {
    Object.assign(this.context, { gravity, steps });
    const { scene, physics, seconds } = this.context;
    for (const path of scene.world2d.paths) {
      const body = physics.body(path.entity);
      const velocity = body && drop(pathVelocity(path, lift(body.transform().position), steps, seconds));
      if (velocity && v.length(velocity) > 0) {
        body.wake();
      }
      body?.setVelocity(velocity ?? v.ZERO, body.spin());
    }
    this.portals.beforeStep();
    this.effectors.forEach((effector) => applyForce(this.context, effector));
    this.walkers.forEach((walker) => walker.beforeStep());
    this.followers.beforeStep();
  }

  /** Call it once the engine's contacts and overlaps are those of the new step. */
  afterStep(): void {
    this.followers.afterStep();
    this.portals.afterStep();
    this.walkers.forEach((walker) => walker.afterStep());
    for (const effector of this.effectors) {
      if (effector.type === "bumper") {
        kick(this.context, effector);
      }
    }
  }

  /** Call it after moving bodies by hand, so that those that follow a parent stay where they were put on it. */
  moved(ids: ReadonlySet<string>): void {
    this.followers.regrip(ids);
  }

  /** A pair's friction. A character has none against ground and walls. */
  friction(a: Side2D, b: Side2D): number {
    return walkersFriction(this.walkers, a, b);
  }

  /** Casts a probe from where it now is. */
  cast(probe: Probe2D): ProbeHit<Vec2> | null {
    const frame = this.context.frame(probe.body);
    const hit =
      frame &&
      this.context.physics.cast(
        { points: [v.toWorld(frame, probe.position)], radius: probe.radius },
        v.scale(v.rotate(frame.rotation, probe.direction), probe.distance),
        ({ body, collider }) => body.id !== probe.body && (probe.include_triggers || !collider.is_trigger),
      );
    if (!hit) {
      return null;
    }
    const { entity, material } = hit.side.collider;
    const { point, normal, fraction } = hit;
    return { entity, distance: fraction * probe.distance, point, normal, surface: material.surface };
  }
}
