package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.edit.CueBatch;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scene.edit.Renumbering;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.validation.Validator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies a batch of cues: the document's changes all at once, and then velocities, impulses and input in their order. */
final class Edits {
    private final Simulation simulation;

    Edits(Simulation simulation) {
        this.simulation = simulation;
    }

    /**
     * Changes nothing if it refuses.
     *
     * @param skipMissing whether a cue for an entity that is not there is dropped, not refused
     */
    void apply(List<Cue> cues, boolean skipMissing) {
        Scene before = simulation.scene();
        CueBatch batch = new CueBatch(before);
        List<Cue> accepted = new ArrayList<>(cues.size());
        Map<String, Binder.Writes> writes = new HashMap<>();
        Set<String> spawned = new HashSet<>();
        for (Cue cue : cues) {
            String subject = Cues.subject(cue);
            if (skipMissing && subject != null && batch.contains(subject) == cue instanceof Cue.Spawn) {
                continue;
            }
            checkNumbers(cue);
            batch.apply(cue);
            accepted.add(cue);
            if (cue instanceof Cue.Spawn spawn) {
                spawned.add(spawn.entity().id());
            }
            if (cue instanceof Cue.SetValue set) {
                noteTeleport(ValuePath.parse(set.path()), writes);
            }
        }
        Scene after = batch.scene();
        if (after != before) {
            List<Problem> errors = Validator.ofEdit(before, after, simulation.assets);
            if (!errors.isEmpty()) {
                throw new InvalidSceneException(errors);
            }
            boolean rearranges = accepted.stream().anyMatch(Renumbering::rearranges);
            simulation.rebind(rearranges ? Renumbering.from(simulation.steps, before, after) : after, writes, spawned);
        }
        accepted.forEach(this::act);
    }

    private static void checkNumbers(Cue cue) {
        if (cue instanceof Cue.Impulse impulse) {
            Rigidbody3D.VELOCITY.check(impulse.value());
        }
        if (cue instanceof Cue.Grab grab) {
            List.of(grab.anchor(), grab.target()).forEach(Transform3D.POSITION::check);
        }
        if (cue instanceof Cue.View view) {
            Kind.NUMBER.decode(view.yaw());
        }
        if (cue instanceof Cue.Walk walk) {
            Kind.NUMBER.decode(walk.value());
            Kind.NUMBER.decode(walk.z());
        }
    }

    private static void noteTeleport(ValuePath path, Map<String, Binder.Writes> writes) {
        if (hasRole(path, ComponentType.Role.TRANSFORM)) {
            writes.merge(
                    path.id(),
                    new Binder.Writes(Axes.of(path, "position"), Axes.of(path, "rotation")),
                    Binder.Writes::and);
        }
    }

    private void act(Cue cue) {
        String subject = Cues.subject(cue);
        Node node = subject == null ? null : simulation.find(subject);
        Body body = node == null ? null : node.carrier;
        if (cue instanceof Cue.SetValue set && node != null) {
            writeVelocity(node, ValuePath.parse(set.path()));
        } else if (cue instanceof Cue.Impulse impulse && body != null) {
            body.space.islands.wake(body);
            body.applyImpulse(impulse.value(), Vec3.ZERO);
        } else if (cue instanceof Cue.PassThrough && body != null) {
            body.space.islands.wake(body);
            body.space.contacts.passThrough(body);
        } else if (cue instanceof Cue.Reload reload) {
            simulation.setScript(reload.source(), reload.code());
        } else if (cue instanceof Cue.View view) {
            simulation.viewYaw = view.yaw();
        } else if (cue instanceof Cue.Key key) {
            simulation.setKey(key.name(), key.down());
        }
        simulation.stages.forEach(stage -> stage.onCue(cue));
    }

    private void writeVelocity(Node node, ValuePath path) {
        Component rigidbody = node.entity.rigidbody();
        if (rigidbody != null && hasRole(path, ComponentType.Role.BODY)) {
            Body free = node.body != null && node.body.isMobile() && !node.body.follows ? node.body : null;
            Axes linear = Axes.of(path, "velocity");
            Axes angular = Axes.of(path, "angular_velocity");
            Vec3 velocity = linear.write(
                    Rigidbody.velocity(rigidbody), free != null && !node.steered ? free.velocity() : node.velocity);
            Vec3 spin = angular.write(
                    Rigidbody.angularVelocity(rigidbody).times(Math.PI / 180), free != null ? free.spin() : node.spin);
            simulation.setVelocity(node, linear.any() ? velocity : null, angular.any() ? spin : null);
        }
    }

    private static boolean hasRole(ValuePath path, ComponentType.Role role) {
        return path.slot() != null && path.slot().type().role() == role;
    }
}
