import type * as R from "@dimforge/rapier2d-compat";
import {
  type Body2D,
  type BodyHandle,
  type Controller,
  Gameplay2D,
  type Physics2D,
  type ProbeHit,
  readScene,
  type Side2D,
  v2,
  type Vec2,
} from "@fulcrum/scene";
import { read } from "./api.js";
import type { Body } from "./body.js";
import { cast } from "./cast.js";
import { BaseLevel } from "./level.js";
import { convex, createSpace } from "./space2d.js";
import * as v from "./v3.js";

/** A baked scene's 2D entities in a Rapier world. */
export class Level extends BaseLevel<R.World, R.RigidBody, R.ImpulseJoint, Vec2> {
  /** By entity. */
  readonly characters: ReadonlyMap<string, Controller>;
  private readonly gameplay: Gameplay2D;

  /**
   * Await Rapier's `init()` first.
   *
   * @param file a parsed export, which is never changed
   * @param name stands for the file in errors
   * @throws SceneError if the file is not a baked scene
   */
  constructor(file: unknown, name?: string) {
    super(readScene(file, name), createSpace());
    const { scene, surfaces } = this;
    const gameplay = (this.gameplay = new Gameplay2D(
      scene,
      this.physics(),
      this.shapes.pairs,
      this.oneWays,
      scene.settings.sub_steps,
    ));
    this.characters = gameplay.characters;
    this.characters.forEach((_, id) => surfaces.walkers.add(id));
    surfaces.friction = (a, b) => gameplay.friction(a as Side2D, b as Side2D);
    surfaces.review();
  }

  /** Puts a body somewhere at a speed, and wakes what that affects. The spin is in radians a second. */
  teleport(id: string, transform: v2.Transform, velocity = v2.ZERO, spin = 0): void {
    this.place(id, poseOf(transform), { velocity: v.lift(velocity), spin: v.axial(spin) });
    this.gameplay.moved(new Set([id]));
  }

  probe(entity: string): ProbeHit<Vec2> | null {
    const probe = this.scene.world2d.probes.find((each) => each.entity === entity);
    return probe ? this.gameplay.cast(probe) : null;
  }

  protected beforeStep(): void {
    this.gameplay.beforeStep(v.drop(read(this.world.gravity)), this.steps);
  }

  protected afterStep(): void {
    this.gameplay.afterStep();
  }

  private physics(): Physics2D {
    const { shapes, touching } = this;
    const handles = new Map([...this.handles].map(([id, body]) => [id, handleOf(body)]));
    return {
      body: (id) => this.live(id) && handles.get(id),
      meetings: (id) => {
        const body = this.live(id);
        return (body ? touching.contacts(body) : []).map(({ mine, theirs, point, normal, impulse }) => ({
          mine: mine.side as Side2D,
          theirs: theirs.side as Side2D,
          point: v.drop(point),
          normal: v.drop(normal),
          presses: impulse > 0,
        }));
      },
      overlaps: (entity) => {
        const body = this.live(this.entities.get(entity)?.body ?? "");
        return (body ? shapes.of(body) : [])
          .filter(({ side }) => side.collider.entity === entity)
          .flatMap((shape) => touching.overlaps(shape))
          .map(({ side }) => side as Side2D);
      },
      cast: (form, travel, accepts) => {
        const [shape, from, angle] = convex(form);
        const ray = form.points.length === 1 && form.radius === 0;
        const hit = cast(this.world, shapes, read(from), v.lift(travel), ray ? undefined : [shape, angle], ({ side }) =>
          accepts(side as Side2D),
        );
        return (
          hit && {
            side: hit.shape.side as Side2D,
            fraction: hit.fraction,
            point: v.drop(hit.point),
            normal: v.drop(hit.normal),
          }
        );
      },
    };
  }
}

function poseOf({ position, rotation }: v2.Transform): v.Pose {
  return { position: v.lift(position), rotation: v.turn([0, 0, v2.radians(rotation)]) };
}

function handleOf(body: Body<R.RigidBody>): BodyHandle {
  const { raw } = body;
  return {
    def: body.def as Body2D,
    transform: () => ({ position: v.drop(read(raw.translation())), rotation: v2.rotation(raw.rotation()) }),
    centre: () => v.drop(body.centre()),
    velocity: () => v.drop(read(raw.linvel())),
    spin: () => raw.angvel(),
    isAwake: () => !raw.isSleeping(),
    wake: () => raw.wakeUp(),
    setTransform: (transform) => body.setPose(poseOf(transform)),
    setVelocity: (velocity, spin) => body.setRates({ velocity: v.lift(velocity), spin: v.axial(spin) }),
    push: (force, torque) => body.push(v.lift(force), v.axial(torque)),
  };
}
