package dev.fulcrum.benchmarks;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.simulation.World;
import java.util.ArrayList;
import java.util.List;

/**
 * How wrong a run's last poses are, in metres. Every engine is measured with Fulcrum's geometry.
 *
 * @param drift the farthest that a body of a resting scene moved, or the widest that a joint opened; NaN in any other scene
 * @param overlap the deepest that two shapes overlap
 */
record Quality(double drift, double overlap) {
    static Quality of(Workload workload, Scene scene, List<Pose> poses) {
        double moved = 0;
        double opened = Double.NaN;
        List<Entity> ended = new ArrayList<>();
        for (int i = 0; i < poses.size(); i++) {
            Entity entity = scene.entities().get(i);
            Pose pose = poses.get(i);
            moved = Math.max(moved, pose.position().distance(entity.localPose().position()));
            for (Component joint : entity.all(Joint2D.TYPE)) {
                int other = scene.indexOf(joint.get(Joint.OTHER));
                Vec2 onOther = scene.entities()
                        .get(other)
                        .localPose()
                        .toLocal(entity.localPose().toWorld(joint.get(Joint2D.ANCHOR)));
                double gap = pose.toWorld(joint.get(Joint2D.ANCHOR))
                        .distance(poses.get(other).toWorld(onOther));
                opened = Double.isNaN(opened) ? gap : Math.max(opened, gap);
            }
            ended.add(entity.withLocalPose(pose));
        }
        try (World world = new World(scene.withEntities(ended), Assets.NONE)) {
            world.step(); // contacts are found before anything moves
            return new Quality(
                    workload.motion() == Workload.Motion.RESTS ? moved : opened,
                    Math.max(
                            0,
                            world.contacts().stream()
                                    .mapToDouble(point -> -point.separation())
                                    .max()
                                    .orElse(0)));
        }
    }
}
