import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "./host.js";
import { imageUrl, OneWays, pairFriction, PairRules, pairRestitution, readScene, Touches } from "./index.js";
import { body, box, circle, file, joint, material } from "./testing.js";

function side(...args: Parameters<typeof body>) {
  const made = body(...args);
  return { body: made, collider: made.colliders[0] };
}

test("a file that cannot be used is refused with the place, the cause and the remedy", () => {
  const ball = body("ball", circle(1));
  assert.throws(() => readScene({ entities: [] }, "a.json"), /a\.json: it has no "baked" object\. Export.*--baked/);
  assert.throws(() => readScene(undefined), /got undefined\. Check that the file was found/);
  assert.throws(() => readScene({ baked: { version: 2 } }), /version 2.*Update the loader/);
  assert.throws(() => readScene(file({ bodies: [ball], joints: [joint("bal")] })), /names the body "bal"/);
  assert.throws(
    () => readScene(file({ bodies: [body("ball", { ...circle(1), radius: "1" as unknown as number })] })),
    /baked\.world2d\.bodies\[0 "ball"]\.colliders\[0]\.pieces\[0]\.radius: .*Expected "number"/,
  );
  assert.equal(readScene(file({ bodies: [Object.assign(ball, { later: 1 })] })).world2d.bodies[0], ball);
});

test("an image is inlined, or beside the scene", () => {
  const packed = { ...file({}), files: { "a.png": "data:image/png;base64,AA" } };
  assert.equal(imageUrl(packed, "a.png", "levels/one.json"), "data:image/png;base64,AA");
  assert.equal(imageUrl(packed, "art/b #1.png", "levels/one.json?v=a/b"), "levels/art/b%20%231.png");
});

test("the earlier combine mode counts", () => {
  const plain = material({ friction: 0.25, restitution: 0.5 });
  const other = material({ friction: 1, restitution: 0.25 });
  assert.deepEqual([pairFriction(plain, other), pairRestitution(plain, other)], [0.5, 0.5]);
  assert.equal(pairRestitution(plain, { ...other, restitution_combine: "multiply" }), 0.125);
  assert.equal(
    pairFriction({ ...plain, friction_combine: "maximum" }, { ...other, friction_combine: "average" }),
    0.625,
  );
});

test("each rule stops its pair", () => {
  const hinge = joint("a", { body_a: "tied" });
  const { settings } = file(
    {},
    { disabled_sub_groups: [[2, 10]], contact_filters: [{ tags: ["x", "y"], mode: "sensor" }] },
  ).baked;
  const rules = new PairRules(settings, [hinge]);
  const filter = { group: 0, sub_group: 10, contact_tag: "y", collision_group: 3, category_bits: 2 ** 31 };
  const a = side("a", circle(1), {}, { filter });
  const against = (fields: Parameters<typeof body>[3], id = "b") => rules.result(a, side(id, circle(1), {}, fields));
  assert.equal(against({}), "solid");
  assert.equal(against({ filter: { contact_tag: "x" } }), "trigger");
  assert.equal(against({ filter: { world_group: "g" } }), "none");
  assert.equal(against({ filter: { group: 0, sub_group: 2 } }), "none");
  assert.equal(against({ filter: { mask_bits: 1 } }), "none");
  assert.equal(against({ filter: { mask_bits: 1, collision_group: 3 } }), "solid");
  assert.equal(against({}, "tied"), "none");
  rules.forget(hinge);
  assert.equal(against({}, "tied"), "solid");
  const wall = side("wall", box(1, 1), { type: "static" });
  assert.equal(rules.result(wall, side("zone", box(1, 1), { type: "static" }, { is_trigger: true })), "none");
});

test("many pieces make one enter and one exit", () => {
  const [floor, zed] = [side("floor", box(1, 1), { type: "static" }), side("zed", circle(1))];
  const touches = new Touches<number[]>();
  touches.begin(floor, zed, false, { point: [0, 0], normal: [0, -1], impulse: 2, speed: 3 });
  assert.deepEqual(touches.settle(), [
    {
      type: "collision_enter",
      entity: "zed",
      other: "floor",
      surface: "",
      point: [0, 0],
      normal: [0, 1],
      impulse: 2,
      speed: 3,
    },
  ]);
  touches.end(floor, zed, false);
  touches.begin(zed, floor, false);
  assert.deepEqual(touches.settle(), []);
  touches.end(floor, zed, false);
  assert.deepEqual(touches.settle(), [{ type: "collision_exit", entity: "zed", other: "floor", surface: "" }]);
});

test("a one-way contact holds only from above, and not part way through", () => {
  const ledge = side("ledge", box(1, 1), { type: "static" }, { one_way: { direction: [0, 1], arc: 180 } });
  const ways = new OneWays();
  const step = (cosine: number, separation: number) => {
    const holds = ways.holds(ledge, "a", 0, { cosine, separation, arrival: 0 });
    ways.settle(() => true);
    return holds;
  };
  assert.deepEqual(
    [step(-1, 0), step(0, 0), step(1, -0.2), step(1, 0), step(1, -0.2)],
    [false, false, false, true, true],
  );
  assert.ok(ways.drop("a"));
  assert.equal(step(1, 0), false);
  ways.settle(() => true);
  assert.equal(step(1, 0), true);
});

test("the host sends only the states that changed, and names joints by index", () => {
  let height = 0;
  const session = new Session({
    name: "lift",
    version: "1",
    operations: [],
    load: () => ({
      unsupported: [],
      states: () => Object.entries({ still: { position: [0, 0] }, lift: { position: [0, height] } }),
      step: () => ({ events: [], broken: height++ === 0 ? ["lift/Joint2D[1]"] : [] }),
      set: () => undefined,
      destroy: () => undefined,
    }),
  });
  assert.throws(() => session.answer({ op: "step" }), /No scene is loaded/);
  session.answer({ op: "load", scene: file({}) });
  assert.deepEqual(session.answer({ op: "step" }), {
    began: [],
    ended: [],
    broken: [{ entity: "lift", index: 1 }],
    states: { lift: { position: [0, 1] } },
  });
  assert.throws(() => session.answer({ op: "input", cue: { jump: "lift" } }), /lift has no operation "input"/);
});
