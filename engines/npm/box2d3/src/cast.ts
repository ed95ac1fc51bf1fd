import { type CastHit, type Convex, extent, type Side2D, v2, type Vec2 } from "@fulcrum/scene";
import { type Box2D, read, using, withVector, type WorldId } from "./api.js";
import type { Shapes } from "./shapes.js";

type Result = InstanceType<Box2D["b2RayCallbackResult"]>;

const IGNORE = -1;

/** The nearest accepted collider that a point or a shape meets on its way. It passes what it starts inside. */
export function cast(
  { b2, world, shapes }: { b2: Box2D; world: WorldId; shapes: Shapes },
  convex: Convex,
  travel: Vec2,
  accepts: (side: Side2D) => boolean,
): CastHit | undefined {
  let nearest: CastHit | undefined;
  const consider = (result: Result) =>
    using(result, ({ shapeId, fraction }) => {
      const side = shapes.find(shapeId)?.side;
      const [point, normal] = [read(result.point), read(result.normal)];
      if (!side || fraction === 0 || v2.dot(travel, normal) >= 0 || !accepts(side)) {
        return IGNORE;
      }
      // Box2D stops a shape a slop from the surface.
      const exact = (v2.dot(point, normal) + extent(convex, v2.scale(normal, -1))) / v2.dot(travel, normal);
      nearest = { side, fraction: v2.clamp(exact, 0, 1), point, normal };
      return fraction;
    });
  const { points, radius } = convex;
  using(b2.b2DefaultQueryFilter(), (filter) => {
    filter.categoryBits = filter.maskBits = 0xffff_ffff;
    withVector(b2, travel, (translation) => {
      if (points.length === 1 && radius === 0) {
        withVector(b2, points[0] ?? v2.ZERO, (from) => b2.b2World_CastRay(world, from, translation, filter, consider));
      } else {
        using(Object.assign(new b2.b2ShapeProxy(), { count: points.length, radius }), (proxy) => {
          points.forEach((point, i) => withVector(b2, point, (vector) => proxy.setPoint(i, vector)));
          b2.b2World_CastShape(world, proxy, translation, filter, consider);
        });
      }
    });
  });
  return nearest;
}
