import type { Side } from "./pairs.js";

/** Metres of overlap up to which a body still counts as being on top. */
const DEPTH = 0.01;
/** Radians, so that a normal on the arc's very edge, as from the side, is outside it. */
const ARC_MARGIN = 1e-3;

/** How a piece of a body meets a piece of a one-way collider. */
export interface OneWayContact {
  /** Between the collider's direction and the normal out of it. */
  cosine: number;
  /** Metres; negative is an overlap. */
  separation: number;
  /** How far the body moves into the collider in one step. One that is leaving does not begin to hold. */
  arrival: number;
}

interface Piece {
  phase: "holding" | "passing" | "dropping";
  separation: number;
  seen: boolean;
}

/** Decides which contacts with one-way colliders hold, in either dimension. */
export class OneWays {
  /** By body, then by the collider that it meets, then by pair of pieces. */
  private readonly bodies = new Map<string, Map<Side, Map<unknown, Piece>>>();

  /**
   * Ask in every step in which two pieces have a contact.
   *
   * @param platform the same object each time for one collider
   * @param pieces a value that tells this pair of pieces from others
   */
  holds(platform: Side, body: string, pieces: unknown, contact: OneWayContact): boolean {
    const met = this.bodies.get(body) ?? new Map<Side, Map<unknown, Piece>>();
    const all = met.get(platform) ?? new Map<unknown, Piece>();
    this.bodies.set(body, met.set(platform, all));
    const was = all.get(pieces)?.phase;
    const deepest = -DEPTH - (was ? 0 : Math.max(0, contact.arrival));
    all.delete(pieces);
    const holds =
      was === "holding" ||
      (was !== "dropping" &&
        contact.separation >= deepest &&
        contact.arrival > -DEPTH &&
        this.stops(platform, body, contact.cosine, deepest));
    const phase = holds ? "holding" : was === "dropping" ? was : "passing";
    all.set(pieces, { phase, separation: contact.separation, seen: true });
    return holds;
  }

  /** Whether a new contact would hold: its normal is within the arc, and the body is not part way through. */
  stops(platform: Side, body: string, cosine: number, deepest = -DEPTH): boolean {
    const arc = platform.collider.one_way?.arc;
    return (
      arc === undefined ||
      (cosine > Math.cos(Math.max(0, (arc * Math.PI) / 360 - ARC_MARGIN)) &&
        ![...(this.bodies.get(body)?.get(platform)?.values() ?? [])].some(
          ({ phase, separation }) => phase === "dropping" || (phase === "passing" && separation < deepest),
        ))
    );
  }

  /** Drops a body through the one-way colliders that hold it, until they part. Returns whether there were any. */
  drop(body: string): boolean {
    const held = [...(this.bodies.get(body)?.values() ?? [])]
      .flatMap((all) => [...all.values()])
      .filter((piece) => piece.phase === "holding");
    held.forEach((piece) => (piece.phase = "dropping"));
    return held.length > 0;
  }

  /** Call it after each step. It forgets the pieces that have parted; a sleeping body's are not asked about. */
  settle(isAwake: (body: string) => boolean): void {
    for (const [body, met] of this.bodies) {
      for (const [platform, all] of isAwake(body) ? met : []) {
        all.forEach((piece, pieces) => (piece.seen ? (piece.seen = false) : all.delete(pieces)));
        if (all.size === 0) {
          met.delete(platform);
        }
      }
      if (met.size === 0) {
        this.bodies.delete(body);
      }
    }
  }
}
