package dev.fulcrum.analysis.tune;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import java.util.ArrayList;
import java.util.List;

/** Moves a scene's bodies by less than anyone could see. A result that this undoes will not carry over to a game. */
final class Nudge {
    private static final double METRES = 1e-4;

    private Nudge() {}

    /** Dynamic bodies go sideways, each the opposite way to the last, so that they also move against each other. */
    static Scene of(Scene scene, int sign) {
        List<Entity> entities = new ArrayList<>();
        double shift = sign * METRES;
        for (Entity entity : scene.entities()) {
            Component body = entity.rigidbody();
            if (body != null && Rigidbody.type(body).isDynamic()) {
                Pose pose = entity.localPose();
                Vec3 by = new Vec3(shift, 0, entity.dimension() == Dimension.THREE_D ? shift / 2 : 0);
                entities.add(
                        entity.withLocalPose(pose.withPosition(pose.position().plus(by))));
                shift = -shift;
            } else {
                entities.add(entity);
            }
        }
        return scene.withEntities(entities);
    }
}
