import { type BakedScene, unbaked, type Unsupported } from "@fulcrum/scene";
import { isWide } from "./joint.js";

/** What Box2D 3 cannot do in a scene. Fulcrum's export reports the same. */
export function unsupported(scene: BakedScene): Unsupported[] {
  const { bodies, joints } = scene.world2d;
  const each = (entities: string[], text: string) => entities.map((entity) => ({ entity, text }));
  return [
    ...each(
      scene.world3d.bodies.map((body) => body.id),
      "Its 3D body: Box2D is 2D.",
    ),
    ...unbaked(scene),
    ...each(
      scene.settings.contact_softening ? [""] : [],
      "Contact softening: Box2D has one stiffness for all contacts.",
    ),
    ...each(
      bodies
        .filter((body) => body.type === "dynamic")
        .flatMap((body) => body.colliders)
        .filter((collider) => !collider.is_trigger && collider.pieces.some((piece) => piece.shape === "chain"))
        .map((collider) => collider.entity),
      "Its edges pass through other edges, which Box2D never collides.",
    ),
    ...each(
      joints.filter((joint) => isWide(joint) && joint.spring).map((joint) => joint.entity),
      "Its sprung hinge stops at 170° to either side, since Box2D's angle wraps.",
    ),
  ];
}
