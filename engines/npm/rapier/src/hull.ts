import type { ConvexHull, Vec3 } from "@fulcrum/scene";
import * as v from "./v3.js";

/** Rapier keeps only the first corners of a face for its contacts, so what rests on the remainder sinks. */
const CORNERS = 4;
/** The cosine above which Rapier takes two triangles for one face. */
const COPLANAR = 0.9996;

/** For each face of a hull that has too many corners for Rapier, as many as it takes, spread around the face. */
export function wideFaces({ points, triangles }: ConvexHull): Vec3[][] {
  const faces: { normal: Vec3; corners: Set<Vec3> }[] = [];
  for (const triangle of triangles) {
    const [a, b, c] = triangle.map((i) => points[i] ?? v.ZERO) as [Vec3, Vec3, Vec3];
    const normal = v.normalize(v.cross(v.sub(b, a), v.sub(c, a)));
    const face = faces.find((each) => v.dot(each.normal, normal) > COPLANAR);
    if (face) {
      face.corners.add(a).add(b).add(c);
    } else {
      faces.push({ normal, corners: new Set([a, b, c]) });
    }
  }
  return faces
    .filter(({ corners }) => corners.size > CORNERS)
    .map(({ normal, corners }) => spread([...corners], normal));
}

export function mean(points: Vec3[]): Vec3 {
  return points.reduce((sum, point) => v.add(sum, point, 1 / points.length), v.ZERO);
}

/** The ends of a face's length, and its furthest corner to each side of that. */
function spread(corners: Vec3[], normal: Vec3): Vec3[] {
  const most = (score: (corner: Vec3) => number) =>
    corners.reduce((best, each) => (score(each) > score(best) ? each : best));
  const middle = mean(corners);
  const first = most((corner) => v.length(v.sub(corner, middle)));
  const second = most((corner) => v.length(v.sub(corner, first)));
  const side = v.cross(normal, v.sub(second, first));
  return [first, second, most((corner) => v.dot(corner, side)), most((corner) => -v.dot(corner, side))];
}
