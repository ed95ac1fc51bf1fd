package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Range;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.physics.Mass2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes entities of bodies. */
final class Bodies {
    private static final List<BodyType> TYPES = List.of(BodyType.STATIC, BodyType.KINEMATIC, BodyType.DYNAMIC);
    /** Stated and computed mass data that agree this well differ only by the rounding of floats. */
    private static final double AGREEMENT = 1e-3;

    private Bodies() {}

    /** {@code saved} is for the editor's own save, whose bodies weigh what their fixtures do. */
    static Entity read(Entity named, Doc body, List<Doc> given, boolean saved, Report report) {
        String id = named.id();
        Fixtures fixtures = new Fixtures(id, report);
        List<Component> colliders = new ArrayList<>();
        Mass2D solids = new Mass2D();
        Mass2D withSensors = new Mass2D();
        Map<Integer, Integer> groups = new LinkedHashMap<>();
        for (Doc fixture : given) {
            RubeImporter.reportExtras(fixture, id, report);
            groups.merge(fixture.integer("filter-groupIndex", 0), 1, Integer::sum);
            for (Piece2D piece : fixtures.pieces(fixture)) {
                Component collider = Fixtures.collider(fixture, piece);
                colliders.add(collider);
                solids.add(piece, collider);
                // In Box2D sensors weigh too.
                withSensors.add(piece, collider.without(Collider.IS_TRIGGER));
            }
        }
        if (groups.size() > 1) {
            report.approximated(id, "Its fixtures differ in group index; the body takes the commonest.");
        }
        int group = groups.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
        Component rigidbody = Terse.with(motion(body), Rigidbody.COLLISION_GROUP, group);
        if (rigidbody.get(Rigidbody2D.BODY_TYPE) == BodyType.DYNAMIC) {
            Box2DMass ofFixtures =
                    withSensors.byDensity() > 0 ? Box2DMass.of(withSensors.of(rigidbody, Vec3.ONE)) : Box2DMass.NONE;
            Box2DMass stated = saved && !body.has("massData-mass")
                    ? ofFixtures
                    : new Box2DMass(
                            Values.number(body, "massData-mass"),
                            Values.vector(body, "massData-center"),
                            Values.number(body, "massData-I"));
            reportMass(rigidbody, stated, ofFixtures, id, report);
            rigidbody = withCentreVelocity(rigidbody, body, stated.centre(), id, report);
            rigidbody = withMass(rigidbody, stated, solids, id, report);
            if (!body.flag("awake", false)) {
                report.approximated(id, "It starts awake, not asleep.");
            }
        }
        List<Component> components = new ArrayList<>(List.of(
                Terse.transform(Values.vector(body, "position"), Values.degrees(body, "angle"), Vec2.ONE), rigidbody));
        colliders.stream()
                .collect(Collectors.groupingBy(Component::type, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(components::addAll);
        return new Entity(Terse.with(named.header(), Entity.ENABLED, body.flag("active", true)), components, Map.of());
    }

    /** Gravity scale, sleep and "active" are exceptions to the rule that what is missing is zero or false. */
    private static Component motion(Doc body) {
        Component rigidbody = Rigidbody2D.of(type(body));
        rigidbody = Terse.with(rigidbody, Rigidbody2D.VELOCITY, Tidy.round(Values.vector(body, "linearVelocity")));
        rigidbody = Terse.with(rigidbody, Rigidbody2D.ANGULAR_VELOCITY, Values.degrees(body, "angularVelocity"));
        rigidbody = Terse.with(rigidbody, Rigidbody.LINEAR_DAMPING, Math.max(0, Values.number(body, "linearDamping")));
        rigidbody =
                Terse.with(rigidbody, Rigidbody.ANGULAR_DAMPING, Math.max(0, Values.number(body, "angularDamping")));
        rigidbody = Terse.with(
                rigidbody, Rigidbody.GRAVITY_SCALE, body.has("gravityScale") ? Values.number(body, "gravityScale") : 1);
        rigidbody = Terse.with(rigidbody, Rigidbody.FIXED_ROTATION, body.flag("fixedRotation", false));
        rigidbody = Terse.with(rigidbody, Rigidbody.BULLET, body.flag("bullet", false));
        return Terse.with(rigidbody, Rigidbody.SLEEP_ENABLED, body.flag("allowSleep", true));
    }

    private static BodyType type(Doc body) {
        if (body.raw("type") instanceof String name && !name.matches("\\d")) {
            return body.get("type", Rigidbody2D.BODY_TYPE.kind(), BodyType.STATIC);
        }
        int index = body.integer("type", 0);
        if (index < 0 || index >= TYPES.size()) {
            throw body.bad(
                    "type",
                    "There is no body type " + index + ".",
                    "Write 0 for static, 1 for kinematic or 2 for dynamic.");
        }
        return TYPES.get(index);
    }

    /** The reference loader sets every body's mass data from the file, with zero for what is missing. */
    private static void reportMass(Component body, Box2DMass stated, Box2DMass ofFixtures, String id, Report report) {
        if (stated.mass() <= 0 && ofFixtures.mass() > 0) {
            report.assumed(
                    id, "With no massData-mass it weighs 1 kg whatever its density, as b2dJson's loader has it.");
        }
        if (stated.inertia() <= 0 && ofFixtures.mass() > 0 && !body.get(Rigidbody.FIXED_ROTATION)) {
            report.assumed(id, "With no massData-I it does not turn, as b2dJson's loader has it.");
        }
    }

    /** R.U.B.E. writes the velocity of the centre of mass. Our export writes the origin's, as loaders take it. */
    private static Component withCentreVelocity(Component rigidbody, Doc body, Vec2 centre, String id, Report report) {
        if (centre.length() <= AGREEMENT || rigidbody.get(Rigidbody2D.ANGULAR_VELOCITY) == 0) {
            return rigidbody;
        }
        if (!Custom.find(body, Custom.ORIGIN_VELOCITY).flag("bool", false)) {
            report.assumed(id, "Its velocity is that of its centre of mass. b2dJson's loader gives it to the origin.");
            return rigidbody;
        }
        Vec2 swing = centre.rotated(Values.degrees(body, "angle") + 90).times(Values.number(body, "angularVelocity"));
        return rigidbody.with(
                Rigidbody2D.VELOCITY,
                Tidy.round(Values.vector(body, "linearVelocity").plus(swing)));
    }

    private static Component withMass(Component given, Box2DMass data, Mass2D solids, String id, Report report) {
        // Box2D gives a weightless body one kilogram.
        Box2DMass stated = data.mass() > 0 ? data : new Box2DMass(1, data.centre(), data.inertia());
        Component rigidbody = given;
        if (Math.abs(stated.mass() - solids.byDensity()) > AGREEMENT * stated.mass()) {
            rigidbody =
                    rigidbody.with(Rigidbody2D.AUTO_MASS, false).with(Rigidbody.MASS, Math.max(1e-9, stated.mass()));
        }
        Box2DMass shapes = Box2DMass.of(solids.of(rigidbody, Vec3.ONE));
        if (stated.centre().distance(shapes.centre()) > AGREEMENT) {
            rigidbody = rigidbody.with(
                    Rigidbody2D.CENTER_OF_MASS, Tidy.round(stated.centre().minus(shapes.centre())));
        }
        if (stated.inertia() <= 0) {
            return rigidbody.with(Rigidbody.FIXED_ROTATION, true);
        }
        double central = stated.centralInertia();
        if (Math.abs(central - shapes.centralInertia()) <= 10 * AGREEMENT * stated.inertia()) {
            return rigidbody;
        }
        if (central <= 0 || central > Range.ANY.max()) {
            report.approximated(id, "Its stated inertia is impossible, so that of its solid shapes is used.");
            return rigidbody;
        }
        return rigidbody.with(Rigidbody2D.INERTIA, Math.max(1e-9, Tidy.round(central)));
    }
}
