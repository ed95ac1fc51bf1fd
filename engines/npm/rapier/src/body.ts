import type { Body2D, Body3D, Piece2D, Piece3D, Settings, Vec3 } from "@fulcrum/scene";
import { type Mass, read, readRotation, type RigidBody, type Space, vector } from "./api.js";
import * as v from "./v3.js";

/** Metres in a step above which a body is swept against moving bodies too. Rapier never sweeps two such against each other. */
const FAST_TRAVEL = 0.1;
/** Rapier's own cap, in metres a second. */
export const TOP_SPEED = 400;

/** A velocity, and a spin in radians a second. */
export interface Rates {
  velocity: Vec3;
  spin: Vec3;
}

/** One of Rapier's bodies, in either dimension. */
export class Mover<B extends RigidBody = RigidBody> {
  constructor(
    protected readonly space: Space,
    readonly raw: B,
  ) {}

  isLive(): boolean {
    return this.raw.isValid() && this.raw.isEnabled();
  }

  pose(): v.Pose {
    return { position: read(this.raw.translation()), rotation: readRotation(this.raw.rotation()) };
  }

  /** Of mass, in the world. */
  centre(): Vec3 {
    return read(this.raw.worldCom());
  }

  rates(): Rates {
    return { velocity: read(this.raw.linvel()), spin: read(this.raw.angvel()) };
  }

  velocityAt(point: Vec3, { velocity, spin } = this.rates()): Vec3 {
    return v.add(velocity, v.cross(spin, v.sub(point, this.centre())));
  }

  setPose({ position, rotation }: v.Pose): void {
    this.raw.setTranslation(vector(position), false);
    this.raw.setRotation(this.space.rotation(rotation), false);
  }

  setRates({ velocity, spin }: Rates): void {
    this.raw.setLinvel(vector(velocity), false);
    this.raw.setAngvel(this.space.axial(spin), false);
  }

  setMass(mass: Mass): void {
    this.space.setMass(this.raw, mass);
    this.raw.recomputeMassPropertiesFromColliders();
  }
}

/** A body of the scene. */
export class Body<B extends RigidBody = RigidBody> extends Mover<B> {
  readonly dynamic: boolean;
  readonly mass: Mass;
  /** From its origin to its furthest point. */
  readonly radius: number;
  /** As the last step began. */
  before: Rates = { velocity: v.ZERO, spin: v.ZERO };
  /** The game's own lasting force and torque, while ours are added to them. */
  private lasting: { force: Vec3; torque: Vec3 } | undefined;
  private swept = false;

  constructor(
    space: Space<Space["world"], B>,
    readonly def: Body2D | Body3D,
    private readonly settings: Settings,
  ) {
    super(
      space,
      space.createBody(def.follows === null ? def.type : "kinematic", def.sleep_enabled && settings.enable_sleep),
    );
    this.dynamic = def.type === "dynamic";
    this.mass = {
      mass: def.mass,
      centre: v.lift(def.center_of_mass),
      inertia: v.axial(def.inertia),
      axes: "inertia_axes" in def ? def.inertia_axes : v.IDENTITY.rotation,
    };
    this.radius = def.colliders
      .flatMap<Piece2D | Piece3D>((each) => each.pieces)
      .reduce((most, piece) => Math.max(most, reach(piece)), 0);
    this.setPose(v.placed(def));
    this.setMass(this.mass);
    if (this.dynamic) {
      // Rapier divides by 1 + rate * seconds in each step, and the scene asks for exp(-rate * seconds).
      const damping = (rate: number) => Math.expm1(Math.min(20, rate / settings.physics_rate)) * settings.physics_rate;
      this.raw.setLinearDamping(damping(def.linear_damping));
      this.raw.setAngularDamping(damping(def.angular_damping));
      this.raw.setGravityScale(def.gravity_scale, false);
      this.raw.lockRotations(def.fixed_rotation, false);
      this.raw.enableCcd(def.bullet);
    }
    if (def.type !== "static") {
      this.setRates(this.placedRates());
    }
    this.raw.setEnabled(def.active);
  }

  placedRates(): Rates {
    const { velocity, angular_velocity, fixed_rotation } = this.def;
    return { velocity: v.lift(velocity), spin: v.scale(v.axial(angular_velocity), fixed_rotation ? 0 : Math.PI / 180) };
  }

  /** Whether the next step may move it. */
  moves(): boolean {
    return (this.def.type !== "static" || this.def.follows !== null) && this.isLive() && !this.raw.isSleeping();
  }

  /** The spin that an angular impulse gives it, both in world axes. */
  spinFrom(impulse: Vec3, rotation = this.pose().rotation): Vec3 {
    if (!this.dynamic || this.def.fixed_rotation) {
      return v.ZERO;
    }
    const axes = v.times(rotation, this.mass.axes);
    const local = v.rotate(v.inverse(axes), impulse);
    return v.rotate(axes, this.mass.inertia.map((moment, i) => (moment > 0 ? (local[i] ?? 0) / moment : 0)) as Vec3);
  }

  /** A force at the centre of mass and a torque, for the next step only. */
  push(force: Vec3, torque: Vec3): void {
    this.lasting ??= this.load();
    this.raw.addForce(vector(force), false);
    this.raw.addTorque(this.space.axial(torque), false);
  }

  beforeStep(): void {
    if (!this.moves()) {
      this.before = { velocity: v.ZERO, spin: v.ZERO };
      return;
    }
    this.before = this.rates();
    const fast = v.length(this.before.velocity) > FAST_TRAVEL * this.settings.physics_rate;
    if (this.dynamic && !this.def.bullet && fast !== this.swept) {
      this.raw.enableCcd((this.swept = fast));
    }
  }

  afterStep(): void {
    if (this.lasting && this.raw.isValid()) {
      this.raw.resetForces(false);
      this.raw.resetTorques(false);
      this.push(this.lasting.force, this.lasting.torque);
    }
    this.lasting = undefined;
    if (this.dynamic && this.settings.max_linear_speed < TOP_SPEED && this.moves()) {
      this.raw.setLinvel(vector(v.capped(read(this.raw.linvel()), this.settings.max_linear_speed)), false);
    }
  }

  /** The force and torque on it, gravity aside. Ours are among them until `afterStep`. */
  load() {
    return { force: read(this.raw.userForce()), torque: read(this.raw.userTorque()) };
  }
}

function reach(piece: Piece2D | Piece3D): number {
  const around = "radius" in piece ? piece.radius : 0;
  if ("points" in piece) {
    return (piece.points as Vec3[]).reduce((most, point) => Math.max(most, Math.hypot(...point)), 0) + around;
  }
  const own =
    "size" in piece ? Math.hypot(...piece.size) / 2 : Math.hypot(around, "height" in piece ? piece.height / 2 : 0);
  return Math.hypot(...piece.position) + own;
}
