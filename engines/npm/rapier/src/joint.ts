import type { Joint2D, Joint3D, Motor, SixDof, SpringAxis } from "@fulcrum/scene";
import { ENDLESS, type ImpulseJoint, type Locks, read, type RigidBody, type Space } from "./api.js";
import { type Body, Mover } from "./body.js";
import * as v from "./v3.js";

const DEGREE = Math.PI / 180;
const PER_MASS = 0;
const BY_FORCE = 1;
const SLIDE = 0;
/** Damping per unit of mass at which a motor has its speed within a sub-step. */
const RIGID = 1e9;
/** The share of its error, each second, that a motor which holds a place takes back. */
const HOLDING_RATE = 30;
const UNBOUNDED = 3e38;
/** Rapier starts each joint from no impulse, so one pass of its solver leaves a loaded motor short of its speed. */
const EXTRA_PASSES = 3;

/** A 3D wheel's locks leave the travel along X and the spin about Y. */
const WHEEL_LOCKS = 0b101110;
const AXLE = 4;

const LOCKS: Record<Joint["def"]["type"], Locks> = {
  weld: "fixed",
  fixed: "fixed",
  revolute: "hinge",
  hinge: "hinge",
  prismatic: "slider",
  slider: "slider",
  wheel: "slider",
  ball: "ball",
  distance: "free",
  motor: "free",
  six_dof: "free",
};

/** One of the scene's joints. A Rapier joint has one drive on an axis and few kinds of limit, so it may take several. */
export class Joint<J extends ImpulseJoint = ImpulseJoint> {
  /** The one with the motor. */
  readonly raw: J;
  motor: Motor | null = null;
  /** Degrees: where a 3D wheel is steering to. */
  steerAngle = 0;
  private steered = 0;
  private readonly parts: ImpulseJoint[] = [];
  private readonly frames: [v.Pose, v.Pose];
  /** The first angular axis. */
  private readonly turn: number;
  /** A 2D wheel's: it slides on body A, and the wheel is pinned to it. */
  private readonly hub: Mover | undefined;
  /** A distance joint's: it holds the least length, which a rope does not have. */
  private readonly strut: ImpulseJoint | undefined;

  /** @param ground stands for the world */
  constructor(
    private readonly space: Space<Space["world"], RigidBody, J>,
    readonly def: Joint2D | Joint3D,
    readonly a: Body | undefined,
    readonly b: Body | undefined,
    private readonly ground: Mover,
  ) {
    const { type, limits, spring } = def;
    const locks = LOCKS[type];
    const turn = (this.turn = space.flat ? 2 : 3);
    this.frames = [v.placed(def.frame_a), v.placed(def.frame_b)];
    const { steering, six_dof, twist_limits } =
      "six_dof" in def ? def : { steering: null, six_dof: null, twist_limits: null };
    this.hub = type === "wheel" && space.flat ? this.createHub() : undefined;
    const bits = steering ? WHEEL_LOCKS : six_dof?.axes.reduce((sum, { locked }, i) => sum + (locked ? 1 << i : 0), 0);
    this.raw = this.link(bits ?? (this.hub || (locks === "fixed" && spring) ? "free" : locks));
    const slides = this.hub ? this.link("slider", this.hub) : this.raw;
    if (limits && locks === "hinge") {
      this.limit(this.raw, turn, limits[0] * DEGREE, limits[1] * DEGREE);
    } else if (limits && (locks === "slider" || type === "distance")) {
      this.limit(slides, SLIDE, ...limits);
    }
    this.strut = type === "distance" && limits && limits[0] > 0 ? this.link("free") : undefined;
    if ("cone_angle" in def && def.cone_angle !== null && def.cone_angle < 180) {
      this.addCone(def.cone_angle * DEGREE, v.AXES[0]);
    }
    if (twist_limits && twist_limits[1] - twist_limits[0] < 360) {
      this.limit(this.raw, turn, twist_limits[0] * DEGREE, twist_limits[1] * DEGREE);
    }
    if (six_dof) {
      this.addAxes(six_dof);
    }
    if (steering) {
      this.steer((this.steerAngle = steering.angle));
    }
    if (spring && type !== "motor") {
      // A second joint, so that a motor can work beside the spring.
      const sprung = type === "wheel" ? slides : locks === "fixed" ? this.raw : this.link(locks === "ball" ? 0 : locks);
      spring.linear.slice(0, 1).forEach((axis) => this.addSpring(sprung, SLIDE, def.length, axis));
      spring.angular.forEach((axis, i) => this.addSpring(sprung, turn + i, 0, axis));
    }
    this.setMotor(def.motor);
    this.regrip();
    [a, b].forEach((body) => body?.dynamic && body.raw.setAdditionalPgsIterations(EXTRA_PASSES));
  }

  isLive(): boolean {
    return this.raw.isValid() && [this.a, this.b].every((body) => body?.isLive() ?? true);
  }

  /** Each side's frame, in the world. */
  ends(): [v.Pose, v.Pose] {
    return [
      v.compose((this.a ?? this.ground).pose(), this.frames[0]),
      v.compose((this.b ?? this.ground).pose(), this.frames[1]),
    ];
  }

  setMotor(motor: Motor | null): void {
    const { type, limits, spring, length } = this.def;
    const { speed, max_force } = motor ?? { speed: 0, max_force: 0 };
    this.motor = motor;
    if (type === "motor") {
      [SLIDE, this.turn].forEach((axis) => this.hold(this.raw, axis, 0, max_force));
    } else if (type === "distance" && !motor && !limits && !spring) {
      this.limit(this.raw, SLIDE, length, length);
      this.hold(this.raw, SLIDE, length, UNBOUNDED);
    } else if (type === "distance") {
      this.limit(this.raw, SLIDE, ...(limits ?? [0, ENDLESS]));
      this.drive(this.raw, SLIDE, speed, max_force);
    } else if (type === "ball") {
      [0, 1, 2].forEach((i) => this.drive(this.raw, this.turn + i, 0, max_force));
    } else if (LOCKS[type] === "hinge" || type === "wheel") {
      this.drive(this.raw, type === "wheel" && !this.space.flat ? AXLE : this.turn, speed * DEGREE, max_force);
    } else if (LOCKS[type] === "slider") {
      this.drive(this.raw, SLIDE, speed, max_force);
    }
  }

  beforeStep(): void {
    const { strut, space, def, steered, steerAngle } = this;
    if (steered !== steerAngle && "steering" in def && def.steering && this.isLive()) {
      const most = (def.steering.speed ?? Infinity) * space.world.timestep;
      this.steer(Math.max(steered - most, Math.min(steered + most, steerAngle)));
      this.b?.raw.wakeUp();
    }
    if (strut && this.isLive()) {
      const [from, to] = this.ends().map((end) => end.position) as [v.Pose["position"], v.Pose["position"]];
      const seconds = space.world.timestep;
      const coming = (body: Body | undefined, point: typeof from) =>
        body
          ? v.add(
              body.velocityAt(point),
              read(space.world.gravity),
              body.dynamic ? body.def.gravity_scale * seconds : 0,
            )
          : v.ZERO;
      const parting = v.dot(v.sub(coming(this.b, to), coming(this.a, from)), v.normalize(v.sub(to, from)));
      const room = v.length(v.sub(to, from)) - (this.def.limits?.[0] ?? 0);
      this.drive(
        strut,
        SLIDE,
        room > 0 ? -room / seconds : -room * HOLDING_RATE,
        room + parting * seconds < 0 ? UNBOUNDED : 0,
      );
    }
  }

  /** Puts a wheel's hub where the wheel now is. */
  regrip(): void {
    const wheel = this.b ?? this.ground;
    const [a, b] = this.ends();
    this.hub?.setPose({ position: b.position, rotation: a.rotation });
    this.hub?.setRates({ velocity: wheel.velocityAt(b.position), spin: (this.a ?? this.ground).rates().spin });
  }

  destroy(): void {
    this.parts.filter((part) => part.isValid()).forEach((part) => this.space.world.removeImpulseJoint(part, true));
    if (this.hub) {
      this.space.world.removeRigidBody(this.hub.raw);
      if (this.b?.raw.isValid()) {
        this.b.setMass(this.b.mass);
      }
    }
  }

  private steer(degrees: number): void {
    this.steered = degrees;
    this.space.setFrameA?.(
      this.raw,
      v.compose(this.frames[0], { position: v.ZERO, rotation: v.turn([degrees * DEGREE, 0, 0]) }),
    );
  }

  private addAxes({ axes, distance_limit: distance, cone_limit: cone }: SixDof): void {
    axes.forEach(({ limit, drive }, axis) => {
      const unit = axis < this.turn ? 1 : DEGREE;
      if (limit) {
        this.limit(this.raw, axis, limit.range[0] * unit, limit.range[1] * unit);
      }
      if (drive) {
        const { target, target_speed, stiffness, damping, max_force } = drive;
        this.configure(this.raw, axis, BY_FORCE, max_force ?? UNBOUNDED, [
          target * unit,
          target_speed * unit,
          stiffness,
          damping,
        ]);
      }
    });
    if (distance?.axes === "xyz") {
      this.limit(this.link("free"), SLIDE, 0, distance.limit.range[1]);
    }
    const along = cone && v.AXES[["yz", "xz", "xy"].indexOf(cone.axes)];
    if (cone && along && cone.limit.range[1] < 180) {
      this.addCone(cone.limit.range[1] * DEGREE, along);
    }
  }

  private link(locks: Locks | number, hub?: Mover, frames = this.frames): J {
    const [a, b] = [this.a ?? this.ground, hub ?? this.b ?? this.ground];
    const joint = this.space.createJoint(locks, a.raw, frames[0], b.raw, hub ? v.IDENTITY : frames[1]);
    joint.setContactsEnabled(this.def.collide_connected);
    this.parts.push(joint);
    return joint;
  }

  /** The hub takes a share of the wheel's mass, so that together they move as the wheel would. */
  private createHub(): Mover {
    const { space, b, frames } = this;
    const hub = new Mover(space, space.createBody("dynamic", true));
    const { mass, centre, inertia, axes } = (b?.dynamic ? b : this.a)?.mass ?? {
      mass: 1,
      centre: v.ZERO,
      inertia: v.AXES[2],
      axes: v.IDENTITY.rotation,
    };
    const arm = v.sub(centre, frames[1].position);
    const swing = mass * v.dot(arm, arm);
    const share = b?.dynamic ? Math.max(0.01, inertia[2] / (2 * (inertia[2] + swing)) || 0.5) : 0.1;
    hub.setMass({ mass: share * mass, centre: v.ZERO, inertia: v.scale(inertia, 0.01), axes });
    hub.raw.setGravityScale(b?.dynamic ? b.raw.gravityScale() : 0, false);
    if (b?.dynamic) {
      const odds = share / (1 - share);
      b.setMass({
        mass: mass - share * mass,
        centre: v.add(centre, arm, odds),
        inertia: [0, 0, Math.max(inertia[2] / 2, inertia[2] - odds * swing)],
        axes,
      });
      hub.raw.setLinearDamping(b.raw.linearDamping());
    }
    this.parts.push(space.createJoint("hinge", hub.raw, v.IDENTITY, (b ?? this.ground).raw, frames[1]));
    return hub;
  }

  /** A rope between two points, one on each side's axis, keeps the axes within a round cone. */
  private addCone(half: number, along: v.Pose["position"]): void {
    const arm = Math.max(0.1, this.b?.dynamic ? this.b.radius : (this.a?.radius ?? 0));
    const tip = (frame: v.Pose) => ({ ...frame, position: v.toWorld(frame, v.scale(along, arm)) });
    this.limit(
      this.link("free", undefined, [tip(this.frames[0]), tip(this.frames[1])]),
      SLIDE,
      0,
      2 * arm * Math.sin(half / 2),
    );
  }

  private limit(joint: ImpulseJoint, axis: number, low: number, high: number): void {
    this.space.world.impulseJoints.raw.jointSetLimits(joint.handle, axis, low, high);
  }

  private addSpring(joint: ImpulseJoint, axis: number, rest: number, { stiffness, damping }: SpringAxis): void {
    this.configure(joint, axis, BY_FORCE, stiffness + damping > 0 ? UNBOUNDED : 0, [rest, 0, stiffness, damping]);
  }

  private drive(joint: ImpulseJoint, axis: number, speed: number, force: number): void {
    this.configure(joint, axis, PER_MASS, force, [0, speed, 0, RIGID]);
  }

  private hold(joint: ImpulseJoint, axis: number, place: number, force: number): void {
    this.configure(joint, axis, PER_MASS, force, [place, 0, RIGID * HOLDING_RATE, RIGID]);
  }

  private configure(
    { handle }: ImpulseJoint,
    axis: number,
    model: number,
    force: number,
    motor: [number, number, number, number],
  ): void {
    const { raw } = this.space.world.impulseJoints;
    raw.jointConfigureMotorModel(handle, axis, model);
    raw.jointConfigureMotor(handle, axis, ...motor);
    raw.jointSetMotorMaxForce(handle, axis, force);
  }
}
