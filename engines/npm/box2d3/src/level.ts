import {
  type BakedScene,
  type Controller,
  Entities,
  type Entity,
  Gameplay2D,
  type Material,
  OneWays,
  PairRules,
  type ProbeHit,
  readScene,
  type StepResult,
  type Unsupported,
  v2,
  type Vec2,
} from "@fulcrum/scene";
import {
  type BodyId,
  type Box2D,
  type JointId,
  keyOf,
  type ShapeId,
  take,
  using,
  withVector,
  type WorldId,
} from "./api.js";
import { Body } from "./body.js";
import { cast } from "./cast.js";
import { Contacts } from "./contacts.js";
import { Joint } from "./joint.js";
import { Shapes } from "./shapes.js";
import { Touching } from "./touching.js";
import { unsupported } from "./unsupported.js";

/** A baked scene in a Box2D world. The world's filter, pre-solve, friction and restitution callbacks are the level's. */
export class Level {
  readonly scene: BakedScene;
  readonly world: WorldId;
  /** By entity. One that is not active in the scene is there, but disabled. */
  readonly bodies: Map<string, BodyId> = new Map();
  /** By id, as in `door/Joint2D` or `door/Joint2D[1]`. One that breaks is taken out. */
  readonly joints: Map<string, JointId> = new Map();
  /** With their names, tags and properties. */
  readonly entities: Entities;
  /** By entity. */
  readonly characters: ReadonlyMap<string, Controller>;
  /** What Box2D cannot do in this scene. */
  readonly unsupported: Unsupported[];
  /** The length of a step. */
  readonly seconds: number;
  /** How many are done. */
  steps = 0;

  private readonly handles = new Map<string, Body>();
  private readonly links = new Map<number, Joint>();
  private readonly oneWays = new OneWays();
  private readonly pairs: PairRules;
  private readonly shapes: Shapes;
  private readonly contacts: Contacts;
  private readonly touching: Touching;
  private readonly gameplay: Gameplay2D;
  /** Whether Box2D's own mixing of materials is not enough. Asking JavaScript costs time for each contact. */
  private mixes: boolean;

  /**
   * @param file a parsed export, which is never changed
   * @param name stands for the file in errors
   * @throws SceneError if the file is not a baked scene
   */
  constructor(
    private readonly b2: Box2D,
    file: unknown,
    name?: string,
  ) {
    const read = readScene(file, name);
    // Materials can be edited, so each level has colliders of its own.
    const bodies = read.world2d.bodies.map((body) => ({
      ...body,
      colliders: body.colliders.map((each) => ({ ...each })),
    }));
    const scene = (this.scene = { ...read, world2d: { ...read.world2d, bodies } });
    const { settings, world2d } = scene;
    const colliders = bodies.flatMap((body) => body.colliders);
    const world = (this.world = createWorld(b2, scene));
    const seconds = (this.seconds = 1 / settings.physics_rate);
    const pairs = (this.pairs = new PairRules(settings, world2d.joints));
    const shapes = (this.shapes = new Shapes(
      b2,
      pairs,
      colliders.some(({ filter }) => pairs.needsCallback(filter)),
    ));
    this.entities = new Entities(scene);
    this.unsupported = unsupported(scene);
    this.mixes =
      world2d.characters.length > 0 ||
      colliders.some(({ material, surface_velocity }) => isSpecial(material) || v2.length(surface_velocity) > 0);
    this.populate();
    this.touching = new Touching(b2, world, shapes);
    this.gameplay = new Gameplay2D(
      scene,
      {
        body: (id) => this.live(id),
        meetings: (id) => [this.live(id)].flatMap((body) => (body ? this.touching.meetings(body) : [])),
        overlaps: (entity) => this.touching.overlaps(entity),
        cast: (shape, travel, accepts) => cast({ b2, world, shapes }, shape, travel, accepts),
      },
      pairs,
      this.oneWays,
      settings.sub_steps,
    );
    this.characters = this.gameplay.characters;
    const friction = this.gameplay.friction.bind(this.gameplay);
    this.contacts = new Contacts(b2, world, { shapes, pairs, oneWays: this.oneWays, seconds, friction });
  }

  /** Advances by `seconds`. Call it in place of `b2World_Step`, which knows nothing of effectors or breaking. */
  step(): StepResult<Vec2> {
    const { b2, world, seconds } = this;
    this.gameplay.beforeStep(take(b2.b2World_GetGravity(world)), this.steps++);
    this.links.forEach((joint) => joint.beforeStep(seconds));
    this.handles.forEach((body) => body.beforeStep(seconds));
    this.contacts.beforeStep(this.mixes);
    b2.b2World_Step(world, seconds, this.scene.settings.sub_steps);
    this.handles.forEach((body) => body.afterStep());
    this.oneWays.settle((id) => this.live(id)?.isAwake() ?? true);
    const events = this.touching.settle();
    const overloaded = using(b2.b2World_GetJointEvents(world), (all) =>
      Array.from({ length: all.count }, (_, i) => using(all.GetJointEvent(i), ({ jointId }) => keyOf(jointId))),
    ).flatMap((key) => this.links.get(key) ?? []);
    overloaded.forEach((joint) => this.unlink(joint));
    this.gameplay.afterStep();
    return { events, broken: overloaded.map((joint) => joint.def.id) };
  }

  /** Where a body is, with nothing to free; the world's own frame for null. Undefined if it is disabled or gone. */
  transform(body: string | null): v2.Transform | undefined {
    return body === null ? v2.IDENTITY : this.live(body)?.transform();
  }

  /** Puts a body somewhere at a speed, and wakes what that affects. The spin is in radians a second. */
  teleport(id: string, transform: v2.Transform, velocity = v2.ZERO, spin = 0): void {
    const body = this.live(id);
    if (body) {
      this.wakeAround(body);
      body.setTransform(transform);
      body.setVelocity(velocity, spin);
      this.gameplay.moved(new Set([id]));
    }
  }

  /** The entity of one of Box2D's shapes, as a query gives it; undefined for a shape that the game made. */
  entityOf(shape: ShapeId): Entity | undefined {
    const id = this.shapes.find(shape)?.side.collider.entity;
    return id === undefined ? undefined : this.entities.get(id);
  }

  /** What an entity's RayProbe now meets. */
  probe(entity: string): ProbeHit<Vec2> | null {
    const probe = this.scene.world2d.probes.find((each) => each.entity === entity);
    return probe ? this.gameplay.cast(probe) : null;
  }

  /** Drops a body through the one-way collider that it stands on. */
  passThrough(body: string): void {
    if (this.oneWays.drop(body)) {
      this.live(body)?.wake();
    }
  }

  /** Changes the material of an entity's colliders, or of the one with a component's name. */
  setMaterial(entity: string, change: Partial<Material>, component?: string): void {
    const bodies = new Set<Body>();
    for (const shape of this.shapes.all()) {
      const { collider } = shape.side;
      const meant = collider.entity === entity && collider.component === (component ?? collider.component);
      if (meant && this.b2.b2Shape_IsValid(shape.id)) {
        collider.material = { ...collider.material, ...change };
        this.mixes ||= isSpecial(collider.material);
        this.shapes.setMaterial(shape);
        bodies.add(shape.body);
      }
    }
    bodies.forEach((body) => this.wakeAround(body));
  }

  /** Sets a joint's motor, in the scene's units; null turns it off. */
  setMotor(id: string, motor: { speed: number; max_force: number } | null): void {
    const joint = this.joints.get(id);
    if (joint && this.b2.b2Joint_IsValid(joint)) {
      this.links.get(keyOf(joint))?.setMotor(motor);
      this.b2.b2Joint_WakeBodies(joint);
    }
  }

  /** Destroys a body, with its joints. The next step gives the exits of what it touched. */
  remove(id: string): void {
    const body = this.bodies.get(id);
    [...this.links.values()]
      .filter(({ def }) => def.body_a === id || def.body_b === id)
      .forEach((joint) => this.unlink(joint));
    if (body && this.b2.b2Body_IsValid(body)) {
      this.b2.b2DestroyBody(body);
    }
    this.bodies.delete(id);
    this.handles.delete(id);
  }

  /** Frees the world. Box2D holds at most 128 at once. */
  destroy(): void {
    if (this.b2.b2World_IsValid(this.world)) {
      this.b2.b2DestroyWorld(this.world);
      this.contacts.destroy();
    }
  }

  private populate(): void {
    const { b2, world, scene } = this;
    for (const def of scene.world2d.bodies) {
      const body = new Body(b2, world, def, scene.settings);
      this.shapes.add(body);
      body.start();
      this.handles.set(def.id, body);
      this.bodies.set(def.id, body.id);
    }
    const ground = using(b2.b2DefaultBodyDef(), (def) => b2.b2CreateBody(world, def));
    const end = (id: string | null) => (id === null ? undefined : this.handles.get(id));
    for (const def of scene.world2d.joints.filter((joint) => joint.active)) {
      const joint = new Joint(b2, world, def, [end(def.body_a), end(def.body_b)], ground);
      this.links.set(keyOf(joint.id), joint);
      this.joints.set(def.id, joint.id);
    }
  }

  private live(id: string): Body | undefined {
    const body = this.handles.get(id);
    return body?.isLive() ? body : undefined;
  }

  private unlink(joint: Joint): void {
    joint.destroy();
    this.pairs.forget(joint.def);
    this.links.delete(keyOf(joint.id));
    this.joints.delete(joint.def.id);
  }

  /** A dynamic body wakes its island. Any other may come to touch, or cease to carry, any sleeper. */
  private wakeAround(body: Body): void {
    for (const each of body.def.type === "dynamic" ? [body] : this.handles.values()) {
      if (each.isLive()) {
        each.wake();
      }
    }
  }
}

function isSpecial({ friction_combine, restitution_combine, rolling_resistance }: Material): boolean {
  return friction_combine !== "default" || restitution_combine !== "default" || rolling_resistance > 0;
}

function createWorld(b2: Box2D, { settings }: BakedScene): WorldId {
  const world = using(b2.b2DefaultWorldDef(), (def) => {
    def.enableSleep = settings.enable_sleep;
    def.restitutionThreshold = settings.restitution_threshold;
    def.hitEventThreshold = settings.hit_event_threshold;
    def.maximumLinearSpeed = settings.max_linear_speed;
    return b2.b2CreateWorld(def);
  });
  if (world.index1 === 0) {
    throw new Error("Box2D has no room for another world. Call destroy() on the levels that are over.");
  }
  withVector(b2, [settings.gravity[0], settings.gravity[1]], (gravity) => b2.b2World_SetGravity(world, gravity));
  b2.b2World_SetContactTuning(world, settings.contact_hertz, settings.contact_damping, settings.contact_speed);
  return world;
}
