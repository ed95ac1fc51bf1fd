import type { Side } from "./pairs.js";

/** What an engine knows of a solid contact as it begins. */
export interface Impact<Vector> {
  point: Vector;
  /** From the second side to the first; in an event, from `other` to `entity`. */
  normal: Vector;
  /** Newton-seconds along the normal. */
  impulse: number;
  /** Of approach along the normal, in metres a second. */
  speed: number;
}

/** Two entities began or ceased to touch. Every enter gets one exit. */
export interface TouchEvent<Vector = number[]> extends Partial<Impact<Vector>> {
  type: "collision_enter" | "collision_exit" | "trigger_enter" | "trigger_exit";
  /** The solid side of a trigger pair, or else the dynamic body, or else the lesser id. */
  entity: string;
  other: string;
  /** The other's. */
  surface: string;
}

interface Touch<Vector> {
  count: number;
  entered: boolean;
  enter: TouchEvent<Vector>;
}

/** Turns an engine's contacts between shapes into events between entities, however many pieces touch. */
export class Touches<Vector extends number[]> {
  private readonly touches = new Map<string, Touch<Vector>>();
  private readonly changed = new Set<string>();

  begin(a: Side, b: Side, trigger: boolean, impact?: Impact<Vector>): void {
    const id = key(a, b, trigger);
    const first = comesFirst(a, b);
    const [mine, theirs] = first ? [a.collider, b.collider] : [b.collider, a.collider];
    const touch = this.touches.get(id) ?? {
      count: 0,
      entered: false,
      enter: {
        type: trigger ? "trigger_enter" : "collision_enter",
        entity: mine.entity,
        other: theirs.entity,
        surface: theirs.material.surface,
      },
    };
    if (impact && !touch.entered) {
      const { impulse = 0, speed = 0 } = touch.enter;
      if (impact.impulse >= impulse) {
        touch.enter.point = impact.point;
        touch.enter.normal = first ? impact.normal : (impact.normal.map((each) => 0 - each) as Vector);
      }
      touch.enter.impulse = impulse + impact.impulse;
      touch.enter.speed = Math.max(speed, impact.speed);
    }
    touch.count++;
    this.touches.set(id, touch);
    this.changed.add(id);
  }

  end(a: Side, b: Side, trigger: boolean): void {
    const id = key(a, b, trigger);
    const touch = this.touches.get(id);
    if (touch) {
      touch.count--;
      this.changed.add(id);
    }
  }

  /** The events since the last call: exits, then enters. Sliding from one piece to the next is neither. */
  settle(): TouchEvent<Vector>[] {
    const exits: TouchEvent<Vector>[] = [];
    const enters: TouchEvent<Vector>[] = [];
    for (const id of this.changed) {
      const touch = this.touches.get(id);
      if (touch && touch.count <= 0) {
        this.touches.delete(id);
        const { type, entity, other, surface } = touch.enter;
        if (touch.entered) {
          exits.push({ type: type === "trigger_enter" ? "trigger_exit" : "collision_exit", entity, other, surface });
        }
      } else if (touch && !touch.entered) {
        touch.entered = true;
        enters.push(touch.enter);
      }
    }
    this.changed.clear();
    return [...exits, ...enters];
  }
}

/** An id has no slash. */
function key(a: Side, b: Side, trigger: boolean): string {
  return [a.collider.entity, b.collider.entity].sort().join("/") + (trigger ? "/trigger" : "");
}

function comesFirst(a: Side, b: Side): boolean {
  if (a.collider.is_trigger !== b.collider.is_trigger) {
    return b.collider.is_trigger;
  }
  const dynamic = a.body.type === "dynamic";
  return dynamic !== (b.body.type === "dynamic") ? dynamic : a.collider.entity < b.collider.entity;
}
