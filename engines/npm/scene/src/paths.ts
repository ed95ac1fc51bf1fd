import type { Path2D, Path3D, Vec3 } from "./generated/baked.js";
import * as v from "./v3.js";

/** A body that has been put off its path comes back at this many times its speed. */
const CATCH_UP = 2;
/** Metres too few to move for, so that a body that waits is at rest. */
const ROUNDING = 1e-5;

/** Where a path has its body, so many seconds from the start. */
export function pointAt({ times, points, repeat_from: from }: Path2D | Path3D, seconds: number): Vec3 {
  const end = times.at(-1) ?? 0;
  const time = seconds < end ? seconds : from === null ? end : from + ((seconds - from) % (end - from));
  let [low, high] = [0, times.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    [low, high] = (times[middle] ?? 0) <= time ? [middle, high] : [low, middle];
  }
  const [start = 0, stop = 0] = [times[low], times[high]];
  const [a, b] = [v.lift(points[low] ?? v.ZERO), v.lift(points[high] ?? v.ZERO)];
  return v.add(a, v.sub(b, a), stop > start ? (time - start) / (stop - start) : 0);
}

/** The velocity that takes a path's body from where it is to where it should be once the next step is done. */
export function pathVelocity(path: Path2D | Path3D, position: Vec3, steps: number, seconds: number): Vec3 {
  const travel = v.sub(pointAt(path, (steps + 1) * seconds), position);
  return v.length(travel) < ROUNDING ? v.ZERO : v.capped(v.scale(travel, 1 / seconds), CATCH_UP * path.speed);
}
