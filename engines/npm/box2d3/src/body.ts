import { type Body2D, type BodyHandle, edges, type Settings, solids, v2, type Vec2 } from "@fulcrum/scene";
import { type BodyId, type Box2D, read, take, using, withVector, type WorldId, write, writeTransform } from "./api.js";

/** One of Box2D's bodies, made from a baked one. */
export class Body implements BodyHandle {
  readonly id: BodyId;
  /** Metres in a step beyond which it might pass through another moving body. */
  private readonly safeTravel: number;
  private swept = false;
  private roused = false;

  constructor(
    private readonly b2: Box2D,
    world: WorldId,
    readonly def: Body2D,
    { physics_rate, sub_steps }: Settings,
  ) {
    // Box2D divides by 1 + h·d in each sub-step, where the scene means exp(-h·d).
    const rate = physics_rate * sub_steps;
    const damping = (decay: number) => Math.expm1(Math.min(decay / rate, 50)) * rate;
    const { b2_staticBody, b2_kinematicBody, b2_dynamicBody } = b2.b2BodyType;
    this.id = using(b2.b2DefaultBodyDef(), (made) => {
      const kinematic = def.type === "kinematic" || def.follows !== null;
      made.type = def.type === "dynamic" ? b2_dynamicBody : kinematic ? b2_kinematicBody : b2_staticBody;
      writeTransform({ p: made.position, q: made.rotation }, v2.placed(def));
      if (def.type === "dynamic") {
        made.linearDamping = damping(def.linear_damping);
        made.angularDamping = damping(def.angular_damping);
        made.gravityScale = def.gravity_scale;
        made.motionLocks.angularZ = def.fixed_rotation;
        made.isBullet = def.bullet;
      } else {
        made.sleepThreshold = 0;
      }
      made.allowFastRotation = true;
      made.enableSleep = def.sleep_enabled;
      made.isEnabled = def.active;
      return b2.b2CreateBody(world, made);
    });
    this.safeTravel = def.type === "dynamic" && !def.bullet ? innerRadius(def) : Infinity;
  }

  /** Call it once the shapes are there. */
  start(): void {
    const { b2, id, def } = this;
    const fixed = def.type === "dynamic" && def.fixed_rotation;
    if (def.type !== "static") {
      // This also measures the shapes, for sleep and for sweeps.
      b2.b2Body_ApplyMassFromShapes(id);
    }
    if (def.type === "dynamic") {
      using(new b2.b2MassData(), (mass) => {
        mass.mass = def.mass;
        mass.rotationalInertia = fixed ? 0 : def.inertia;
        write(mass.center, def.center_of_mass);
        b2.b2Body_SetMassData(id, mass);
      });
    }
    this.setVelocity(def.velocity, fixed ? 0 : def.angular_velocity * v2.DEGREE);
  }

  /** Whether it takes part: a game may have disabled or destroyed it. */
  isLive(): boolean {
    return this.b2.b2Body_IsValid(this.id) && this.b2.b2Body_IsEnabled(this.id);
  }

  /** Box2D sweeps only bullets against moving bodies, so a body is one for as long as it is fast. */
  beforeStep(seconds: number): void {
    if (this.safeTravel < Infinity && this.isLive() && this.isAwake()) {
      const fast = v2.length(this.velocity()) * seconds > this.safeTravel;
      if (fast !== this.swept) {
        this.b2.b2Body_SetBullet(this.id, (this.swept = fast));
      }
    }
  }

  afterStep(): void {
    if (this.roused && this.isLive()) {
      this.b2.b2Body_EnableSleep(this.id, true);
    }
    this.roused = false;
  }

  transform(): v2.Transform {
    return using(this.b2.b2Body_GetTransform(this.id), ({ p, q }) => ({ position: read(p), rotation: [q.c, q.s] }));
  }

  centre(): Vec2 {
    return take(this.b2.b2Body_GetWorldCenterOfMass(this.id));
  }

  velocity(): Vec2 {
    return take(this.b2.b2Body_GetLinearVelocity(this.id));
  }

  spin(): number {
    return this.b2.b2Body_GetAngularVelocity(this.id);
  }

  isAwake(): boolean {
    return this.b2.b2Body_IsAwake(this.id);
  }

  /** Waking alone leaves its time at rest running, so it is also kept from sleeping for a step. */
  wake(): void {
    if (this.def.type !== "static" && this.b2.b2Body_IsSleepEnabled(this.id)) {
      this.roused = true;
      this.b2.b2Body_EnableSleep(this.id, false);
    }
  }

  setTransform(transform: v2.Transform): void {
    using(new this.b2.b2Transform(), (made) => {
      writeTransform(made, transform);
      this.b2.b2Body_SetTransform(this.id, made.p, made.q);
    });
  }

  setVelocity(velocity: Vec2, spin: number): void {
    withVector(this.b2, velocity, (vector) => this.b2.b2Body_SetLinearVelocity(this.id, vector));
    this.b2.b2Body_SetAngularVelocity(this.id, spin);
  }

  push(force: Vec2, torque: number): void {
    withVector(this.b2, force, (vector) => this.b2.b2Body_ApplyForceToCenter(this.id, vector, false));
    this.b2.b2Body_ApplyTorque(this.id, torque, false);
  }
}

/** Half the width of its thinnest solid piece. */
function innerRadius(body: Body2D): number {
  const width = (points: Vec2[], [from, to]: [Vec2, Vec2]) =>
    Math.max(...points.map((point) => v2.cross(v2.normalize(v2.sub(to, from)), v2.sub(point, from))));
  return solids(body).reduce(
    (least, { points, radius }) => Math.min(least, ...edges(points).map((edge) => radius + width(points, edge) / 2)),
    Infinity,
  );
}
