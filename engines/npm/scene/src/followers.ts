import type { Context } from "./context.js";
import type { Body2D } from "./generated/baked.js";
import { type BodyHandle, velocityAt } from "./physics2d.js";
import * as v from "./v2.js";

interface Follower {
  def: Body2D;
  leader: string;
  /** In the leader's frame. */
  local: v.Transform;
}

/** Takes static and kinematic bodies along with a moving ancestor. The engine must hold them as kinematic. */
export class Followers {
  /** Leaders first. */
  private readonly followers: Follower[];

  constructor(private readonly context: Context) {
    const bodies = new Map(context.scene.world2d.bodies.map((body) => [body.id, body]));
    const leaderOf = (body: Body2D) => (body.follows === null ? undefined : bodies.get(body.follows));
    const depth = (body: Body2D | undefined): number => (body ? 1 + depth(leaderOf(body)) : 0);
    this.followers = [...bodies.values()]
      .flatMap((def) => {
        const leader = leaderOf(def);
        return leader ? [{ def, leader: leader.id, local: v.relative(v.placed(leader), v.placed(def)) }] : [];
      })
      .sort((a, b) => depth(a.def) - depth(b.def));
  }

  /** Gives each the velocity that it is about to have, so that friction carries what rests on it. */
  beforeStep(): void {
    this.forEach(({ def }, body, leader) => {
      const velocity = v.add(velocityAt(leader, body.centre()), def.velocity);
      body.setVelocity(velocity, leader.spin() + def.angular_velocity * v.DEGREE);
    });
  }

  /** Puts each exactly where its leader now says. */
  afterStep(): void {
    const { seconds } = this.context;
    this.forEach((follower, body, leader) => {
      const { def, local } = follower;
      const frame = leader.transform();
      follower.local = {
        position: v.addScaled(local.position, v.unrotate(frame.rotation, def.velocity), seconds),
        rotation: v.rotate(v.rotation(def.angular_velocity * v.DEGREE * seconds), local.rotation),
      };
      body.setTransform(v.compose(frame, follower.local));
    });
  }

  /** Takes where each now is on its leader as its place. */
  regrip(ids: ReadonlySet<string>): void {
    this.forEach((follower, body, leader) => {
      if (ids.has(follower.def.id)) {
        follower.local = v.relative(leader.transform(), body.transform());
      }
    });
  }

  private forEach(action: (follower: Follower, body: BodyHandle, leader: BodyHandle) => void): void {
    for (const follower of this.followers) {
      const body = this.context.physics.body(follower.def.id);
      const leader = this.context.physics.body(follower.leader);
      if (body && leader) {
        action(follower, body, leader);
      }
    }
  }
}
