import * as R from "@dimforge/rapier3d-compat";
import {
  type Body3D,
  type Controller,
  pathVelocity,
  type ProbeHit,
  readScene,
  type Vec3,
  Walker,
  walkersFriction,
} from "@fulcrum/scene";
import { cast } from "./cast.js";
import { BaseLevel } from "./level.js";
import { sideAt } from "./shapes.js";
import { createSpace } from "./space3d.js";
import * as v from "./v3.js";
import { walking } from "./walking3d.js";

export { terrainMesh } from "./space3d.js";
export type { Pose } from "./v3.js";

/** A baked scene's 3D entities in a Rapier world. */
export class Level extends BaseLevel<R.World, R.RigidBody, R.ImpulseJoint, Vec3> {
  private readonly walkers = new Map<string, Walker>();
  /** By entity. */
  readonly characters: ReadonlyMap<string, Controller> = this.walkers;
  /** The static and kinematic bodies that a moving ancestor takes along, leaders first, each in its leader's frame. */
  private readonly followers = new Map<string, { leader: string; local: v.Pose }>();

  /**
   * Await Rapier's `init()` first.
   *
   * @param file a parsed export, which is never changed
   * @param name stands for the file in errors
   * @throws SceneError if the file is not a baked scene
   */
  constructor(file: unknown, name?: string) {
    super(readScene(file, name), createSpace());
    const defs = new Map(this.scene.world3d.bodies.map((def) => [def.id, def]));
    const add = (def: Body3D) => {
      const leader = defs.get(def.follows ?? "");
      if (leader) {
        add(leader);
        this.followers.set(def.id, { leader: leader.id, local: v.relative(v.placed(leader), v.placed(def)) });
      }
    };
    defs.forEach(add);
    const { world, shapes, touching, oneWays, surfaces } = this;
    const live = (id: string) => this.live(id);
    for (const def of this.scene.world3d.characters) {
      const bodyOf = () => {
        const body = live(def.entity);
        return body?.dynamic ? walking({ world, shapes, touching, oneWays, live }, body) : undefined;
      };
      this.walkers.set(def.entity, new Walker(def, this.seconds, bodyOf));
      surfaces.walkers.add(def.entity);
    }
    surfaces.friction = (a, b) => walkersFriction(this.walkers, a, b);
    surfaces.review();
  }

  /** Puts a body somewhere at a speed, and wakes what that affects. The spin is in radians a second. */
  teleport(id: string, pose: v.Pose, velocity = v.ZERO, spin = v.ZERO): void {
    this.place(id, pose, { velocity, spin });
    const follower = this.followers.get(id);
    const leader = follower && this.live(follower.leader);
    if (leader) {
      follower.local = v.relative(leader.pose(), pose);
    }
  }

  probe(entity: string): ProbeHit<Vec3> | null {
    const probe = this.scene.world3d.probes.find((each) => each.entity === entity);
    const frame = probe && (probe.body === null ? v.IDENTITY : this.live(probe.body)?.pose());
    if (!frame) {
      return null;
    }
    const hit = cast(
      this.world,
      this.shapes,
      v.toWorld(frame, probe.position),
      v.scale(v.rotate(frame.rotation, probe.direction), probe.distance),
      probe.radius > 0 ? [new R.Ball(probe.radius), R.RotationOps.identity()] : undefined,
      ({ side }) => side.body.id !== probe.body && (probe.include_triggers || !side.collider.is_trigger),
    );
    if (!hit) {
      return null;
    }
    const { shape, point, normal, fraction } = hit;
    const { collider } = sideAt(shape, point);
    const part = shape.part && probe.radius === 0 ? { collider_part_id: shape.part } : {};
    return {
      entity: collider.entity,
      distance: fraction * probe.distance,
      point,
      normal,
      surface: collider.material.surface,
      ...part,
    };
  }

  protected beforeStep(): void {
    for (const path of this.scene.world3d.paths) {
      const body = this.live(path.entity);
      const velocity = body ? pathVelocity(path, body.pose().position, this.steps, this.seconds) : v.ZERO;
      if (v.length(velocity) > 0) {
        body?.raw.wakeUp();
      }
      body?.setRates({ ...body.rates(), velocity });
    }
    this.leadFollowers();
    this.walkers.forEach((walker) => walker.beforeStep());
  }

  protected afterStep(): void {
    this.walkers.forEach((walker) => walker.afterStep());
    this.settleFollowers();
  }

  /** Gives each follower the velocity that it is about to have, so that friction carries what rests on it. */
  private leadFollowers(): void {
    for (const [id, follower] of this.followers) {
      const [body, leader] = [this.live(id), this.live(follower.leader)];
      if (body && leader) {
        const own = body.placedRates();
        body.setRates({
          velocity: v.add(leader.velocityAt(body.centre()), own.velocity),
          spin: v.add(leader.rates().spin, own.spin),
        });
      }
    }
  }

  /** Puts each exactly where its leader now says. */
  private settleFollowers(): void {
    for (const [id, follower] of this.followers) {
      const [body, frame] = [this.live(id), this.live(follower.leader)?.pose()];
      if (body && frame) {
        const { velocity, spin } = body.placedRates();
        const inLeader = (rate: Vec3) => v.scale(v.rotate(v.inverse(frame.rotation), rate), this.seconds);
        const { position, rotation } = follower.local;
        follower.local = {
          position: v.add(position, inLeader(velocity)),
          rotation: v.times(v.turn(inLeader(spin)), rotation),
        };
        body.setPose(v.compose(frame, follower.local));
      }
    }
  }
}
