package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Rope;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes ropes, and keeps their links in step with their {@link Rope} and with what they are tied to. */
public final class Ropes {
    /** Metres that come only from the rounding of written poses. */
    private static final double ROUNDING = 1e-4;

    /** A new rope has no more links than this, however long it is. */
    private static final int MOST_NEW_LINKS = 60;

    private Ropes() {}

    /** It sags, unless it is upright or a load or a free end would pull it straight. */
    public static Added add(Scene scene, Rope.Type type, boolean flat, RopeEnd from, RopeEnd to) {
        Vec3 chord = to.point().minus(from.point());
        if (type == Rope.Type.BRIDGE && flat && chord.x() < 0) {
            return add(scene, type, true, to, from); // so that the planks are the right way up
        }
        boolean taut = from.moves(scene) || to.moves(scene) || Math.abs(chord.y()) > 0.95 * chord.length();
        double length = chord.length() * (taut ? 1 : type == Rope.Type.BRIDGE ? 1.02 : 1.1);
        Vec2 link = switch (type) {
            case ROPE -> new Vec2(0.25, 0.08);
            case CHAIN -> new Vec2(0.35, 0.14);
            case BRIDGE -> new Vec2(0.5, 0.15);
        };
        Component rope = Rope.TYPE
                .create()
                .with(Rope.KIND, type)
                .with(Rope.LENGTH, taut ? Tidy.round(length) : Math.rint(length * 100) / 100)
                .with(Rope.LINKS, (int) Math.max(3, Math.min(MOST_NEW_LINKS, Math.round(length / link.x()))))
                .with(Rope.THICKNESS, link.y());
        Added added = Structure.add(
                scene,
                (flat ? Template.EMPTY_2D : Template.EMPTY_3D)
                        .at(from.point())
                        .with(Entity.ID, type.name().toLowerCase(Locale.ROOT))
                        .plus(rope));
        LaidRope bare =
                LaidRope.of(added.scene(), added.scene().entity(added.ids().get(0)));
        return new Added(hang(bare, rope, rope, from, to, Assets.NONE), added.ids());
    }

    /** Hangs a rope between other ends. It keeps its share of slack. */
    public static Scene withEnds(LaidRope laid, RopeEnd start, RopeEnd end, Assets assets) {
        double before = laid.span(laid.end(-1), laid.end(1));
        double growth = before < ROUNDING ? 1 : laid.span(start, end) / before;
        Component rope = Math.abs(growth - 1) < ROUNDING
                ? laid.rope()
                : laid.rope().with(Rope.LENGTH, Tidy.round(laid.rope().get(Rope.LENGTH) * growth));
        return hang(laid, laid.rope(), rope, start, end, assets);
    }

    /** Hangs a rope afresh between its present ends, or lays its first links. */
    public static Scene rehung(Scene scene, String id, Assets assets) {
        LaidRope laid = LaidRope.of(scene, scene.entity(id));
        return withEnds(laid, laid.end(-1), laid.end(1), assets);
    }

    /**
     * Completes an edit: a rope is hung afresh if its values changed, it was turned, or what holds an end moved. An edit
     * of the links themselves is left as it is.
     *
     * @param atRest false during a run, when the scene's transforms are not where its bodies are
     */
    public static Scene follow(Scene before, Scene after, boolean atRest, Assets assets) {
        Scene scene = after;
        for (Entity entity : after.entities()) {
            Component rope = entity.findEnabled(Rope.TYPE);
            if (rope == null) {
                continue;
            }
            Entity earlier = before.find(entity.id());
            List<Entity> links = LaidRope.of(after, entity).links();
            if (earlier == null || !earlier.has(Rope.TYPE)) {
                scene = links.isEmpty() ? rehung(scene, entity.id(), assets) : scene;
                continue;
            }
            LaidRope was = LaidRope.of(before, earlier);
            LaidRope now = LaidRope.of(scene, entity);
            if (links.equals(was.links()) && !rope.equals(was.rope())) {
                scene = refitted(now, was.rope(), assets);
            } else if (links.equals(was.links()) && atRest && !links.isEmpty()) {
                scene = carried(was, now, assets);
            }
        }
        return scene;
    }

    /** A rope that hangs straight, or no longer reaches, takes its free end or its load along. */
    private static Scene refitted(LaidRope laid, Component was, Assets assets) {
        List<RopeEnd> ends = new ArrayList<>(List.of(laid.end(-1), laid.end(1)));
        double span = laid.span(ends.get(0), ends.get(1));
        double length = laid.rope().get(Rope.LENGTH);
        Scene scene = laid.scene();
        if (length != was.get(Rope.LENGTH)
                && span > ROUNDING
                && (length < span || was.get(Rope.LENGTH) < span * 1.001)) {
            Predicate<String> loose = RopeLayout.hangingOnlyFrom(laid);
            int index = IntStream.of(1, 0)
                    .filter(i -> {
                        String body = ends.get(i).body();
                        return !ends.get(i).tied()
                                || (body != null && !body.equals(ends.get(1 - i).body()) && loose.test(body));
                    })
                    .findFirst()
                    .orElse(-1);
            if (index >= 0) {
                RopeEnd end = ends.get(index);
                ends.set(index, end.at(ends.get(1 - index).point().lerp(end.point(), length / span)));
                scene = end.body() == null
                        ? scene
                        : RopeLayout.moved(
                                scene, end.body(), ends.get(index).point().minus(end.point()));
            }
        }
        return hang(LaidRope.of(scene, laid.entity()), was, laid.rope(), ends.get(0), ends.get(1), assets);
    }

    private static Scene carried(LaidRope was, LaidRope now, Assets assets) {
        RopeEnd start = carried(was, now, -1);
        RopeEnd end = carried(was, now, 1);
        boolean changed = !start.equals(now.end(-1))
                || !end.equals(now.end(1))
                || Tidy.differs(
                        was.scene().worldPose(was.entity()).rotation(),
                        now.scene().worldPose(now.entity()).rotation());
        return changed ? withEnds(now, start, end, assets) : now.scene();
    }

    /** An end stays on its body, unless the rope alone was moved and the body is part of the level. */
    private static RopeEnd carried(LaidRope was, LaidRope now, int side) {
        RopeEnd before = was.end(side);
        RopeEnd end = now.end(side);
        if (before.body() == null
                || end.body() == null
                || !was.scene().contains(before.body())
                || !now.scene().contains(end.body())) {
            return end;
        }
        Vec3 point = now.scene()
                .worldPose(end.body())
                .toWorld(was.scene().worldPose(before.body()).toLocal(before.point()));
        boolean stays = end.moves(now.scene()) || point.distance(before.point()) > ROUNDING;
        return stays && point.distance(end.point()) > ROUNDING ? end.at(point) : end;
    }

    /** The length grows to reach. Values that are out of range lay nothing, and validation reports them. */
    private static Scene hang(
            LaidRope laid, Component was, Component wanted, RopeEnd start, RopeEnd end, Assets assets) {
        double span = laid.span(start, end);
        Component rope =
                span > wanted.get(Rope.LENGTH) + ROUNDING ? wanted.with(Rope.LENGTH, Tidy.round(span)) : wanted;
        boolean sound = Double.isFinite(span)
                && Stream.of(Rope.LENGTH, Rope.LINKS, Rope.THICKNESS, Rope.WIDTH)
                        .allMatch(
                                field -> field.range().contains(rope.get(field).doubleValue()));
        return sound ? new RopeLayout(laid, was, rope).hang(start, end, assets) : laid.scene();
    }
}
