// What the tests of both dimensions share.
import assert from "node:assert/strict";
import type { StepResult } from "@fulcrum/scene";

export function near(actual: number | undefined, expected: number, within: number): void {
  assert.ok(Math.abs((actual ?? NaN) - expected) <= within, `${String(actual)} is not within ${within} of ${expected}`);
}

export function run(level: { step(): StepResult }, steps: number): StepResult {
  const all = Array.from({ length: steps }, () => level.step());
  return { events: all.flatMap((each) => each.events), broken: all.flatMap((each) => each.broken) };
}
