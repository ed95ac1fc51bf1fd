package dev.fulcrum.simulation;

import dev.fulcrum.scene.Cue;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/** Effectors, characters, movers and the like for {@link RandomScenes}. */
final class RandomGameplay {
    private RandomGameplay() {}

    /** A component's name and fields. {@code size} spreads a typical value as widely as the scene wants. */
    static Map.Entry<String, Object> component(SplittableRandom random, DoubleUnaryOperator size) {
        double amount = size.applyAsDouble(5);
        Map<String, Object> fields = new TreeMap<>(Map.of(
                "AreaEffector2D",
                        Map.of(
                                "force_magnitude",
                                amount,
                                "force_variation",
                                amount,
                                "drag",
                                amount,
                                "force_angle",
                                random.nextInt(360),
                                "mode",
                                random.nextBoolean() ? "additive" : "target_velocity"),
                "PointEffector2D",
                        Map.of(
                                "force_magnitude",
                                amount,
                                "falloff",
                                random.nextBoolean() ? "linear" : "inverse_square"),
                "BuoyancyEffector2D", Map.of("density", amount, "flow_velocity", List.of(1, 0)),
                "ConstantForce2D", Map.of("relative_force", List.of(amount, 0), "torque", amount),
                "CharacterController2D", controller(random, amount),
                "Bumper2D", Map.of("speed", amount),
                "Portal2D",
                        Map.of("target", "e" + random.nextInt(12), "velocity", random.nextBoolean() ? "turn" : "aim"),
                "Mover2D", Map.of("velocity", List.of(amount, 0)),
                "BoundsCollider2D", Map.of("size", List.of(amount, 1)),
                "PlatformEffector2D", Map.of("surface_arc", random.nextInt(361))));
        fields.put("PathMover", path(random, amount));
        return List.copyOf(fields.entrySet()).get(random.nextInt(fields.size()));
    }

    static Cue cue(SplittableRandom random, String id) {
        Map.Entry<String, Object> component = component(random, typical -> typical);
        return random.nextBoolean()
                ? input(random, id)
                : Cue.set(id + "/" + component.getKey(), random.nextInt(3) == 0 ? null : component.getValue());
    }

    static Cue input(SplittableRandom random, String id) {
        return random.nextBoolean()
                ? new Cue.Walk(id, random.nextInt(3) - 1, random.nextInt(3) - 1)
                : new Cue.Jump(id, random.nextInt(3) > 0);
    }

    static Map<String, Object> controller(SplittableRandom random, double amount) {
        return Map.of(
                "move_speed",
                amount,
                "max_slope_angle",
                random.nextInt(91),
                "step_height",
                random.nextInt(3) * 0.2,
                "air_jumps",
                random.nextInt(2),
                "jump_cut",
                random.nextDouble(),
                "max_fall_speed",
                amount);
    }

    static Map<String, Object> path(SplittableRandom random, double amount) {
        return Map.of(
                "points",
                List.of(List.of(0, 0), List.of(amount, 1), List.of(0, amount)),
                "speed",
                amount,
                "smooth",
                random.nextBoolean(),
                "mode",
                List.of("loop", "once", "ping_pong").get(random.nextInt(3)));
    }
}
