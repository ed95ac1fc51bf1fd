package dev.fulcrum.viewport.tool.handle;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Bumper2D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.JointFrames;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.gesture.Drags;
import dev.fulcrum.viewport.tool.gesture.Mark;
import dev.fulcrum.viewport.tool.gesture.Measures;
import dev.fulcrum.viewport.tool.gesture.Pen;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Handles for offsets, the centre of mass, the starting velocity, and the directions of effectors and probes. */
final class DetailHandles {
    /** A velocity's arrow is this many seconds of travel long. */
    private static final double ARROW_SECONDS = 0.25;

    private static final double ARROW_PIXELS = 56;
    /** Where the arrow of a body at rest can be picked up, in pixels right of and above its centre of mass. */
    private static final double PARKED_PIXELS = 20;

    private static final String CENTER_OF_MASS = "center_of_mass";

    private DetailHandles() {}

    static void add(Part part, List<Handle> handles) {
        Component component = part.component();
        Vec3 origin = part.pose().position();
        if (component.type().field("offset").isPresent()) {
            Part framed = Sprites.isBounds(component)
                    ? new Part(
                            part.context(),
                            part.entity(),
                            part.slot(),
                            component,
                            part.pose().withRotation(Quat.IDENTITY))
                    : part;
            handles.add(offset(framed));
        }
        if (component.type().role() == ComponentType.Role.BODY && Rigidbody.type(component) != BodyType.STATIC) {
            addBody(part, handles);
        }
        if (component.type().field("one_way").filter(component::isSet).isPresent()) {
            handles.add(localDirection(part, "One-way direction", "one_way", Palette.Ink.GAMEPLAY));
        }
        if (component.is(RayProbe.TYPE)) {
            handles.add(localDirection(part, "Probe direction", RayProbe.DIRECTION.key(), Palette.Ink.PROBE));
        }
        if (component.is(PlatformEffector2D.TYPE)) {
            handles.add(localDirection(
                    part, "Surface normal", PlatformEffector2D.SURFACE_NORMAL.key(), Palette.Ink.GAMEPLAY));
        }
        if (component.is(Bumper2D.TYPE) && component.isSet(Bumper2D.DIRECTION)) {
            handles.add(localDirection(part, "Kick direction", Bumper2D.DIRECTION.key(), Palette.Ink.GAMEPLAY));
        }
        if (component.is(AreaEffector2D.TYPE)) {
            handles.add(direction(
                    part,
                    "Force angle",
                    origin,
                    Quat.aboutZ(component.get(AreaEffector2D.FORCE_ANGLE)).rotate(Axes.X),
                    ARROW_PIXELS,
                    Palette.Ink.FORCE,
                    world -> component.with(
                            AreaEffector2D.FORCE_ANGLE, Tidy.round(Drags.angle(Axes.X, world, Axes.Z)))));
        }
        if (component.is(BuoyancyEffector2D.TYPE)) {
            Vec3 level = part.pose()
                    .toWorld(new Vec3(
                            part.pixels(2 * PARKED_PIXELS, origin)
                                    / part.pose().scale().x(),
                            component.get(BuoyancyEffector2D.SURFACE_LEVEL),
                            0));
            handles.add(free(
                    part,
                    "Surface level",
                    part.mark(Mark.Form.DIAMOND, level),
                    Palette.Ink.WATER,
                    level,
                    (pointer, to) -> {
                        double height = Tidy.round(
                                part.pose().toLocal(part.snap(pointer, to)).y());
                        part.context().readout(Measures.metres(height));
                        return component.with(BuoyancyEffector2D.SURFACE_LEVEL, height);
                    }));
        }
    }

    /** An arrow that points somewhere. It turns in the world plane that faces the camera most. */
    static Handle direction(
            Part part,
            String name,
            Vec3 from,
            Vec3 direction,
            double pixels,
            Palette.Ink ink,
            Function<Vec3, Component> pointed) {
        Vec3 tip = from.plus(direction.times(part.pixels(pixels, from)));
        return free(part, name, part.mark(Mark.Form.ARROW, from.lerp(tip, 0.75), tip), ink, tip, (pointer, to) -> {
            Vec3 normal = Axes.nearest(part.camera().forward());
            Vec3 zero = Axes.across(normal);
            double degrees = part.context()
                    .snapping()
                    .degrees(
                            pointer,
                            Drags.angle(
                                    zero,
                                    requireNonNullElse(Drags.meet(pointer, from, normal), to)
                                            .minus(from),
                                    normal));
            part.context().readout(Measures.degrees(degrees));
            return pointed.apply(Quat.about(normal, degrees).rotate(zero));
        });
    }

    private static Handle localDirection(Part part, String name, String key, Palette.Ink ink) {
        return direction(
                part,
                name,
                part.toWorld(Vec3.ZERO),
                part.pose().directionToWorld(part.vector(key)).normalized(),
                ARROW_PIXELS,
                ink,
                world -> part.withVector(part.component(), key, JointFrames.directionToLocal(part.pose(), world)));
    }

    /** It is a ring around the shape's middle, so that the centre of mass can sit inside it. */
    private static Handle offset(Part part) {
        Vec3 middle = part.toWorld(Vec3.ZERO);
        Mark ring = Mark.through(
                part.camera(),
                Mark.Form.PATH,
                Pen.arc(
                        middle,
                        part.camera().right().times(part.pixels(14, middle)),
                        part.camera().forward(),
                        360));
        return free(part, "Offset", ring, Palette.Ink.SELECTION, middle, (pointer, to) -> {
            Vec3 offset = part.context().snapping().point(pointer, part.pose().toLocal(to));
            part.context().readout(Measures.vector(offset, part.dimension()));
            return part.withVector(part.component(), "offset", offset);
        });
    }

    private static void addBody(Part part, List<Handle> handles) {
        Vec3 centroid = part.pose()
                .withScale(Vec3.ONE)
                .toWorld(part.context()
                        .view()
                        .scenery()
                        .masses()
                        .of(part.entity().id())
                        .centroid());
        Vec3 centre = centroid.plus(part.pose().toWorld(part.vector(CENTER_OF_MASS)))
                .minus(part.pose().position());
        handles.add(free(
                part,
                "Centre of mass",
                part.mark(Mark.Form.TARGET, centre),
                Palette.Ink.VELOCITY,
                centre,
                (pointer, to) -> {
                    Vec3 offset = part.context()
                            .snapping()
                            .point(pointer, part.pose().withPosition(centroid).toLocal(to));
                    part.context().readout(Measures.vector(offset, part.dimension()));
                    return part.withVector(part.component(), CENTER_OF_MASS, offset);
                }));
        Vec3 velocity = Rigidbody.velocity(part.component());
        Vec3 tip = centre.plus(
                velocity.isZero()
                        ? part.camera().right().plus(part.camera().up()).times(part.pixels(PARKED_PIXELS, centre))
                        : velocity.times(ARROW_SECONDS));
        handles.add(free(
                part,
                "Velocity",
                velocity.isZero() ? part.mark(Mark.Form.DOT, tip) : part.mark(Mark.Form.KNOB, centre, tip),
                Palette.Ink.VELOCITY,
                tip,
                (pointer, to) -> {
                    Vec3 normal = Axes.nearest(part.camera().forward());
                    Vec3 wanted = part.context()
                            .snapping()
                            .point(
                                    pointer,
                                    requireNonNullElse(
                                                    Drags.meet(pointer, velocity.isZero() ? centre : tip, normal), to)
                                            .minus(centre))
                            .times(1 / ARROW_SECONDS);
                    part.context().readout(Measures.vector(wanted, part.dimension()) + " m/s");
                    return part.withVector(part.component(), "velocity", wanted);
                }));
    }

    private static Handle free(
            Part part, String name, Mark mark, Palette.Ink ink, Vec3 at, BiFunction<Pointer, Vec3, Component> moved) {
        return new Handle(part.name(name), mark, ink, press -> {
            Function<Pointer, Vec3> target = Drags.facing(press, at);
            return pointer -> part.preview("Set " + name, moved.apply(pointer, target.apply(pointer)));
        });
    }
}
