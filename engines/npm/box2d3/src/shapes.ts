import { type Chain, type Convex, convexes, edges, type PairRules, type Side2D, v2, type Vec2 } from "@fulcrum/scene";
import { type Box2D, keyOf, type ShapeId, SLOP, using, withVector, write } from "./api.js";
import type { Body } from "./body.js";

type ShapeDef = ReturnType<Box2D["b2DefaultShapeDef"]>;

/** One of Box2D's shapes, and what it stands for. */
export interface Shape {
  id: ShapeId;
  side: Side2D;
  body: Body;
  /** In the body's frame. */
  convex: Convex;
}

/** Makes the shapes of a world, and finds them again from Box2D's ids. */
export class Shapes {
  private readonly byKey = new Map<number, Shape>();

  /** @param filtered whether any pair needs more than bits and groups; a chain cannot ask, so all that meet it must */
  constructor(
    private readonly b2: Box2D,
    private readonly pairs: PairRules,
    private readonly filtered: boolean,
  ) {}

  /** Undefined for a shape that the game made. */
  find(id: ShapeId | number): Shape | undefined {
    return this.byKey.get(typeof id === "number" ? id : keyOf(id));
  }

  all(): Iterable<Shape> {
    return this.byKey.values();
  }

  add(body: Body): void {
    for (const collider of body.def.colliders) {
      const side = { body: body.def, collider };
      // A solid collider that a contact filter makes a sensor for some is there twice.
      for (const sensor of collider.is_trigger
        ? [true]
        : this.pairs.senses(collider.filter)
          ? [false, true]
          : [false]) {
        using(this.b2.b2DefaultShapeDef(), (def) => {
          def.filter.categoryBits = collider.filter.category_bits;
          def.filter.maskBits = collider.filter.mask_bits;
          def.filter.groupIndex = collider.filter.collision_group;
          def.density = sensor ? 0 : collider.density;
          def.isSensor = sensor;
          def.enableSensorEvents = true;
          def.enableCustomFiltering = sensor || this.filtered;
          def.updateBodyMass = false;
          for (const piece of collider.pieces) {
            const made =
              piece.shape === "chain" && piece.points.length > 1 && !sensor
                ? this.chain(body, def, piece)
                : convexes(piece).map((convex) => ({ id: this.convex(body, def, convex), convex }));
            made.filter(({ id }) => id.index1 > 0).forEach((shape) => this.register({ ...shape, side, body }));
          }
        });
      }
    }
  }

  /** Gives Box2D a shape's material. What depends on the pair is for `Contacts` to pass. */
  setMaterial({ id, side }: Shape, rollingResistance = 0, tangentSpeed = 0): void {
    using(this.b2.b2DefaultSurfaceMaterial(), (material) => {
      const { friction, restitution } = side.collider.material;
      const userMaterialId = BigInt(keyOf(id));
      Object.assign(material, { friction, restitution, rollingResistance, tangentSpeed, userMaterialId });
      this.b2.b2Shape_SetSurfaceMaterial(id, material);
    });
  }

  private register(shape: Shape): void {
    const { one_way, surface_velocity } = shape.side.collider;
    this.byKey.set(keyOf(shape.id), shape);
    this.setMaterial(shape);
    this.b2.b2Shape_EnableContactEvents(shape.id, true);
    this.b2.b2Shape_EnablePreSolveEvents(shape.id, one_way !== null || v2.length(surface_velocity) > 0);
  }

  private convex(body: Body, def: ShapeDef, { points, radius }: Convex): ShapeId {
    const { b2 } = this;
    const [from = v2.ZERO, to = from] = points;
    if (points.length > 2) {
      // The corners are convex already, and b2ComputeHull would lose a piece of under two centimetres.
      return using(new b2.b2Polygon(), (polygon) => {
        polygon.count = points.length;
        edges(points).forEach(([corner, next], i) => {
          withVector(b2, corner, (vector) => polygon.SetVertex(i, vector));
          withVector(b2, v2.normalize(v2.right(v2.sub(next, corner))), (vector) => polygon.SetNormal(i, vector));
        });
        withVector(b2, v2.scale(points.reduce(v2.add), 1 / points.length), (vector) => (polygon.centroid = vector));
        return b2.b2CreatePolygonShape(body.id, def, polygon);
      });
    } else if (radius === 0) {
      return using(new b2.b2Segment(), (segment) => {
        write(segment.point1, from);
        write(segment.point2, to);
        return b2.b2CreateSegmentShape(body.id, def, segment);
      });
    } else if (v2.length(v2.sub(to, from)) > 2 * SLOP) {
      return using(new b2.b2Capsule(), (capsule) => {
        write(capsule.center1, from);
        write(capsule.center2, to);
        capsule.radius = radius;
        return b2.b2CreateCapsuleShape(body.id, def, capsule);
      });
    }
    return using(new b2.b2Circle(), (circle) => {
      write(circle.center, v2.scale(v2.add(from, to), 0.5));
      circle.radius = radius;
      return b2.b2CreateCircleShape(body.id, def, circle);
    });
  }

  /** Box2D's chains never snag, but block only from their right, so they go along both sides. */
  private chain(body: Body, { filter }: ShapeDef, chain: Chain): { id: ShapeId; convex: Convex }[] {
    const { b2 } = this;
    const sides = [chain.points, [...chain.points].reverse()];
    return (chain.loop ? sides : [sides.flatMap(widened)]).flatMap((points) => {
      const lines = convexes({ shape: "chain", points, loop: true });
      const id = using(b2.b2DefaultChainDef(), (def) => {
        // Box2D's own loops need four points. The first and last of an open chain only say what lies beyond it.
        def.SetPoints([...points.slice(-1), ...points, ...points.slice(0, 2)].map(([x, y]) => ({ x, y })));
        def.filter = filter;
        def.enableSensorEvents = true;
        return b2.b2CreateChain(body.id, def);
      });
      const ids = b2.b2Chain_GetSegments(id, lines.length) as ShapeId[];
      return lines.flatMap((convex, i) => (ids[i] ? [{ id: ids[i], convex }] : []));
    });
  }
}

/** Shifts a line's two ends to its right. Box2D lets a flat side pass over an end that has no width. */
function widened(points: Vec2[]): Vec2[] {
  return points.map((point, i) => {
    const along = v2.sub(points[i + 1] ?? point, points[i - 1] ?? point);
    return i > 0 && i < points.length - 1 ? point : v2.addScaled(point, v2.normalize(v2.right(along)), SLOP / 10);
  });
}
