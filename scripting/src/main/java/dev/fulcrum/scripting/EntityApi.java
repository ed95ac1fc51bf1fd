package dev.fulcrum.scripting;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.geometry.Holes;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import dev.fulcrum.scene.geometry.TileGrid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Scriptable;

/** What a script can do with an entity. */
final class EntityApi {
    private EntityApi() {}

    static void install(Members entity) {
        identity(entity);
        motion(entity);
        fields(entity);
    }

    private static void identity(Members entity) {
        entity.property("id", Call::id);
        entity.property("exists", call -> call.host.edits.exists(call.id()));
        entity.property("name", call -> surviving(call).name());
        entity.property(
                "tags",
                call -> Values.toScript(call.sandbox, surviving(call).header().get(Entity.TAGS)));
        entity.function(
                "hasTag", call -> surviving(call).header().get(Entity.TAGS).contains(call.text(0)));
        entity.property(
                "parent",
                call -> Optional.ofNullable(call.entity().parent())
                        .map(call.host::handle)
                        .orElse(null));
        entity.property(
                "children",
                call -> call.handles(call.world.scene().children(call.id()).stream()
                        .map(Entity::id)
                        .sorted()));
        entity.property(
                "properties",
                call -> Values.toScript(
                        call.sandbox, GameData.bare(GameData.inForce(call.world.scene(), surviving(call)))),
                EntityApi::setProperties);
        entity.function("tileAt", EntityApi::tileAt);
        entity.function("toString", Call::id);
        entity.function("toJSON", Call::id);
        entity.function("send", call -> call.host.send(call.sandbox, call.id(), call.text(0), call.from(1)));
    }

    /** Exit callbacks name entities that are gone, which then have no name or tags. */
    private static Entity surviving(Call call) {
        return requireNonNullElse(call.world.scene().find(call.id()), Entity.of(call.id()));
    }

    private static void motion(Members entity) {
        entity.property("position", call -> call.vectorOf(call.state().pose().position()), EntityApi::teleport);
        entity.property(
                "rotation",
                call -> call.turnOf(call.state().pose().rotation().toEuler()),
                call -> call.world.teleport(call.id(), call.state().pose().position(), rotation(call, 0)));
        entity.property(
                "velocity",
                call -> call.vectorOf(call.state().velocity()),
                call -> call.world.setVelocity(
                        movable(call), call.vector(0, call.state().velocity())));
        entity.property(
                "angularVelocity",
                call -> call.turnOf(call.state().angularVelocity()),
                call -> call.world.setAngularVelocity(
                        movable(call), call.turn(0, call.state().angularVelocity())));
        entity.property("mass", call -> call.state().mass());
        entity.property("isAwake", call -> call.state().awake());
        entity.property("isGrounded", call -> Boolean.TRUE.equals(call.state().grounded()));
        entity.property(
                "hit", call -> Values.hit(call.sandbox, call.host, call.state().hit(), call.dimension()));
        entity.property(
                "contacts",
                call -> Values.array(
                        call.sandbox,
                        call.world.contacts(call.id()).stream().map(point -> Values.contact(call, point))));
        entity.property("bounds", EntityApi::bounds);
        entity.function("isJointBroken", call -> call.world.isJointBroken(call.id(), (int) call.number(0, 0)));
        entity.action(
                "applyForce",
                call -> call.world.applyForce(pushable(call), call.vector(0), call.has(1) ? call.vector(1) : null));
        entity.action(
                "applyImpulse",
                call -> call.world.applyImpulse(pushable(call), call.vector(0), call.has(1) ? call.vector(1) : null));
        entity.action("applyTorque", call -> call.world.applyTorque(pushable(call), call.turn(0, Vec3.ZERO)));
        entity.action("teleport", EntityApi::teleport);
        entity.action("walk", call -> call.world.apply(walk(call)));
        entity.action(
                "jump",
                call -> call.world.apply(new Cue.Jump(walker(call), !(call.has(0) && call.from(0)[0].equals(false)))));
        entity.action("passThrough", call -> call.world.apply(new Cue.PassThrough(call.id())));
    }

    private static @Nullable Scriptable bounds(Call call) {
        Entity entity = call.entity();
        return entity.components().stream()
                .filter(each -> Sprites.isBounds(each) && each.enabled())
                .flatMap(each -> Stream.ofNullable(Sprites.bounds(
                        entity,
                        each,
                        call.state().pose(),
                        call.world.steps() * call.world.timeStep(),
                        call.world.assets())))
                .reduce(Rect::union)
                .map(rect -> Values.rectangle(call.sandbox, rect.low(), rect.size()))
                .orElse(null);
    }

    /** Changes those that are given, as a vector changes the axes that are given. */
    private static void setProperties(Call call) {
        Kind.mapOf(Kind.DATA)
                .decode(call.plain(0))
                .forEach((name, value) -> call.host.edits.set(
                        ValuePath.ofProperty(call.id(), name).toString(), value.value()));
    }

    private static @Nullable Scriptable tileAt(Call call) {
        Component tile = TileGrid.tileAt(
                call.entity(), call.state().pose().toLocal(call.vector(0)).xy());
        return tile == null
                ? null
                : Values.object(
                        call.sandbox,
                        "id",
                        (double) tile.get(Tile.ID),
                        "name",
                        tile.get(Tile.NAME),
                        "properties",
                        Values.toScript(call.sandbox, GameData.bare(tile.get(Tile.PROPERTIES))));
    }

    private static String movable(Call call) {
        return needing(
                call,
                bodyType(call) != BodyType.STATIC || call.entity().has(Mover2D.TYPE),
                "is static, so a velocity does nothing. Give it a kinematic or dynamic rigidbody.");
    }

    private static String pushable(Call call) {
        BodyType type = bodyType(call);
        return needing(
                call,
                type != BodyType.STATIC && type != BodyType.KINEMATIC,
                "is not dynamic, so a force or an impulse does nothing. Give it a dynamic rigidbody.");
    }

    /** From a number, two numbers, [x, z], or a vector whose height is ignored. */
    private static Cue walk(Call call) {
        Object plain = call.plain(0);
        if (!(plain instanceof List || plain instanceof Map)) {
            return new Cue.Walk(
                    walker(call), call.number(0), call.dimension() == Dimension.THREE_D ? call.number(1, 0) : 0);
        }
        Vec3 way = call.vector(0);
        return new Cue.Walk(
                walker(call), way.x(), plain instanceof List<?> list && list.size() == 2 ? way.y() : way.z());
    }

    private static String walker(Call call) {
        return needing(
                call,
                call.entity().has(CharacterController2D.TYPE)
                        || call.entity().has(CharacterController3D.TYPE)
                        || call.entity().has(Mover2D.TYPE),
                "cannot walk or jump. Give it a character controller or a Mover2D.");
    }

    /** The entity's id. It warns only about the script's own, since a blast may push all that it finds, walls included. */
    private static String needing(Call call, boolean able, String otherwise) {
        if (!able && call.id().equals(call.host.current().id)) {
            call.warn("\"" + call.id() + "\" " + otherwise);
        }
        return call.id();
    }

    private static BodyType bodyType(Call call) {
        Entity carrier = call.world.scene().bodyOf(call.entity());
        Component body = carrier == null ? null : carrier.rigidbody();
        return body == null ? BodyType.STATIC : Rigidbody.type(body);
    }

    private static void teleport(Call call) {
        Pose pose = call.state().pose();
        Vec3 position = call.vector(0, pose.position());
        call.world.teleport(
                call.id(),
                call.dimension() == Dimension.THREE_D ? position : position.xy().toVec3(),
                call.has(1) ? rotation(call, 1) : pose.rotation());
    }

    private static Quat rotation(Call call, int index) {
        Vec3 degrees = call.turn(index, call.state().pose().rotation().toEuler());
        return call.dimension() == Dimension.THREE_D ? Quat.fromEuler(degrees) : Quat.aboutZ(degrees.z());
    }

    private static void fields(Members entity) {
        for (Field<?> field : List.of(Entity.ENABLED, Entity.LAYER, Entity.WORLD)) {
            entity.property(
                    field.key(),
                    call -> field == Entity.ENABLED
                            ? call.entity().enabled()
                            : inherited(call, field == Entity.LAYER ? Entity.LAYER : Entity.WORLD),
                    call -> call.host.edits.set(call.id() + "/" + field.key(), call.plain(0)));
        }
        entity.function(
                "get",
                call -> Values.toScript(
                        call.sandbox,
                        PropertyType.bare(
                                ValuePath.parse(call.id() + "/" + call.text(0)).get(call.world.scene()))));
        entity.action("set", call -> call.host.edits.set(call.id() + "/" + call.text(0), call.plain(1)));
        entity.action("setHeights", EntityApi::setHeights);
        entity.action("destroy", call -> call.host.forget(call.host.edits.destroy(call.id())));
    }

    private static String inherited(Call call, Field<String> field) {
        String name = call.world.scene().inherited(call.entity(), field);
        return name.isEmpty() && field == Entity.LAYER
                ? call.world.scene().settings().get(Settings.LAYERS).get(0)
                : name;
    }

    /** The grid and its dimensions change in one edit. Holes stay where they are, and a surface map that no longer fits is dropped. */
    private static void setHeights(Call call) {
        Component terrain = call.entity().find(HeightfieldCollider.TYPE);
        if (terrain == null) {
            throw new BadValueException(
                    "Entity \"" + call.id() + "\" has no HeightfieldCollider.", "Call this on terrain.");
        }
        Component changed = terrain.without(HeightfieldCollider.HEIGHTMAP)
                .withPlain(HeightfieldCollider.ROWS, call.number(0))
                .withPlain(HeightfieldCollider.COLS, call.number(1))
                .withPlain(HeightfieldCollider.HEIGHTS, call.plain(2));
        if (call.has(3)
                || changed.get(HeightfieldCollider.SURFACE_MAP).size()
                        != changed.get(HeightfieldCollider.HEIGHTS).size()) {
            changed = changed.withPlain(HeightfieldCollider.SURFACE_MAP, call.plain(3));
        }
        if (terrain.isSet(HeightfieldCollider.HOLES)) {
            changed = Holes.of(terrain, HeightfieldCollider.grid(terrain, call.world.assets()))
                    .resampled(
                            HeightfieldCollider.ROWS.check(changed.get(HeightfieldCollider.ROWS)) - 1,
                            HeightfieldCollider.COLS.check(changed.get(HeightfieldCollider.COLS)) - 1)
                    .on(changed);
        }
        call.host.edits.set(call.id() + "/" + HeightfieldCollider.TYPE.name(), changed.encode());
    }
}
