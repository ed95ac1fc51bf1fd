package dev.fulcrum.app.run;

import dev.fulcrum.analysis.RouteCollector;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What a user might do to a running scene. */
final class RandomEdits {
    private final Random random;
    private int spawned;

    RandomEdits(long seed) {
        random = new Random(seed);
    }

    Cue next(Scene scene) {
        List<String> movers = RouteCollector.movers(scene, List.of(), 1000);
        Entity any = pick(scene.entities());
        Entity mover = movers.isEmpty() ? any : scene.entity(pick(movers));
        Vec3 push = new Vec3(
                random.nextGaussian(),
                2 * random.nextDouble(),
                mover.dimension() == Dimension.THREE_D ? random.nextGaussian() : 0);
        return switch (random.nextInt(10)) {
            case 0 -> new Cue.Impulse(mover.id(), push);
            case 1 ->
                new Cue.Grab(
                        mover.id(), Vec3.ZERO, scene.worldPose(mover).position().plus(push));
            case 2 -> new Cue.Key(pick(List.of("left", "right", "space", "up")), random.nextInt(3) > 0);
            case 3 -> new Cue.Destroy(mover.id());
            case 4 ->
                new Cue.Spawn(mover.with(Entity.ID, "spawned " + spawned++)
                        .withLocalPose(mover.localPose()
                                .withPosition(mover.localPose().position().plus(push))));
            case 5 -> Cue.set(any.id() + "/enabled", !any.enabled());
            case 6 -> Cue.set("settings/gravity", Settings.GRAVITY.kind().encode(push.plus(new Vec3(0, -10, 0))));
            default -> changeField(random.nextBoolean() ? mover : any);
        };
    }

    /** Nudges a number or flips a switch of any component. */
    private Cue changeField(Entity entity) {
        List<String> paths = entity.slots().stream()
                .flatMap(slot -> slot.type().fields().stream()
                        .flatMap(field -> switch (field.kind().form()) {
                            case NUMBER, BOOLEAN -> Stream.of(entity.id() + "/" + slot + "/" + field);
                            case VEC2, VEC3 -> Stream.of(entity.id() + "/" + slot + "/" + field + ".y");
                            default -> Stream.<String>empty();
                        }))
                .toList();
        String path = paths.isEmpty() ? entity.id() + "/enabled" : pick(paths);
        Object now = ValuePath.parse(path).get(Scene.of(entity));
        return Cue.set(
                path,
                now instanceof Double number ? (Object) (number + random.nextDouble() / 2) : (Object) !(Boolean) now);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
