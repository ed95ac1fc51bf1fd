package dev.fulcrum.formats.rube;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.MisplacedFiles;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.formats.common.Vocabulary;
import dev.fulcrum.formats.convert.Importer;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.convert.Source;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.text.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a b2dJson world, as R.U.B.E. exports it, or the editor's own {@code .rube} save. */
public final class RubeImporter implements Importer {
    private static final Vocabulary KEYS = new Vocabulary("""
            gravity allowSleep autoClearForces positionIterations velocityIterations stepsPerSecond warmStarting
            continuousPhysics subStepping hasContactFilter hasContactListener hasDestructionListener name path id type
            x y active awake angle angularDamping angularVelocity bullet fixedRotation gravityScale linearDamping
            linearVelocity massData-mass massData-center massData-I position fixture density friction restitution sensor
            filter-categoryBits filter-maskBits filter-groupIndex circle center radius polygon edge chain loop shapes
            vertices vertex0 vertex1 vertex2 vertex3 hasVertex0 hasVertex3 prevVertex nextVertex hasPrevVertex
            hasNextVertex bodyA bodyB anchorA anchorB collideConnected refAngle referenceAngle enableLimit lowerLimit
            upperLimit enableMotor motorSpeed jointSpeed maxMotorForce maxMotorTorque localAxisA localAxis1 length
            maxLength frequency dampingRatio springFrequency springDampingRatio linearOffset maxForce maxTorque
            correctionFactor target ratio joint1 joint2 groundAnchorA groundAnchorB lengthA lengthB file scale
            aspectScale flip filter opacity renderOrder colorTint corners glDrawElements glTexCoordPointer
            glVertexPointer""", """
            body joint image metabody metajoint metaimage metaobject customProperties customPropertyDefs
            collisionbitplanes exportOptions""");

    @Override
    public String name() {
        return "R.U.B.E. or b2dJson world";
    }

    @Override
    public List<String> extensions() {
        return List.of("json", "rube");
    }

    @Override
    public boolean recognises(Source source) {
        Map<String, Object> json = source.json();
        return !json.containsKey("entities")
                && (json.containsKey("metaworld")
                        || json.get("body") instanceof List
                        || json.containsKey("autoClearForces")
                        || json.containsKey("velocityIterations"));
    }

    @Override
    public Scene read(Source source, Options options, Report report) {
        Doc top = new Doc(source.json(), "");
        // An editor save prefixes its lists, and refers to bodies by id rather than by position.
        boolean saved = top.has("metaworld");
        Doc world = saved ? top.object("metaworld") : top;
        String prefix = saved ? "meta" : "";
        Limits.requireAtMost(Limits.MAX_ENTITIES, world.list(prefix + "body").size(), "entities");
        Identities ids = new Identities(
                Stream.concat(world.objects(prefix + "body").stream(), world.objects(prefix + "image").stream())
                        .toList(),
                options.linked(),
                report);
        Map<Integer, Entity> bodies = new LinkedHashMap<>();
        for (Doc body : world.objects(prefix + "body")) {
            Entity named = Custom.read(ids.body(body, bodies.size()), body, report);
            for (Doc fixture : body.objects("fixture")) {
                named = Custom.withData(named, fixture, report);
            }
            reportExtras(body, named.id(), report);
            if (bodies.put(
                            saved ? body.integer("id", bodies.size()) : bodies.size(),
                            Bodies.read(named, body, ids.ordered(body.objects("fixture")), saved, report))
                    != null) {
                throw body.bad("id", "Another body has this id.", "Save the file again from R.U.B.E.");
            }
        }
        ids.ordered(world.objects(prefix + "joint")).forEach(joint -> addJoint(joint, bodies, report));
        List<Entity> entities = new ArrayList<>(bodies.values());
        FileAssets assets = new FileAssets(source.folder()).noting(source.intake()::note);
        world.objects(prefix + "image").stream()
                .sorted(Comparator.comparingDouble(image -> Values.number(image, "renderOrder")))
                .forEach(image -> sprite(image, ids, bodies.get(image.integer("body", -1)), assets, report)
                        .ifPresent(entities::add));
        if (!world.list("metaobject").isEmpty()) {
            report.leftOut(
                    "", "Instanced objects are in other files. Export JSON from R.U.B.E. and import that to get them.");
        }
        reportExtras(world, "", report);
        Map<String, Data> own = GameData.own(Custom.withData(Entity.of(""), world, report));
        if (!own.isEmpty()) {
            entities.add(GameData.withAll(ids.world(), own));
        }
        Stream<Doc> owners = Stream.of("body", "joint", "image").flatMap(kind -> world.objects(prefix + kind).stream());
        Scene scene = Custom.declared(
                settings(world, report),
                Stream.concat(Stream.of(world), owners)
                        .flatMap(owner -> Stream.concat(Stream.of(owner), owner.objects("fixture").stream())));
        return Bitplanes.read(scene, top, report)
                .with(Scene.NAME, source.title())
                .plus(entities);
    }

    private static Scene settings(Doc world, Report report) {
        Scene scene = Scene.EMPTY
                .withSetting(Settings.GRAVITY, Values.vector(world, "gravity").toVec3())
                .withSetting(Settings.ENABLE_SLEEP, world.flag("allowSleep", false));
        int subSteps = Custom.find(world, Custom.SUB_STEPS).integer("int", 0);
        boolean split = subSteps >= 1 && subSteps <= Settings.SUB_STEPS.range().max();
        if (split && subSteps != Settings.SUB_STEPS.defaultValue()) {
            scene = scene.withSetting(Settings.SUB_STEPS, subSteps);
        }
        double stated = Values.number(world, "stepsPerSecond") / (split ? subSteps : 1);
        double rate = Math.max(
                Settings.PHYSICS_RATE.range().min(),
                Math.min(Settings.PHYSICS_RATE.range().max(), stated));
        if (stated > 0 && rate != stated) {
            report.approximated(
                    "", "It runs at " + Wording.number(rate) + " steps a second, not " + Wording.number(stated) + ".");
        }
        return stated > 0 ? scene.withSetting(Settings.PHYSICS_RATE, rate) : scene;
    }

    private static void addJoint(Doc joint, Map<Integer, Entity> bodies, Report report) {
        Entity a = bodies.get(joint.integer("bodyA", 0));
        Entity b = bodies.get(joint.integer("bodyB", 0));
        if (a == null || b == null || a.id().equals(b.id())) {
            report.leftOut(b == null ? "" : b.id(), "The joint at " + joint.place() + " does not name two bodies.");
            return;
        }
        reportExtras(joint, b.id(), report);
        Component read = Box2DJoints.read(joint, angle(b) - angle(a), b.id(), report);
        if (read != null) {
            bodies.put(
                    joint.integer("bodyB", 0), Custom.withData(b, joint, report).plus(read.with(Joint.OTHER, a.id())));
        }
    }

    private static double angle(Entity body) {
        return Objects.requireNonNull(body.find(Transform2D.TYPE)).get(Transform2D.ROTATION);
    }

    /** An image's scale is its height in metres. */
    private static Optional<Entity> sprite(
            Doc image, Identities ids, @Nullable Entity body, FileAssets assets, Report report) {
        String file = image.text("file").replace('\\', '/');
        double height = Values.number(image, "scale");
        double aspect = Values.number(image, "aspectScale");
        Vec2 pixels;
        try {
            if (!References.isInline(file)) {
                file = References.relative(assets.folder(), MisplacedFiles.locate(assets.folder(), file, report));
            }
            pixels = assets.imageSize(file);
        } catch (BadValueException | ResourceException unreadable) {
            report.leftOut(
                    body == null ? "" : body.id(),
                    "The image \"" + file + "\" cannot be read. Put it beside the file and import again.");
            return Optional.empty();
        }
        if (height <= 0) {
            report.leftOut(body == null ? "" : body.id(), "An image has no size.");
            return Optional.empty();
        }
        Vec2 scale = new Vec2((aspect == 0 ? 1 : aspect) * (image.flag("flip", false) ? -1 : 1), 1);
        Component sprite =
                Sprite2D.TYPE.create().with(Sprite2D.IMAGE, file).with(Sprite2D.PIXELS_PER_UNIT, pixels.y() / height);
        Entity entity = (Identities.isOfBody(image, body)
                        ? ids.image(image, body)
                        : Custom.read(ids.image(image, body), image, report))
                .with(Entity.PARENT, body == null ? null : body.id());
        reportExtras(image, entity.id(), report);
        List<Double> tint = image.get("colorTint", Kind.tupleOf(Kind.NUMBER, 4), List.of(255.0, 255.0, 255.0, 255.0));
        sprite = Terse.with(
                sprite,
                Sprite2D.TINT,
                Colour.of(tint.get(0) / 255, tint.get(1) / 255, tint.get(2) / 255, tint.get(3) / 255));
        return Optional.of(entity.plus(
                        Terse.transform(Values.vector(image, "center"), Values.degrees(image, "angle"), scale))
                .plus(Terse.with(sprite, Sprite2D.OPACITY, Math.max(0, Math.min(1, Values.number(image, "opacity"))))));
    }

    /** Reports unknown keys. */
    static void reportExtras(Doc owner, String entity, Report report) {
        KEYS.check(owner.fields(), entity, report);
    }
}
