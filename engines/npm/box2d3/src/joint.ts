import { type Joint2D, type Motor, v2 } from "@fulcrum/scene";
import { type BodyId, type Box2D, type JointId, SLOP, using, withVector, type WorldId, writeTransform } from "./api.js";
import type { Body } from "./body.js";

type BaseDef = InstanceType<Box2D["b2JointDef"]>;

/** Degrees to either side that a hinge's limits may span, since Box2D's angle wraps at a half turn. */
const REACH = 170;
/** Metres a second under which a body that a motor drives may sleep. */
const CREEP = 0.002;
/** The share of its error that a motor joint tries to remove in a step. */
const CORRECTION = 0.8;

/** Whether a hinge's limits are too far apart for Box2D to see both at once. */
export function isWide({ type, limits }: Joint2D): boolean {
  return type === "revolute" && limits !== null && limits[1] - limits[0] > 2 * REACH;
}

/** One of Box2D's joints, made from a baked one. */
export class Joint {
  readonly id: JointId;
  /** Degrees that a hinge reads in the scene where Box2D reads zero. */
  private zero = 0;

  /** @param ground stands for a body that is undefined */
  constructor(
    private readonly b2: Box2D,
    world: WorldId,
    readonly def: Joint2D,
    private readonly ends: [Body | undefined, Body | undefined],
    ground: BodyId,
  ) {
    const { limits, spring } = def;
    if (def.type === "revolute" && limits) {
      this.zero = isWide(def) ? (spring ? 0 : def.reading) : (limits[0] + limits[1]) / 2;
    }
    this.id = this.create(world, ends[0]?.id ?? ground, ends[1]?.id ?? ground);
    this.setMotor(def.motor);
    if (def.break_force !== null) {
      b2.b2Joint_SetForceThreshold(this.id, Math.max(def.break_force, 1e-30));
    }
  }

  setMotor(motor: Motor | null): void {
    const { b2, id, def } = this;
    const { speed, max_force } = motor ?? { speed: 0, max_force: 0 };
    if (def.type === "revolute" || def.type === "wheel") {
      const kind = def.type === "wheel" ? "b2WheelJoint" : "b2RevoluteJoint";
      b2[`${kind}_EnableMotor`](id, motor !== null);
      b2[`${kind}_SetMotorSpeed`](id, speed * v2.DEGREE);
      b2[`${kind}_SetMaxMotorTorque`](id, max_force);
    } else if (def.type === "prismatic" || def.type === "distance") {
      const kind = def.type === "distance" ? "b2DistanceJoint" : "b2PrismaticJoint";
      b2[`${kind}_EnableMotor`](id, motor !== null);
      b2[`${kind}_SetMotorSpeed`](id, speed);
      b2[`${kind}_SetMaxMotorForce`](id, max_force);
    } else if (def.type === "motor") {
      b2.b2MotorJoint_SetMaxVelocityForce(id, max_force);
      b2.b2MotorJoint_SetMaxVelocityTorque(id, max_force);
    }
    if (def.type === "distance") {
      // With its spring off, Box2D holds the length whatever the limits and the motor say.
      b2.b2DistanceJoint_EnableSpring(id, (def.spring ?? def.limits ?? motor) !== null);
    }
    for (const body of speed === 0 ? [] : this.ends) {
      if (body?.def.type === "dynamic") {
        b2.b2Body_SetSleepThreshold(body.id, CREEP);
      }
    }
  }

  beforeStep(seconds: number): void {
    if (this.def.type === "motor" && this.b2.b2Joint_IsValid(this.id)) {
      this.steer(seconds);
    } else if (isWide(this.def) && !this.def.spring && this.b2.b2Joint_IsValid(this.id)) {
      this.rewind();
    }
  }

  /** Box2D looks for contacts between the two bodies only if it is told that they may collide. */
  destroy(): void {
    if (this.b2.b2Joint_IsValid(this.id)) {
      this.b2.b2Joint_SetCollideConnected(this.id, true);
      this.b2.b2DestroyJoint(this.id, true);
    }
  }

  private create(world: WorldId, a: BodyId, b: BodyId): JointId {
    const { b2, def } = this;
    const { hertz, damping_ratio: dampingRatio } = def.spring ?? { hertz: 0, damping_ratio: 0 };
    const [low, high] = def.limits ?? [0, 0];
    const common = { enableSpring: hertz > 0, hertz, dampingRatio, enableLimit: def.limits !== null };
    const make = <Def extends { base: BaseDef; delete(): void }>(
      fresh: Def,
      fields: Partial<Def>,
      create: (world: WorldId, def: Def) => JointId,
    ) =>
      using(Object.assign(fresh, fields), ({ base }) => {
        Object.assign(base, { bodyIdA: a, bodyIdB: b, collideConnected: def.collide_connected });
        writeTransform(base.localFrameA, this.frameA());
        writeTransform(base.localFrameB, v2.placed(def.frame_b));
        return create(world, fresh);
      });
    const travel = { ...common, lowerTranslation: low, upperTranslation: high };
    switch (def.type) {
      case "revolute": {
        const [lowerAngle, upperAngle] = this.angleLimits();
        const fields = { ...common, lowerAngle, upperAngle, targetAngle: -this.zero * v2.DEGREE };
        return make(b2.b2DefaultRevoluteJointDef(), fields, b2.b2CreateRevoluteJoint.bind(b2));
      }
      case "prismatic":
        return make(b2.b2DefaultPrismaticJointDef(), travel, b2.b2CreatePrismaticJoint.bind(b2));
      case "wheel":
        return make(b2.b2DefaultWheelJointDef(), travel, b2.b2CreateWheelJoint.bind(b2));
      case "distance": {
        const length = Math.max(SLOP, def.limits && low === high ? low : def.length);
        const fields = { ...common, length, ...(def.limits && { minLength: low, maxLength: high }) };
        return make(b2.b2DefaultDistanceJointDef(), fields, b2.b2CreateDistanceJoint.bind(b2));
      }
      case "weld": {
        const linear = { linearHertz: hertz, linearDampingRatio: dampingRatio };
        // One stiffness is another frequency for turning than for sliding.
        const turning = def.spring?.angular[0];
        const angularHertz = turning?.mass ? Math.sqrt(turning.stiffness / turning.mass) / (2 * Math.PI) : hertz;
        const fields = { ...linear, angularHertz, angularDampingRatio: dampingRatio };
        return make(b2.b2DefaultWeldJointDef(), fields, b2.b2CreateWeldJoint.bind(b2));
      }
      case "motor":
        return make(b2.b2DefaultMotorJointDef(), {}, b2.b2CreateMotorJoint.bind(b2));
    }
  }

  private frameA(): v2.Transform {
    return v2.placed({ ...this.def.frame_a, angle: this.def.frame_a.angle + this.zero });
  }

  private angleLimits(): [number, number] {
    const [low, high] = this.def.limits ?? [0, 0];
    const inReach = (limit: number) => v2.clamp(limit - this.zero, -REACH, REACH) * v2.DEGREE;
    return [inReach(low), inReach(high)];
  }

  /** Turns a wide hinge's frame along with it, so that the nearer limit is always within reach. */
  private rewind(): void {
    const { b2, id } = this;
    const angle = b2.b2RevoluteJoint_GetAngle(id) / v2.DEGREE;
    if (Math.abs(angle) > REACH / 8) {
      this.zero += angle;
      using(new b2.b2Transform(), (frame) => {
        writeTransform(frame, this.frameA());
        b2.b2Joint_SetLocalFrameA(id, frame);
      });
      b2.b2RevoluteJoint_SetLimits(id, ...this.angleLimits());
    }
  }

  /** Aims a motor joint at its pose, no faster than half of its force can brake in the distance left. */
  private steer(seconds: number): void {
    const { b2, id, def, ends } = this;
    const a = v2.compose(ends[0]?.transform() ?? v2.IDENTITY, v2.placed(def.frame_a));
    const b = v2.compose(ends[1]?.transform() ?? v2.IDENTITY, v2.placed(def.frame_b));
    const dynamic = ends.flatMap((body) => (body?.def.type === "dynamic" ? [body.def] : []));
    const rate = (error: number, masses: number[]) => {
      const lightness = masses.reduce((sum, mass) => sum + (mass > 0 ? 1 / mass : 0), 0);
      const force = b2.b2MotorJoint_GetMaxVelocityForce(id);
      return error > 0 ? Math.min(CORRECTION / seconds, Math.sqrt((force * lightness) / error)) : 0;
    };
    const gap = v2.sub(a.position, b.position);
    const turn = v2.radians(v2.relative(b, a).rotation);
    const velocity = v2.scale(
      gap,
      rate(
        v2.length(gap),
        dynamic.map((body) => body.mass),
      ),
    );
    withVector(b2, velocity, (vector) => b2.b2MotorJoint_SetLinearVelocity(id, vector));
    b2.b2MotorJoint_SetAngularVelocity(
      id,
      turn *
        rate(
          Math.abs(turn),
          dynamic.map((body) => body.inertia),
        ),
    );
  }
}
