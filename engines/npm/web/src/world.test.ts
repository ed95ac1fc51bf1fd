import assert from "node:assert/strict";
import { describe, it, mock } from "node:test";
import { FulcrumError, load } from "./index.js";

const scene = {
  entities: [
    { id: "floor", components: { Transform2D: { position: [0, -0.5] }, BoxCollider2D: { size: [50, 1] } } },
    {
      id: "ball",
      tags: ["prop"],
      properties: { score: 5 },
      components: {
        Transform2D: { position: [0, 2.5], rotation: 30 },
        Rigidbody2D: { body_type: "dynamic", angular_damping: 0.1, angular_velocity: 5000 },
        CircleCollider2D: {},
      },
    },
  ],
};

async function start(exported: object = scene) {
  return (await load()).start(exported);
}

describe(
  "a world",
  { skip: parseInt(process.versions.node) < 22 && "WebAssembly's garbage collection needs Node 22" },
  () => {
    it("calls the hooks in order, with the hit that a 2 m fall gives", async () => {
      const world = await start();
      const heard: string[] = [];
      let speed = 0;
      world.addBehaviour({
        beforeStep: () => (heard.length = 0),
        onEvent: (_, event) => {
          heard.push(event.type);
          speed = event.speed;
        },
        afterStep: () => heard.push("after"),
      });
      while (speed === 0) {
        world.step();
      }
      assert.deepEqual(heard, ["collision_enter", "hit", "after"]);
      assert.ok(Math.abs(speed - Math.sqrt(2 * 9.81 * 2)) < 0.2, `${speed}`);
    });

    it("answers queries through their filters", async () => {
      const world = await start();
      assert.equal(world.castRay([0, 5], [0, -1], 10)?.distance, 2);
      assert.equal(world.castRay([0, 5], [0, -1], 10, { ignoring: ["ball"] })?.distance, 5);
      assert.equal(world.castBall([0, 5], 0.5, [0, -1], 10, { where: (id) => id !== "ball" })?.entity, "floor");
      assert.equal(world.castRay([0, 5, 0], [0, -1, 0], 10), null);
      assert.equal(
        world.castShape({ BoxCollider2D: {} }, { position: [5, 5], rotation: 45 }, [0, -1], 10)?.entity,
        "floor",
      );
      assert.deepEqual(world.overlapBall([0, 2], 0.5, { layers: ["default"] }), ["ball"]);
      assert.deepEqual(world.overlapShape({ BoxCollider2D: {} }, { position: [9, 0] }), ["floor"]);
      assert.equal(world.why("ball", "floor").result, "solid");
      assert.deepEqual([world.entity("ball").tags, world.entity("ball").properties], [["prop"], { score: 5 }]);
    });

    it("moves a body as it is told", async () => {
      const world = await start();
      world.apply({ set: "settings/gravity", value: [0, 0] }, { set: "ball/Rigidbody2D/angular_damping", value: 0 });
      const { mass } = world.state("ball");
      world.teleport("ball", [1, 9], 0);
      world.setVelocity("ball", [1, 0]);
      world.setAngularVelocity("ball", 60);
      world.applyImpulse("ball", [mass, 0]);
      world.applyForce("ball", [0, 60 * mass]);
      world.drawLine([0, 0], [1, 1], 0xffff0000, 1);
      world.step();
      const { velocity, angle } = world.state("ball");
      assert.ok(Math.hypot(velocity[0] - 2, velocity[1] - 1, angle - 1) < 1e-4, `${velocity.join()} ${angle}`);
      assert.equal(world.frame().lines[0]?.argb, 0xffff0000);
    });

    it("rewinds exactly, with its behaviours", async () => {
      const world = await start();
      let sum = 0;
      world.addBehaviour({
        afterStep: () => (sum += world.random()),
        save: () => sum,
        restore: (_, saved) => (sum = saved),
      });
      const snapshot = world.snapshot();
      const ends = [await world.hash()];
      for (let run = 0; run < 2; run++) {
        world.restore(snapshot);
        while (world.steps < 90) {
          world.step();
        }
        ends.push(`${await world.hash()} ${sum}`);
      }
      assert.equal(ends[1], ends[2]);
      assert.notEqual(ends[1]?.slice(0, 16), ends[0]);
    });

    it("explains a refusal, and finishes a step in which game code throws", async () => {
      const world = await start();
      assert.throws(
        () => world.state("bal"),
        (error) => error instanceof FulcrumError && error.message.includes('Did you mean "ball"'),
      );
      assert.throws(() => world.apply({ set: "ball/CircleCollider2D/radius", value: -0.25 }), /radius.*-0\.25/);
      await assert.rejects(
        start({ entities: [{ id: "a", components: { ModelCollider3D: { asset: "a.collider.json" } } }] }),
        /--engine fulcrum-web/,
      );
      world.addBehaviour({ beforeStep: () => assert.fail("the game's own") });
      assert.throws(() => world.step(), /the game's own/);
      assert.equal(world.steps, 1);
    });

    it("takes no maths from the host that could differ between browsers", async () => {
      const loose = ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow"] as const;
      const spies = loose.map((name) => mock.method(Math, name));
      const world = await start();
      while (world.steps < 90) {
        world.step();
      }
      assert.notEqual(world.state("ball").angle, 30);
      mock.restoreAll();
      assert.deepEqual(
        loose.filter((_, index) => spies[index]?.mock.callCount()),
        [],
      );
    });
  },
);
