import type { Context } from "./context.js";
import type { Portal } from "./generated/baked.js";
import type { BodyHandle } from "./physics2d.js";
import * as v from "./v2.js";

/** Sends bodies on at the start of the step after they enter, so that the trigger's events are still raised. */
export class Portals {
  /** By a portal's entity: the bodies that came out of it, and have not yet left. */
  private readonly arrived: Map<string, Set<string>>;

  constructor(
    private readonly context: Context,
    private readonly portals: Portal[],
  ) {
    this.arrived = new Map(portals.map((portal) => [portal.entity, new Set()]));
  }

  beforeStep(): void {
    const sent = new Set<string>();
    for (const portal of this.portals) {
      for (const visitor of this.context.visitors(portal.entity)) {
        this.send(portal, visitor, sent);
      }
    }
  }

  afterStep(): void {
    for (const [entity, arrived] of this.arrived) {
      const inside = arrived.size > 0 ? this.context.visitors(entity).map((body) => body.def.id) : [];
      arrived.forEach((id) => inside.includes(id) || arrived.delete(id));
    }
  }

  /** A body and all that joints tie it to travel together, or not at all. */
  private send(portal: Portal, visitor: BodyHandle, sent: Set<string>): void {
    const { context } = this;
    const { target } = portal;
    const from = context.frame(portal.body);
    const to = target?.active ? context.frame(target.body) : undefined;
    const ids = new Set<string | null>([visitor.def.id]);
    const assembly: BodyHandle[] = [];
    for (const id of ids) {
      const body = context.dynamic(id);
      if (!body || id === target?.body || sent.has(body.def.id) || this.arrived.get(portal.entity)?.has(body.def.id)) {
        return;
      }
      assembly.push(body);
      context.pairs.tiedTo(body.def.id).forEach((other) => ids.add(other));
    }
    if (!target || !from || !to) {
      return;
    }
    const exit = v.compose(to, v.placed(target));
    const turn = v.relative(v.compose(from, v.placed(portal)), exit).rotation;
    const shift = v.sub(exit.position, visitor.transform().position);
    for (const body of assembly) {
      const { position, rotation } = body.transform();
      const keep = body.velocity();
      const aim = v.scale(v.rotate(to.rotation, target.up), v.length(keep));
      body.setTransform({ position: v.add(position, shift), rotation });
      body.setVelocity(
        { keep, aim, turn: v.rotate(turn, keep), stop: v.ZERO }[portal.velocity],
        portal.velocity === "stop" ? 0 : body.spin(),
      );
      body.wake();
      sent.add(body.def.id);
      this.arrived.get(target.entity)?.add(body.def.id);
    }
  }
}
