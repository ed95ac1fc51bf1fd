import { type BakedScene, type Body2D, type Body3D, type SixDof, unbaked, type Unsupported } from "@fulcrum/scene";
import { TOP_SPEED } from "./body.js";
import * as v from "./v3.js";

/** Degrees in a step. */
const TOP_TURN = 45;

/**
 * What Rapier cannot do in a scene. Fulcrum's export reports the same.
 *
 * @param flat the dimension of a level, which leaves out the other's bodies
 */
export function unsupported(scene: BakedScene, flat?: boolean): Unsupported[] {
  const { settings, world2d, world3d } = scene;
  const bodies: (Body2D | Body3D)[] = [...world2d.bodies, ...world3d.bodies];
  const joints = [...world2d.joints, ...world3d.joints];
  const solids = bodies.flatMap((body) =>
    [...body.colliders].flatMap((collider) => (collider.is_trigger ? [] : [{ ...collider, body }])),
  );
  const capsules = world3d.bodies.filter((body) =>
    body.colliders.some(({ is_trigger, pieces }) => !is_trigger && pieces.some(({ shape }) => shape === "capsule")),
  );
  const isDynamic = (body: Body2D | Body3D) => body.type === "dynamic";
  const each = (things: ({ entity: string } | { id: string })[], text: string) =>
    [...new Set(things.map((thing) => ("entity" in thing ? thing.entity : thing.id)))].map((entity) => ({
      entity,
      text,
    }));
  const sixAxes = (test: (axes: SixDof) => boolean) => world3d.joints.filter(({ six_dof }) => six_dof && test(six_dof));
  const when = (applies: boolean, text: string) => (applies ? [{ entity: "", text }] : []);
  const fixed = (applies: boolean, key: string) => when(applies, `The setting ${key}: Rapier keeps its own.`);
  return [
    ...each(
      flat === undefined ? [] : (flat ? world3d : world2d).bodies,
      `Its body is for @fulcrum/rapier/${flat ? "3d" : "2d"}.`,
    ),
    ...unbaked(scene),
    ...when(settings.contact_hertz !== 30, "The setting contact_hertz: against static bodies, Rapier keeps its own."),
    ...fixed(settings.contact_damping !== 10, "contact_damping"),
    ...fixed(settings.contact_speed !== 3, "contact_speed"),
    ...fixed(settings.contact_softening, "contact_softening"),
    ...fixed(settings.max_linear_speed > TOP_SPEED, "max_linear_speed"),
    ...each(
      bodies.filter(
        (body) => isDynamic(body) && v.length(v.axial(body.angular_velocity)) > TOP_TURN * settings.physics_rate,
      ),
      "Its spin is capped at 45° in a step.",
    ),
    ...each(
      capsules.length > 1 ? capsules.filter(isDynamic) : [],
      "Its capsule touches another at one point, so it rocks where it lies along one.",
    ),
    ...each(
      solids.filter(({ material }) => material.friction_combine !== "default"),
      "With friction_combine, a body on several surfaces at once takes the friction of the one that it presses hardest.",
    ),
    ...each(
      solids.filter(({ body, surface_velocity }) => isDynamic(body) && surface_velocity.some((speed) => speed !== 0)),
      "The surface_velocity of a dynamic body.",
    ),
    ...each(
      joints.filter((joint) => joint.break_force !== null),
      "Its joint's load is estimated from the motion, since Rapier does not give it.",
    ),
    ...each(
      joints.filter(
        ({ type, limits }) => (type === "revolute" || type === "hinge") && limits && limits[1] - limits[0] >= 360,
      ),
      "Its hinge's limits, which are a whole turn or more apart.",
    ),
    ...each(
      joints.filter(({ type, limits }) => type === "distance" && limits && limits[0] > 0),
      "Its distance joint's least length gives by a few millimetres.",
    ),
    ...each(
      world3d.joints.filter(({ type, motor }) => type === "ball" && motor),
      "Its ball joint's friction acts about each axis by itself.",
    ),
    ...each(
      world3d.joints.filter(({ steering }) => steering?.skewed),
      "Its wheel travels square to its axle.",
    ),
    ...each(
      sixAxes(({ axes, distance_limit, cone_limit }) =>
        [...axes, distance_limit, cone_limit].some((part) => typeof part?.limit?.stiffness === "number"),
      ),
      "Its joint's soft limits are hard.",
    ),
    ...each(
      sixAxes(({ axes, cone_limit }) => axes.slice(3).filter(({ locked }) => locked).length === 1 && !cone_limit),
      "Its universal joint's angles are each a twist about one axis.",
    ),
    ...each(
      sixAxes(
        ({ distance_limit: distance, cone_limit: cone }) =>
          (distance !== null && (distance.axes !== "xyz" || distance.limit.range[0] > 0)) ||
          (cone !== null && (cone.axes === "xyz" || cone.limit.range[0] > 0)),
      ),
      "Its joint's round limits, but for a most distance from a point and a widest cone.",
    ),
  ];
}
