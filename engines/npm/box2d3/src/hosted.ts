import { type BakedScene, v2, type Vec2 } from "@fulcrum/scene";
import { give, type HostedWorld, type InputCue, type Motion, type State } from "@fulcrum/scene/host";
import { type Box2D, take, withVector } from "./api.js";
import { Level } from "./level.js";

/** Lets the editor drive a level, through the calls that a game has. */
export class Hosted implements HostedWorld {
  readonly unsupported;
  private readonly level: Level;

  constructor(
    private readonly b2: Box2D,
    scene: BakedScene,
    steps: number,
  ) {
    this.level = new Level(b2, { baked: scene });
    this.level.steps = steps;
    this.unsupported = this.level.unsupported;
  }

  states(): Map<string, State> {
    const { b2, level } = this;
    const states = new Map<string, State>();
    for (const { id, type, has_rigidbody } of level.scene.world2d.bodies) {
      const body = level.bodies.get(id);
      const transform = has_rigidbody && level.transform(id);
      if (body && transform) {
        states.set(id, {
          position: transform.position,
          rotation: v2.radians(transform.rotation) / v2.DEGREE,
          velocity: take(b2.b2Body_GetLinearVelocity(body)),
          angular_velocity: b2.b2Body_GetAngularVelocity(body) / v2.DEGREE,
          mass: type === "dynamic" ? b2.b2Body_GetMass(body) : 0,
          awake: b2.b2Body_IsAwake(body),
          grounded: level.characters.get(id)?.grounded,
        });
      }
    }
    for (const { entity } of level.scene.world2d.probes.filter((probe) => probe.active)) {
      states.set(entity, { ...states.get(entity), hit: level.probe(entity) });
    }
    return states;
  }

  step() {
    return this.level.step();
  }

  set(motions: ReadonlyMap<string, Motion>): void {
    for (const [id, { position, rotation, velocity, angular_velocity }] of motions) {
      const transform = v2.placed({ position: position as Vec2, angle: rotation as number });
      this.level.teleport(id, transform, velocity as Vec2, (angular_velocity as number) * v2.DEGREE);
    }
  }

  update({ settings, world2d }: BakedScene, changed: ReadonlySet<string>): void {
    const { b2, level } = this;
    const gravity: Vec2 = [settings.gravity[0], settings.gravity[1]];
    if (take(b2.b2World_GetGravity(level.world)).some((was, i) => was !== Math.fround(gravity[i] ?? 0))) {
      withVector(b2, gravity, (vector) => b2.b2World_SetGravity(level.world, vector));
      level.bodies.forEach((body) => b2.b2Body_SetAwake(body, true));
    }
    for (const { entity, component, material } of world2d.bodies.flatMap((body) => body.colliders)) {
      if (changed.has(entity)) {
        level.setMaterial(entity, material, component);
      }
    }
    world2d.joints.filter(({ entity }) => changed.has(entity)).forEach(({ id, motor }) => level.setMotor(id, motor));
  }

  input(cue: InputCue): void {
    give(this.level, cue);
  }

  destroy(): void {
    this.level.destroy();
  }
}
