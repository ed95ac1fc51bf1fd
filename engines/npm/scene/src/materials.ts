import type { Combine, Material } from "./generated/baked.js";

const PRECEDENCE: Combine[] = ["average", "minimum", "maximum", "multiply", "default"];

/** The friction between two surfaces: by default their geometric mean. */
export function pairFriction(a: Material, b: Material): number {
  const mode = earlier(a.friction_combine, b.friction_combine);
  return mode === "default" ? Math.sqrt(a.friction * b.friction) : combine(mode, a.friction, b.friction);
}

/** The restitution between two surfaces: by default the larger. */
export function pairRestitution(a: Material, b: Material): number {
  const mode = earlier(a.restitution_combine, b.restitution_combine);
  return combine(mode === "default" ? "maximum" : mode, a.restitution, b.restitution);
}

function earlier(a: Combine, b: Combine): Combine {
  return PRECEDENCE.indexOf(a) <= PRECEDENCE.indexOf(b) ? a : b;
}

function combine(mode: Exclude<Combine, "default">, a: number, b: number): number {
  switch (mode) {
    case "average":
      return (a + b) / 2;
    case "minimum":
      return Math.min(a, b);
    case "maximum":
      return Math.max(a, b);
    case "multiply":
      return a * b;
  }
}
