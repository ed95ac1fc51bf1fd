package dev.fulcrum.app.script;

import java.util.List;
import java.util.stream.Stream;

/** What the script editor offers to insert. */
final class Snippets {
    static final String STARTER = """
        // Runs in Play. Insert, above, lists the other callbacks and what a script can do.

        function onFixedUpdate(dt) {
          if (input.wasPressed("space")) {
            self.applyImpulse([0, 5 * self.mass]);
          }
        }
        """;

    /** Pieces of code under a heading. */
    record Group(String title, List<String> snippets) {}

    static final List<Group> GROUPS = List.of(
            new Group(
                    "Callbacks",
                    Stream.of(
                                    "onStart()",
                                    "onFixedUpdate(dt)",
                                    "onCollisionEnter(other, contact)",
                                    "onCollisionStay(other, contact)",
                                    "onCollisionExit(other)",
                                    "onTriggerEnter(other)",
                                    "onTriggerStay(other)",
                                    "onTriggerExit(other)",
                                    "onHit(other, contact)",
                                    "onOverlap(other, pair)")
                            .map(head -> "function " + head + " {\n  \n}\n")
                            .toList()),
            new Group(
                    "Motion",
                    List.of(
                            "self.velocity = [1, 0];",
                            "self.applyForce([0, 10]);",
                            "self.applyImpulse([0, 1]);",
                            "self.applyTorque(1);",
                            "self.teleport([0, 5]);",
                            "self.walk(1);",
                            "if (self.isGrounded) self.jump();",
                            "self.passThrough();")),
            new Group(
                    "Entities",
                    List.of(
                            "world.find(\"id\")",
                            "world.findByTag(\"tag\")",
                            "self.set(\"Rigidbody2D/gravity_scale\", 0);",
                            "self.destroy();",
                            "world.spawn({components: {Transform2D: {position: self.position}}});",
                            "other.send(\"functionName\", 1);",
                            "world.after(1, () => self.destroy());")),
            new Group(
                    "Queries",
                    List.of(
                            "world.castRay(self.position, [0, -1], 10)",
                            "world.castBall(self.position, 0.5, [0, -1], 10)",
                            "world.overlapBall(self.position, 2)",
                            "world.overlapBox(self.position, [2, 1], {triggers: true})")),
            new Group(
                    "Keys and output",
                    List.of(
                            "input.isDown(\"left\")",
                            "input.wasPressed(\"space\")",
                            "console.log(self.position);",
                            "debug.drawLine(self.position, [0, 0], {color: \"red\", seconds: 1});",
                            "debug.drawCircle(self.position, 1);",
                            "debug.drawBox(self.position, [1, 1]);")));

    private Snippets() {}
}
