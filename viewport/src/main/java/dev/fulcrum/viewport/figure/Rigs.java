package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.art.Affine;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import java.util.HashMap;
import java.util.Map;

/** Works out how far a run has moved the entities that stand for models' bones. */
final class Rigs {

    /** Where entities were placed. It is kept through a run, since moving a body by hand or by a cue places it anew. */
    private final Map<String, Pose> placed = new HashMap<>();

    /** By a bone's name, the entity that moves it; none for an entity with no such model. */
    static Map<String, String> bones(Entity entity) {
        Component model = entity.findEnabled(Model3D.TYPE);
        return model == null ? Map.of() : model.get(Model3D.BONES);
    }

    /** Call it for each frame, before {@link #moves}. */
    void begin(Frame frame) {
        if (frame.step() == 0) {
            placed.clear();
        }
    }

    /** By a bone's name, what takes it from where it was placed to where it is, in the model's entity's frame. */
    Map<String, Affine> moves(Frame frame, Entity owner, Pose ownerNow) {
        Map<String, Affine> moves = new HashMap<>();
        Affine fromOwner = rigid(placed(frame, owner));
        Affine toOwner = rigid(ownerNow).inverse();
        bones(owner).forEach((bone, id) -> {
            Entity entity = frame.scene().find(id);
            EntityState state = frame.state(id);
            if (entity != null && state != null) {
                Affine back = rigid(placed(frame, entity)).inverse();
                moves.put(bone, toOwner.times(rigid(state.pose())).times(back).times(fromOwner));
            }
        });
        return frame.step() == 0 ? Map.of() : moves;
    }

    private Pose placed(Frame frame, Entity entity) {
        return placed.computeIfAbsent(entity.id(), id -> frame.scene().worldPose(entity));
    }

    private static Affine rigid(Pose pose) {
        return Affine.of(pose.withScale(Vec3.ONE));
    }
}
