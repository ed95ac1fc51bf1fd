package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.ConstantForce2D;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.scene.component.Portal2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Vehicle3D;
import dev.fulcrum.scene.edit.LaidRope;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Draws the components that have no shape, each by its own painter. */
final class GizmoPainter {
    private static final Map<ComponentType, BiConsumer<Subject, Component>> PAINTERS = Map.ofEntries(
            Map.entry(Joint2D.TYPE, GizmoPainter::joint),
            Map.entry(Joint3D.TYPE, GizmoPainter::joint),
            Map.entry(AreaEffector2D.TYPE, EffectorPainter::area),
            Map.entry(PointEffector2D.TYPE, EffectorPainter::point),
            Map.entry(BuoyancyEffector2D.TYPE, EffectorPainter::buoyancy),
            Map.entry(ConstantForce2D.TYPE, EffectorPainter::constantForce),
            Map.entry(PlatformEffector2D.TYPE, SidePainter::platform),
            Map.entry(RayProbe.TYPE, GameplayPainter::probe),
            Map.entry(CharacterController2D.TYPE, GameplayPainter::controller),
            Map.entry(CharacterController3D.TYPE, GameplayPainter::controller),
            Map.entry(PathMover.TYPE, ReachPainter::path),
            Map.entry(Rope.TYPE, GizmoPainter::rope),
            Map.entry(Vehicle3D.TYPE, GameplayPainter::vehicle),
            Map.entry(Mover2D.TYPE, GameplayPainter::mover),
            Map.entry(Bumper2D.TYPE, GameplayPainter::bumper),
            Map.entry(Portal2D.TYPE, GameplayPainter::portal));

    private GizmoPainter() {}

    static void draw(Subject subject) {
        Entity entity = subject.figure().entity();
        List<Slot> slots = entity.slots();
        for (int i = 0; i < slots.size(); i++) {
            Component component = entity.components().get(i);
            BiConsumer<Subject, Component> painter = PAINTERS.get(component.type());
            if (painter != null && component.enabled()) {
                painter.accept(subject, component);
            } else if (component.type().role() == ComponentType.Role.COLLIDER && component.enabled()) {
                SidePainter.collider(subject, slots.get(i), component);
            }
        }
    }
    /** A cross at the origin of an entity with no shape, by which to find and pick it. */
    static void marker(Subject subject, Look look) {
        Pen pen = subject.pen();
        Stroke stroke =
                Stroke.of(look.edge().colour(), look.highlighted() ? 2 : 1).faded(look.highlighted() ? 1 : 0.7);
        for (Vec3 axis : List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1))) {
            Vec3 arm = subject.pose().rotation().rotate(axis).times(pen.metres(6, subject.origin()));
            pen.line(subject.origin().minus(arm), subject.origin().plus(arm), stroke);
        }
    }

    /** One with no links yet shows where they would go. */
    private static void rope(Subject subject, Component rope) {
        LaidRope laid =
                LaidRope.of(subject.shot().scenery().scene(), subject.figure().entity());
        if (laid.links().isEmpty()) {
            subject.pen()
                    .line(
                            laid.end(-1).point(),
                            laid.end(1).point(),
                            subject.stroke(Palette.Ink.JOINT).withDashes());
        }
    }

    private static void joint(Subject subject, Component joint) {
        new JointPainter(subject, joint).draw();
    }
}
