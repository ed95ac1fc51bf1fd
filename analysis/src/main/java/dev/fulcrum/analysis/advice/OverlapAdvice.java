package dev.fulcrum.analysis.advice;

import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.InvalidSceneException;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint;
import dev.fulcrum.scene.component.PlatformEffector2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.physics.Tolerances;
import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Bodies that start inside something. Bounds pick the suspects, and a small world of just those gives the true depths. */
final class OverlapAdvice {
    /** Bodies that have settled sink in by less than this. */
    private static final double LEAST_DEPTH = 4 * Tolerances.SLOP;
    /** Bounds the contacts of one world, even if all of its bodies are on one spot. */
    private static final int ENTITIES_IN_A_WORLD = 128;

    private static final int MOST_WORLDS = 100;
    private static final int MOST_PUSHES = 8;

    private OverlapAdvice() {}

    static Stream<Problem> overlaps(Survey survey) {
        Map<String, Problem> found = new LinkedHashMap<>();
        Map<String, Placed> batch = new LinkedHashMap<>();
        Set<String> suspects = new LinkedHashSet<>();
        int worlds = 0;
        for (Iterator<Placed> all =
                        survey.stream().filter(Placed::isSolidDynamic).iterator();
                all.hasNext() && worlds < MOST_WORLDS && found.size() < Advisor.MOST_OF_A_KIND; ) {
            Placed placed = all.next();
            List<Placed> others = survey.near(
                    placed,
                    placed.bounds(),
                    other -> placed.bounds().depth(other.bounds(), placed.axes()) > LEAST_DEPTH
                            && survey.collide(placed, other));
            if (!others.isEmpty()) {
                batch.put(placed.entity().id(), placed);
                suspects.add(placed.entity().id());
                others.forEach(other -> suspects.add(other.entity().id()));
            }
            if (suspects.size() >= ENTITIES_IN_A_WORLD || (!all.hasNext() && !suspects.isEmpty())) {
                report(survey, batch, suspects, found);
                batch.clear();
                suspects.clear();
                worlds++;
            }
        }
        return found.values().stream();
    }

    private static void report(
            Survey survey, Map<String, Placed> batch, Set<String> suspects, Map<String, Problem> found) {
        Scene scene = survey.scene;
        Map<String, String> partners = new HashMap<>();
        List<String> around = List.copyOf(suspects);
        Assets assets = survey.assets;
        for (ContactPoint contact : deepestFirst(scene, assets, around)) {
            // Of two dynamic bodies the upper one is blamed, since it is the one with room to move.
            boolean blameOther = batch.containsKey(contact.other())
                    && (!batch.containsKey(contact.entity()) || contact.normal().y() < 0);
            Placed placed = batch.get(blameOther ? contact.other() : contact.entity());
            Entity other = scene.entity(blameOther ? contact.entity() : contact.other());
            String otherBody = bodyOf(scene, other.id());
            if (placed == null
                    || -contact.separation() <= LEAST_DEPTH
                    || placed.body().id().equals(partners.get(otherBody))) {
                continue;
            }
            String body = placed.body().id();
            partners.putIfAbsent(body, otherBody);
            found.putIfAbsent(
                    body,
                    placed.warning(
                                    "",
                                    "It starts " + Advisor.metres(-contact.separation()) + " inside "
                                            + Advisor.quoted(other) + ", and will be pushed out.",
                                    "Move them apart, or stop them from colliding.")
                            .withFix("Move it clear", edited -> moveClear(edited, assets, body, around)));
        }
    }

    /** One push may lead into something else, so it takes several. */
    private static Scene moveClear(Scene scene, Assets assets, String body, List<String> around) {
        Scene moved = scene;
        for (int push = 0; push < MOST_PUSHES; push++) {
            ContactPoint deepest = deepestFirst(moved, assets, around).stream()
                    .filter(contact -> bodyOf(scene, contact.entity()).equals(body)
                            || bodyOf(scene, contact.other()).equals(body))
                    .findFirst()
                    .orElse(null);
            if (deepest == null || -deepest.separation() <= Tolerances.SLOP) {
                break;
            }
            double sign = bodyOf(scene, deepest.entity()).equals(body) ? 1 : -1;
            moved = Placement.move(moved, List.of(body), deepest.normal().times(-deepest.separation() * sign));
        }
        return moved;
    }

    private static String bodyOf(Scene scene, String id) {
        Entity entity = scene.find(id);
        return entity == null
                ? id
                : requireNonNullElse(scene.bodyOf(entity), entity).id();
    }

    /** The contacts of some entities, in a world with nothing else in it and nothing to move them. */
    private static List<ContactPoint> deepestFirst(Scene scene, Assets assets, List<String> ids) {
        Map<String, Entity> kept = new LinkedHashMap<>();
        for (String id : ids) {
            for (Entity at = scene.find(id); at != null && !kept.containsKey(at.id()); at = scene.parentOf(at)) {
                kept.put(at.id(), at);
            }
        }
        List<Entity> entities = kept.values().stream()
                .map(entity -> new Entity(
                        entity.header(),
                        entity.components().stream()
                                .filter(component -> matters(component, kept.keySet()))
                                .map(OverlapAdvice::atRest)
                                .toList(),
                        Map.of()))
                .toList();
        Component settings = scene.settings().with(Settings.GRAVITY, Vec3.ZERO).with(Settings.CONTACT_SPEED, 0.0);
        try (World world = new World(Scene.EMPTY.withProjectSettings(settings).withEntities(entities), assets)) {
            world.step();
            return world.contacts().stream()
                    .sorted(Comparator.comparingDouble(ContactPoint::separation))
                    .toList();
        } catch (InvalidSceneException changedSince) {
            return List
                    .of(); // a file or the scene has gone bad since it was validated, and the next validation says so
        }
    }

    private static boolean matters(Component component, Set<String> present) {
        return switch (component.type().role()) {
            case TRANSFORM, BODY, COLLIDER -> true;
            case JOINT -> present.contains(component.get(Joint.OTHER));
            default -> component.is(Tilemap2D.TYPE) || component.is(PlatformEffector2D.TYPE);
        };
    }

    private static Component atRest(Component component) {
        if (component.is(Rigidbody2D.TYPE)) {
            return component.without(Rigidbody2D.VELOCITY).without(Rigidbody2D.ANGULAR_VELOCITY);
        }
        return component.is(Rigidbody3D.TYPE)
                ? component.without(Rigidbody3D.VELOCITY).without(Rigidbody3D.ANGULAR_VELOCITY)
                : component;
    }
}
