package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.component.Script;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The scripts of ready-made entities. Each is a short start, meant to be edited. */
final class TemplateScripts {
    private TemplateScripts() {}

    static Component collected() {
        return script("""
        // Vanishes when something with the tag `takenBy` touches it, and adds its `points` to the score.
        function onTriggerEnter(other) {
          if (other.hasTag(properties.takenBy)) {
            shared.score = (shared.score || 0) + self.properties.points;
            console.log(`Score: ${shared.score}`);
            self.destroy();
          }
        }
        """, List.of(Map.entry("takenBy", Template.PLAYER_TAG)));
    }

    static Component steered() {
        return script("""
        // The arrows or WASD push it along X and Z at `push` m/s², and Space jumps at `jump` m/s.
        const held = (key, twin) => (input.isDown(key) || input.isDown(twin) ? 1 : 0);
        let lastLanded = -1;

        function onFixedUpdate() {
          const force = properties.push * self.mass;
          const x = held("right", "d") - held("left", "a");
          const z = held("down", "s") - held("up", "w");
          if (x || z) self.applyForce([force * x, 0, force * z]);
          if (input.wasPressed("space") && (!self.isAwake || world.time - lastLanded < 0.1)) {
            self.velocity = {y: properties.jump};
            lastLanded = -1;
          }
        }

        function onCollisionStay(other, contact) {
          if (contact.normal.y > 0.5) lastLanded = world.time;
        }
        """, List.of(Map.entry("push", 8), Map.entry("jump", 6)));
    }

    private static Component script(String code, List<Map.Entry<String, Object>> values) {
        Map<String, Data> properties = new LinkedHashMap<>();
        values.forEach(value -> properties.put(value.getKey(), new Data(value.getValue())));
        return Script.TYPE.create().with(Script.CODE, code).with(Script.PROPERTIES, properties);
    }
}
