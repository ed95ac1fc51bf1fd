import type { Body2D, Body3D, Collider2D, Collider3D, Filter, Joint2D, Joint3D, Settings } from "./generated/baked.js";

/** A collider, with the body that carries it. */
export interface Side<Body = Body2D | Body3D, Collider = Collider2D | Collider3D> {
  readonly body: Body;
  readonly collider: Collider;
}

export type Side2D = Side<Body2D, Collider2D>;
export type Side3D = Side<Body3D, Collider3D>;

type Joint = Joint2D | Joint3D;

/** Who meets whom, among the active colliders of one dimension. */
export class PairRules {
  private readonly modes = new Map<string, string>();
  private readonly subGroups: Set<string>;
  private readonly objectLayers: Set<string>;
  private readonly joints = new Map<string | null, Set<Joint>>();

  constructor(
    private readonly settings: Settings,
    joints: readonly Joint[],
  ) {
    for (const { tags, mode } of settings.contact_filters) {
      this.modes.set(key(...tags), mode);
    }
    this.subGroups = new Set(settings.disabled_sub_groups.map((pair) => key(...pair)));
    this.objectLayers = new Set(settings.object_layer_pairs.map((pair) => key(...pair)));
    for (const joint of joints.filter((each) => each.active)) {
      for (const id of [joint.body_a, joint.body_b]) {
        this.joints.set(id, (this.joints.get(id) ?? new Set<Joint>()).add(joint));
      }
    }
  }

  /** What happens when two colliders touch. */
  result(first: Side, second: Side): "solid" | "trigger" | "none" {
    const a = first.collider.filter;
    const b = second.collider.filter;
    const mode = a.contact_tag && b.contact_tag ? this.modes.get(key(a.contact_tag, b.contact_tag)) : undefined;
    const trigger = first.collider.is_trigger || second.collider.is_trigger || mode === "sensor";
    const shared = a.collision_group === b.collision_group ? a.collision_group : 0;
    const stopped =
      first.body.id === second.body.id ||
      a.world_group !== b.world_group ||
      (trigger
        ? !first.body.has_rigidbody && !second.body.has_rigidbody
        : (first.body.type !== "dynamic" && second.body.type !== "dynamic") ||
          (a.object_layer !== null && !this.objectLayers.has(key(a.object_layer, b.object_layer)))) ||
      this.areJoined(first.body.id, second.body.id) ||
      (a.group !== null && a.group === b.group && this.subGroups.has(key(a.sub_group, b.sub_group))) ||
      shared < 0 ||
      (shared === 0 && ((a.category_bits & b.mask_bits) === 0 || (b.category_bits & a.mask_bits) === 0)) ||
      mode === "ignore";
    return stopped ? "none" : trigger ? "trigger" : "solid";
  }

  /** Whether bits, collision groups, object layers and joints are not enough to decide a collider's pairs. */
  needsCallback(filter: Filter): boolean {
    return (
      filter.world_group !== null ||
      (filter.group !== null && this.subGroups.size > 0) ||
      this.settings.contact_filters.some(({ tags, mode }) => mode !== "solid" && tags.includes(filter.contact_tag))
    );
  }

  /** Whether a contact filter makes some of a solid collider's pairs trigger pairs. */
  senses(filter: Filter): boolean {
    return this.settings.contact_filters.some(
      ({ tags, mode }) => mode === "sensor" && tags.includes(filter.contact_tag),
    );
  }

  /** The bodies that whole joints tie a body to; null is the world. */
  tiedTo(id: string): (string | null)[] {
    return [...(this.joints.get(id) ?? [])].map((joint) => (joint.body_a === id ? joint.body_b : joint.body_a));
  }

  /** Call it when a joint breaks or is removed. */
  forget(joint: Joint): void {
    this.joints.get(joint.body_a)?.delete(joint);
    this.joints.get(joint.body_b)?.delete(joint);
  }

  private areJoined(a: string, b: string): boolean {
    for (const joint of this.joints.get(a) ?? []) {
      if (!joint.collide_connected && (joint.body_a === b || joint.body_b === b)) {
        return true;
      }
    }
    return false;
  }
}

/** The same for a pair in either order. */
function key(a: string | number, b: string | number | null): string {
  return JSON.stringify([a, b].sort());
}
