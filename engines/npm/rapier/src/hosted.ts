import {
  type BakedScene,
  type Quaternion,
  type StepResult,
  type Unsupported,
  v2,
  type Vec2,
  type Vec3,
} from "@fulcrum/scene";
import { give, type HostedWorld, type InputCue, type Motion, type State } from "@fulcrum/scene/host";
import { Level as Level2D } from "./2d.js";
import { Level as Level3D } from "./3d.js";
import { read, readRotation, vector } from "./api.js";
import { unsupported } from "./unsupported.js";
import * as v from "./v3.js";

/** Lets the editor drive a scene, through the calls that a game has. Each dimension in use has a level. */
export class Hosted implements HostedWorld {
  readonly unsupported: Unsupported[];
  private readonly levels: (Level2D | Level3D)[];

  constructor(scene: BakedScene, steps: number) {
    const used = ({ bodies, probes }: BakedScene["world2d" | "world3d"]) => bodies.length + probes.length > 0;
    const file = { baked: scene };
    this.levels = [
      ...(used(scene.world2d) ? [new Level2D(file)] : []),
      ...(used(scene.world3d) ? [new Level3D(file)] : []),
    ];
    this.levels.forEach((level) => (level.steps = steps));
    this.unsupported = unsupported(scene);
  }

  states(): Map<string, State> {
    const states = new Map<string, State>();
    for (const level of this.levels) {
      const flat = level instanceof Level2D;
      const { bodies, probes } = worldOf(level, level.scene);
      for (const { id, type, mass, has_rigidbody } of bodies) {
        const body = level.bodies.get(id);
        if (has_rigidbody && body?.isEnabled()) {
          const [rotation, spin] = [body.rotation(), v.scale(read(body.angvel()), 1 / v2.DEGREE)];
          states.set(id, {
            position: read(body.translation()).slice(0, flat ? 2 : 3),
            rotation: typeof rotation === "number" ? rotation / v2.DEGREE : readRotation(rotation),
            velocity: read(body.linvel()).slice(0, flat ? 2 : 3),
            angular_velocity: flat ? spin[2] : spin,
            // A wheel shares its mass with a hub, so Rapier's figure for it is only a part.
            mass: type === "dynamic" ? mass : 0,
            awake: !body.isFixed() && !body.isSleeping(),
            grounded: level.characters.get(id)?.grounded,
          });
        }
      }
      for (const { entity } of probes.filter((probe) => probe.active)) {
        states.set(entity, { ...states.get(entity), hit: level.probe(entity) });
      }
    }
    return states;
  }

  step(): StepResult {
    const results: StepResult[] = this.levels.map((level) => level.step());
    return { events: results.flatMap((each) => each.events), broken: results.flatMap((each) => each.broken) };
  }

  set(motions: ReadonlyMap<string, Motion>): void {
    for (const [id, { position, rotation, velocity, angular_velocity }] of motions) {
      const level = this.levels.find((each) => each.bodies.has(id));
      if (level instanceof Level2D) {
        const transform = v2.placed({ position: position as Vec2, angle: rotation as number });
        level.teleport(id, transform, velocity as Vec2, (angular_velocity as number) * v2.DEGREE);
      } else {
        const pose = { position: position as Vec3, rotation: rotation as Quaternion };
        level?.teleport(id, pose, velocity as Vec3, v.scale(angular_velocity as Vec3, v2.DEGREE));
      }
    }
  }

  update(scene: BakedScene, changed: ReadonlySet<string>): void {
    const { gravity } = scene.settings;
    for (const level of this.levels) {
      const { bodies, joints } = worldOf(level, scene);
      if (v.length(v.sub(read(level.world.gravity), gravity)) > 0) {
        level.world.gravity = vector(gravity);
        level.bodies.forEach((body) => body.wakeUp());
      }
      for (const { entity, component, material } of bodies.flatMap<(typeof bodies)[number]["colliders"][number]>(
        (body) => body.colliders,
      )) {
        if (changed.has(entity)) {
          level.setMaterial(entity, material, component);
        }
      }
      for (const joint of [...joints].filter(({ entity }) => changed.has(entity))) {
        level.setMotor(joint.id, joint.motor);
        if ("steering" in joint && joint.steering) {
          level.steer(joint.id, joint.steering.angle);
        }
      }
    }
  }

  input(cue: InputCue): void {
    this.levels.forEach((level) => give(level, cue));
  }

  destroy(): void {
    this.levels.forEach((level) => level.destroy());
  }
}

function worldOf(level: Level2D | Level3D, scene: BakedScene) {
  return level instanceof Level2D ? scene.world2d : scene.world3d;
}
