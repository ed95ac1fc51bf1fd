package dev.fulcrum.formats.rig;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.ArtNode;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Cars;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.geometry.PointClouds;
import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.scene.physics.PhysicsModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes a car of a model whose wheels are nodes of their own. They are found by shape and place; names only widen the search. */
public final class Car {
    private static final Pattern WHEEL = Pattern.compile("(?i)wheel|tyre|tire");
    private static final Pattern FRONT = Pattern.compile("(?i)front");
    private static final Vec3 UP = new Vec3(0, 1, 0);
    private static final List<Vec3> AXLES = List.of(new Vec3(1, 0, 0), new Vec3(0, 0, 1));
    /** The cosine of the steepest slope on which a model is taken to stand. */
    private static final double UPRIGHT = 0.7;

    private static final int HULL_POINTS = 48;
    /** The chassis's collider keeps this share of a wheel's radius off the ground. */
    private static final double CLEARANCE = 0.6;

    /** One node's meshes, and the box around them. */
    private record Piece(Subject.Art art, int node, List<Vec3> points, Vec3 low, Vec3 high) {
        static Piece of(Subject.Art art, int node, List<Vec3> points) {
            Vector3 low = new Vector3().set(points.get(0));
            Vector3 high = low.copy();
            Vector3 at = new Vector3();
            points.forEach(point -> {
                low.min(at.set(point));
                high.max(at);
            });
            return new Piece(art, node, points, low.toVec3(), high.toVec3());
        }

        Vec3 centre() {
            return low.lerp(high, 0.5);
        }

        Vec3 size() {
            return high.minus(low);
        }

        /** With those of the nodes above it. */
        boolean isCalled(Pattern pattern) {
            for (int at = node; at != ArtNode.NONE; at = art.node(at).parent()) {
                if (pattern.matcher(art.node(at).label()).find()) {
                    return true;
                }
            }
            return false;
        }

        double radius(Vec3 axle) {
            return points.stream()
                    .mapToDouble(point -> point.minus(centre()).cross(axle).length())
                    .max()
                    .orElseThrow();
        }

        double width(Vec3 direction) {
            DoubleSummaryStatistics span =
                    points.stream().mapToDouble(direction::dot).summaryStatistics();
            return span.getMax() - span.getMin();
        }

        /** Within what an octagon is, or a hexagon that is called a wheel. */
        boolean isRound(Vec3 axle) {
            double narrowest = IntStream.range(0, 4)
                    .mapToObj(i -> Quat.about(axle, 45 * i).rotate(UP))
                    .mapToDouble(this::width)
                    .min()
                    .orElseThrow();
            return size().dot(axle) < 1.5 * size().y() && 2 * radius(axle) < (isCalled(WHEEL) ? 1.2 : 1.09) * narrowest;
        }

        /** As a wheel holds its rim and its cap. */
        boolean holds(Piece other, Vec3 axle) {
            Vec3 apart = other.centre().minus(centre());
            return Math.abs(apart.dot(axle)) <= size().dot(axle)
                    && apart.cross(axle).length() < 0.1 * size().y()
                    && other.size().y() <= 1.05 * size().y();
        }
    }

    private final Subject subject;
    private final List<Piece> pieces = new ArrayList<>();

    private Car(Subject subject) {
        this.subject = subject;
        for (Subject.Art art : subject.arts()) {
            for (int node : art.shown().nodes()) {
                List<Vec3> points = art.node(node).meshes().stream()
                        .flatMap(mesh -> art.points(node, mesh).stream())
                        .toList();
                if (!points.isEmpty()) {
                    pieces.add(Piece.of(art, node, points));
                }
            }
        }
    }

    /**
     * The entity becomes the chassis, with a hull in place of any colliders that it and those beneath it had. The ids are the wheels'.
     *
     * @throws BadValueException if it has no body with three wheels or more, or is a car already
     */
    public static Added make(Scene scene, String id, FileAssets assets) {
        if (!new PhysicsModel(scene, assets).wheelsOf(id).isEmpty()) {
            throw new BadValueException(
                    "\"" + id + "\" is on wheel joints already.", "Undo that first, or place the model again.");
        }
        // A model whose root lies on its side, as many exports do, gets an upright entity above it.
        Added upright = scene.worldPose(id).directionToWorld(UP).y() > UPRIGHT
                ? new Added(scene, List.of(id))
                : Subject.gathered(scene, List.of(id), "car");
        Car car = new Car(new Subject(upright.scene(), upright.ids().get(0), assets));
        Vec3 axle = Collections.max(
                AXLES, Comparator.comparingInt(each -> car.wheels(each).size()));
        List<Piece> wheels = car.wheels(axle);
        List<Piece> body = car.pieces.stream()
                .filter(piece -> wheels.stream().noneMatch(wheel -> wheel.holds(piece, axle)))
                .toList();
        if (wheels.size() < 3 || body.isEmpty()) {
            throw new BadValueException(
                    "A car needs a body and three wheels or more, and \"" + id + "\" has "
                            + (body.isEmpty()
                                    ? "only wheels."
                                    : wheels.size() + (wheels.size() == 1 ? " wheel." : " wheels.")),
                    "Make each wheel a node or an object of its own: round, upright, and standing on the ground, with Y up.");
        }
        return car.build(axle, wheels, body);
    }

    private List<Piece> wheels(Vec3 axle) {
        double ground =
                pieces.stream().mapToDouble(piece -> piece.low.y()).min().orElse(0);
        List<Piece> wheels = new ArrayList<>();
        pieces.stream()
                .filter(piece -> piece.low.y() - ground < 0.25 * piece.size().y() && piece.isRound(axle))
                .sorted(Comparator.comparingDouble(
                        piece -> -Tidy.round(piece.size().y())))
                .forEach(piece -> {
                    if (wheels.stream().noneMatch(wheel -> wheel.holds(piece, axle))) {
                        wheels.add(piece);
                    }
                });
        return wheels;
    }

    private Added build(Vec3 axle, List<Piece> wheels, List<Piece> body) {
        Piece shell = Piece.of(
                body.get(0).art,
                0,
                body.stream().flatMap(piece -> piece.points.stream()).toList());
        double lowest = wheels.stream()
                .mapToDouble(wheel -> wheel.low.y() + CLEARANCE * wheel.size().y() / 2)
                .max()
                .orElseThrow();
        Vec3 scale = subject.scene().worldPose(subject.id()).scale();
        List<Vec3> hull = PointClouds.outermost(
                        shell.points.stream()
                                .map(point -> new Vec3(point.x(), Math.max(lowest, point.y()), point.z()))
                                .toList(),
                        HULL_POINTS)
                .stream()
                .map(point -> Tidy.round(point.over(scale)))
                .distinct()
                .toList();
        Scene scene = subject.bare()
                .update(
                        subject.id(),
                        chassis -> chassis.plus(ConvexCollider3D.TYPE.create().with(ConvexCollider3D.POINTS, hull)));
        List<Cars.Hub> hubs = wheels.stream()
                .map(wheel -> new Cars.Hub(
                        wheel.art.node(wheel.node).name(),
                        wheel.centre(),
                        wheel.size().y() / 2,
                        Math.max(0.2 * wheel.size().y(), wheel.size().dot(axle))))
                .toList();
        Added car = Cars.onWheels(
                scene, subject.id(), shell.size().x() * shell.size().z(), forward(axle, wheels), hubs);
        Scene dressed = car.scene();
        for (Subject.Art art : pieces.stream().map(Piece::art).distinct().toList()) {
            Map<Piece, String> carriers = new LinkedHashMap<>();
            pieces.stream()
                    .filter(piece -> piece.art.equals(art))
                    .forEach(piece -> carriers.put(
                            piece,
                            IntStream.range(0, wheels.size())
                                    .filter(i -> wheels.get(i).holds(piece, axle))
                                    .mapToObj(car.ids()::get)
                                    .findFirst()
                                    .orElse(art.entity().id())));
            dressed = carriers.values().stream().allMatch(art.entity().id()::equals)
                    ? dressed
                    : split(dressed, art, carriers);
        }
        return new Added(dressed, car.ids());
    }

    /** Gives each piece of a model an entity of its own, under its wheel or else under the model's. */
    private Scene split(Scene scene, Subject.Art art, Map<Piece, String> carriers) {
        String id = art.entity().id();
        if (carriers.size() == 1 && scene.children(id).isEmpty()) {
            return Structure.reparent(
                    scene, List.of(id), carriers.values().iterator().next(), null);
        }
        Scene result = scene.update(id, entity -> entity.without(Slot.first(Model3D.TYPE)));
        Pose own = subject.frame().relative(scene.worldPose(id));
        for (Map.Entry<Piece, String> each : carriers.entrySet()) {
            ArtNode node = art.node(each.getKey().node);
            int top = art.shown().root();
            Pose pose = own.compose(
                    top == ArtNode.NONE ? node.frame() : art.node(top).frame().relative(node.frame()));
            Component model = art.model()
                    .with(Model3D.NODE, node.name())
                    .with(
                            Model3D.CHILD_NODES,
                            art.shown().art().children(each.getKey().node).isEmpty() ? null : false);
            result = subject.add(
                            result,
                            Entity.of(subject.id() + "-" + node.name() + "-art", Transform3D.TYPE.create(), model),
                            each.getValue(),
                            pose)
                    .scene();
        }
        return result;
    }

    /** Towards the wheels that are called the front ones; or else +Z, as glTF has it, or +X. */
    private static Vec3 forward(Vec3 axle, List<Piece> wheels) {
        Vec3 along = new Vec3(axle.z(), 0, axle.x());
        double middle = wheels.stream()
                .mapToDouble(wheel -> wheel.centre().dot(along))
                .average()
                .orElseThrow();
        double front = wheels.stream()
                .filter(wheel -> wheel.isCalled(FRONT))
                .mapToDouble(wheel -> wheel.centre().dot(along) - middle)
                .sum();
        return front < 0 ? Vec3.ZERO.minus(along) : along;
    }
}
