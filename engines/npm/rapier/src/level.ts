import {
  type BakedScene,
  Entities,
  type Entity,
  type Material,
  type Motor,
  OneWays,
  PairRules,
  type ProbeHit,
  type StepResult,
  type Unsupported,
} from "@fulcrum/scene";
import { type ImpulseJoint, type RigidBody, type Space, vector, type World } from "./api.js";
import { Body, Mover, type Rates } from "./body.js";
import { Joint } from "./joint.js";
import { overloaded } from "./loads.js";
import { Resistance } from "./resistance.js";
import { materials, Shapes } from "./shapes.js";
import { Surfaces } from "./surfaces.js";
import { Touching } from "./touching.js";
import { unsupported } from "./unsupported.js";
import type * as v from "./v3.js";

/** What levels of both dimensions have. */
export abstract class BaseLevel<W extends World, B extends RigidBody, J extends ImpulseJoint, Vector extends number[]> {
  readonly scene: BakedScene;
  readonly world: W;
  /** By entity. One that is not active in the scene is there, but disabled. */
  readonly bodies: Map<string, B> = new Map();
  /** By id, as in `door/Joint3D` or `door/Joint3D[1]`. One that breaks is taken out. */
  readonly joints: Map<string, J> = new Map();
  /** With their names, tags and properties. */
  readonly entities: Entities;
  /** What Rapier cannot do in this scene. */
  readonly unsupported: Unsupported[];
  /** The length of a step. */
  readonly seconds: number;
  /** How many are done. */
  steps = 0;

  protected readonly handles = new Map<string, Body<B>>();
  protected readonly oneWays = new OneWays();
  protected readonly shapes: Shapes;
  protected readonly touching: Touching;
  protected readonly surfaces: Surfaces;
  private readonly links = new Map<string, Joint<J>>();
  private resistance: Resistance | undefined;
  private destroyed = false;

  /** @param given is never changed */
  protected constructor(
    given: BakedScene,
    private readonly space: Space<W, B, J>,
  ) {
    const key = space.flat ? "world2d" : "world3d";
    // Materials can be edited, so each level has colliders of its own.
    const copies = given[key].bodies.map((body) => ({
      ...body,
      colliders: body.colliders.map((each) => ({ ...each })),
    }));
    const scene = (this.scene = { ...given, [key]: { ...given[key], bodies: copies } } as BakedScene);
    const { settings } = scene;
    const world = (this.world = space.world);
    this.entities = new Entities(scene);
    this.unsupported = unsupported(scene, space.flat);
    this.seconds = 1 / settings.physics_rate;
    world.gravity = vector(settings.gravity);
    world.numSolverIterations = settings.sub_steps;
    world.integrationParameters.contact_natural_frequency = settings.contact_hertz;
    const colliders = copies.flatMap((body) => body.colliders);
    this.shapes = new Shapes(space, new PairRules(settings, scene[key].joints), settings, colliders);
    this.touching = new Touching(space, this.shapes);
    for (const def of scene[key].bodies) {
      const body = new Body(space, def, settings);
      this.shapes.add(body);
      this.handles.set(def.id, body);
      this.bodies.set(def.id, body.raw);
    }
    this.surfaces = new Surfaces(space, this.shapes, this.oneWays, settings);
    this.review();
    const ground = new Mover(space, space.createBody("static", true));
    const end = (id: string | null) => (id === null ? undefined : this.handles.get(id));
    for (const def of scene[key].joints.filter((joint) => joint.active)) {
      const joint = new Joint(space, def, end(def.body_a), end(def.body_b), ground);
      this.links.set(def.id, joint);
      this.joints.set(def.id, joint.raw);
    }
    // A step of no time fills Rapier's trees, which queries need.
    world.timestep = 0;
    world.step(space.events, this.shapes);
    world.timestep = this.seconds;
    this.touching.drain();
  }

  /** Advances by `seconds`. Call it in place of `world.step`, which knows nothing of the scene's rules. */
  step(): StepResult<Vector> {
    const { space, handles, touching } = this;
    this.beforeStep();
    this.resistance?.beforeStep(handles.values());
    this.links.forEach((joint) => joint.beforeStep());
    handles.forEach((body) => body.beforeStep());
    this.surfaces.beforeStep(handles.values());
    this.world.step(space.events, this.shapes);
    this.steps++;
    touching.drain();
    const broken = overloaded(space, touching, [...this.links.values()]);
    broken.forEach((joint) => this.unlink(joint));
    handles.forEach((body) => body.afterStep());
    this.oneWays.settle((id) => !this.live(id)?.raw.isSleeping());
    this.afterStep();
    this.surfaces.afterStep();
    this.world.propagateModifiedBodyPositionsToColliders();
    return { events: touching.settle() as StepResult<Vector>["events"], broken: broken.map((joint) => joint.def.id) };
  }

  /** The entity of one of Rapier's colliders, as a query gives it; undefined for one that the game made. */
  entityOf(collider: { handle: number }): Entity | undefined {
    const id = this.shapes.find(collider.handle)?.side.collider.entity;
    return id === undefined ? undefined : this.entities.get(id);
  }

  /** What an entity's RayProbe now meets. */
  abstract probe(entity: string): ProbeHit<Vector> | null;

  /** Drops a body through the one-way collider that it stands on. */
  passThrough(body: string): void {
    if (this.oneWays.drop(body)) {
      this.live(body)?.raw.wakeUp();
    }
  }

  /** Changes the material of an entity's colliders, or of the one with a component's name. */
  setMaterial(entity: string, change: Partial<Material>, component?: string): void {
    const body = this.handles.get(this.entities.get(entity)?.body ?? "");
    for (const shape of body ? this.shapes.of(body) : []) {
      const { collider } = shape.side;
      if (collider.entity === entity && collider.component === (component ?? collider.component)) {
        collider.material = { ...collider.material, ...change };
        this.shapes.dress(shape);
        this.shapes.watch(shape);
      }
    }
    this.review();
    this.wakeAround(body);
  }

  /** Sets a joint's motor, in the scene's units; null turns it off. */
  setMotor(id: string, motor: Motor | null): void {
    const joint = this.links.get(id);
    if (joint?.isLive()) {
      joint.setMotor(motor);
      [joint.a, joint.b].forEach((body) => body?.raw.wakeUp());
    }
  }

  /** Turns a 3D wheel to an angle in degrees, at its steering's speed. */
  steer(id: string, degrees: number): void {
    const joint = this.links.get(id);
    if (joint) {
      joint.steerAngle = degrees;
    }
  }

  /** Removes a body, with its joints. The next step gives the exits of what it touched. */
  remove(id: string): void {
    const body = this.handles.get(id);
    if (body) {
      this.wakeAround(body);
      this.jointsOf(body).forEach((joint) => this.unlink(joint));
      for (const { raw } of [...this.shapes.of(body).flatMap((shape) => shape.belt ?? []), body]) {
        if (raw.isValid()) {
          this.world.removeRigidBody(raw);
        }
      }
      this.bodies.delete(id);
      this.handles.delete(id);
    }
  }

  /** Frees the world. */
  destroy(): void {
    if (!this.destroyed) {
      this.destroyed = true;
      this.world.free();
      this.space.events.free();
    }
  }

  protected abstract beforeStep(): void;

  protected abstract afterStep(): void;

  protected live(id: string): Body<B> | undefined {
    const body = this.handles.get(id);
    return body?.isLive() ? body : undefined;
  }

  protected place(id: string, pose: v.Pose, rates: Rates): void {
    const body = this.live(id);
    if (body) {
      this.wakeAround(body);
      body.setPose(pose);
      body.setRates(rates);
      this.jointsOf(body).forEach((joint) => joint.isLive() && joint.regrip());
      this.world.propagateModifiedBodyPositionsToColliders();
    }
  }

  private review(): void {
    this.surfaces.review();
    const all = this.shapes.all().flatMap(materials);
    if (all.some((each) => each.rolling_resistance + each.spinning_resistance > 0)) {
      this.resistance ??= new Resistance(this.touching, this.seconds);
    }
  }

  private jointsOf(body: Body): Joint<J>[] {
    return [...this.links.values()].filter(({ a, b }) => a === body || b === body);
  }

  private unlink(joint: Joint<J>): void {
    joint.destroy();
    this.shapes.pairs.forget(joint.def);
    this.links.delete(joint.def.id);
    this.joints.delete(joint.def.id);
  }

  /** A dynamic body wakes its island. Any other may come to touch, or cease to carry, any sleeper. */
  private wakeAround(body: Body | undefined): void {
    for (const each of !body ? [] : body.dynamic ? [body] : this.handles.values()) {
      if (each.isLive() && each.def.type !== "static") {
        each.raw.wakeUp();
      }
    }
  }
}
