import type { Vec3 } from "@fulcrum/scene";
import type { Body } from "./body.js";
import { sideAt } from "./shapes.js";
import type { Contact, Touching } from "./touching.js";
import * as v from "./v3.js";

/** Rolling and spinning resistance, as torques that the last step's loads bound. */
export class Resistance {
  /** By pair of colliders and kind: the angular impulse of the last step, and the spin that it was for. */
  private last = new Map<string, { impulse: Vec3; spin: Vec3 }>();

  constructor(
    private readonly touching: Touching,
    private readonly seconds: number,
  ) {}

  beforeStep(bodies: Iterable<Body>): void {
    const { last } = this;
    this.last = new Map();
    for (const body of bodies) {
      const contacts = body.dynamic && body.moves() ? this.touching.contacts(body) : [];
      contacts.forEach((contact, index) => {
        const [a, b] = [contact.mine.side.collider.material, sideAt(contact.theirs, contact.point).collider.material];
        const rolling = Math.max(a.rolling_resistance, b.rolling_resistance);
        const spinning = Math.max(a.spinning_resistance, b.spinning_resistance);
        if (rolling + spinning > 0 && isRoller(contact)) {
          const other = contact.theirs.body;
          const spin = v.sub(body.rates().spin, other.rates().spin);
          const roll = v.across(spin, contact.normal);
          const key = `${contact.mine.raw.handle} ${contact.theirs.raw.handle} ${index}`;
          const impulse = v.add(
            this.brake(`${key} roll`, last, contact, roll, rolling, height(body, contact)),
            this.brake(`${key} spin`, last, contact, v.sub(spin, roll), spinning, 0),
          );
          body.push(v.ZERO, v.scale(impulse, 1 / this.seconds));
          if (other.dynamic) {
            other.push(v.ZERO, v.scale(impulse, -1 / this.seconds));
          }
        }
      });
    }
  }

  /** A torque of load × (r + k²/r) slows a rolling body of radius r and gyration k as if the load pushed it back. */
  private brake(
    key: string,
    last: typeof this.last,
    contact: Contact,
    spin: Vec3,
    resistance: number,
    arm: number,
  ): Vec3 {
    const was = last.get(key) ?? { impulse: v.ZERO, spin };
    // The last impulse is kept and corrected, so that it goes on holding a body that has stopped on a slope.
    const expected = v.add(v.scale(spin, 2), was.spin, -1);
    const axis = v.normalize(v.length(expected) > 0 ? expected : was.impulse);
    const { body } = contact.mine;
    const own = v.dot(axis, body.spinFrom(axis));
    if (own === 0 || resistance === 0) {
      return v.ZERO;
    }
    const lever = arm + 1 / (own * body.mass.mass * height(body, contact));
    const agility = own + v.dot(axis, contact.theirs.body.spinFrom(axis));
    const impulse = v.capped(v.add(was.impulse, expected, -1 / agility), resistance * lever * contact.impulse);
    this.last.set(key, { impulse, spin });
    return impulse;
  }
}

/** Of two bodies that can roll, the one whose centre is nearer the surface does. */
function isRoller(contact: Contact): boolean {
  const [mine, theirs] = [contact.mine.body, contact.theirs.body];
  const lead = theirs.dynamic && !theirs.def.fixed_rotation ? height(theirs, contact) - height(mine, contact) : 1;
  return Math.abs(lead) > 0.01 ? lead > 0 : mine.def.id < theirs.def.id;
}

function height(body: Body, { point, normal }: Contact): number {
  return Math.max(1e-3, Math.abs(v.dot(v.sub(body.centre(), point), normal)));
}
