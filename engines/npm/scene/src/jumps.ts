import type { Character, Vec3 } from "./generated/baked.js";

/** Metres a second. Once something has thrown it faster by this much, the speed is not the jump's to cut. */
const THROWN = 0.5;

/** When a character may jump, and what the jump and the fall do to its upward speed. */
export class Jumps {
  private pressed = false;
  private held = false;
  /** Steps for which a press still waits for ground. */
  private waiting = 0;
  /** Steps since it last had ground that it has not jumped from. */
  private airborne = Infinity;
  private airJumpsUsed = 0;
  /** While a jump can still be cut, its upward speed at the last step, and how much of that it had from the ground. */
  private rising = 0;
  private carried = 0;

  constructor(
    private readonly def: Character,
    private readonly seconds: number,
  ) {}

  press(down: boolean): void {
    this.pressed ||= down;
    this.held = down;
  }

  /** Starts a step, and returns whether a jump is wanted in it. */
  tick(): boolean {
    const buffer = Math.max(1, Math.round(this.def.jump_buffer_time / this.seconds));
    this.waiting = this.pressed ? buffer : Math.max(0, this.waiting - 1);
    this.pressed = false;
    return this.waiting > 0;
  }

  /**
   * Jumps if it is wanted and allowed, and cuts a jump that has been let go.
   *
   * @param ground its upward speed, if there is ground
   */
  act(speed: number, ground: number | undefined): { speed: number; jumps: boolean } {
    const { def } = this;
    [this.airborne, this.airJumpsUsed] = ground === undefined ? [this.airborne + 1, this.airJumpsUsed] : [0, 0];
    const footing = (this.airborne - 0.5) * this.seconds <= def.coyote_time;
    const jumps = this.waiting > 0 && (footing || this.airJumpsUsed < def.air_jumps);
    if (jumps) {
      this.carried = Math.max(0, ground ?? 0);
      this.rising = this.carried + def.jump_force;
      speed = ground === undefined ? Math.max(speed, this.rising) : this.rising;
      this.airJumpsUsed += footing ? 0 : 1;
      this.airborne = Infinity;
      this.waiting = 0;
    }
    this.rising = this.rising > 0 && speed > this.carried && speed <= this.rising + THROWN ? speed : 0;
    if (this.rising > 0 && !this.held) {
      speed -= (speed - this.carried) * (1 - def.jump_cut);
      this.rising = 0;
    }
    return { speed, jumps };
  }

  /** The velocity and the gravity of a step in the air. */
  fall([x, y, z]: Vec3, gravity: Vec3): [Vec3, Vec3] {
    const fastest = this.def.max_fall_speed ?? Infinity;
    const falling = gravity[1] < 0 ? Math.max(0, Math.min(1, 1 + y / (gravity[1] * this.seconds))) : 0;
    const speed = Math.max(y, -fastest);
    const pull = gravity[1] * (1 + falling * (this.def.fall_gravity_scale - 1));
    return [
      [x, speed, z],
      [gravity[0], Math.max(pull, (-fastest - speed) / this.seconds), gravity[2]],
    ];
  }
}
