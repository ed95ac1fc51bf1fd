package dev.fulcrum.scripting;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ContactFilter;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Surface;
import dev.fulcrum.scene.edit.ValuePath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a script can ask of, and do to, the world as a whole. */
final class WorldApi {
    /** An asset is handed over after a fixed simulated time, so that a slow disk cannot change a run. */
    private static final double LOADING_SECONDS = 0.1;

    private WorldApi() {}

    static void install(Members world) {
        world.property("step", call -> call.world.steps());
        world.property("time", call -> call.world.steps() * call.world.timeStep());
        world.property("timeStep", call -> call.world.timeStep());
        world.function("find", call -> {
            String id = call.isEntity(0) ? call.text(0) : call.host.neighbours().find(call.text(0));
            return call.host.edits.exists(id) ? call.host.handle(id) : null;
        });
        world.function("findByTag", call -> {
            String tag = call.text(0);
            call.sandbox.budget().spend(call.world.scene().entities().size());
            return call.handles(call.world.scene().entities().stream()
                    .filter(entity -> entity.header().get(Entity.TAGS).contains(tag))
                    .map(Entity::id)
                    .sorted());
        });
        world.function("spawn", call -> call.host.handle(call.host.edits.spawn(call.plain(0))));
        world.function(
                "get",
                call -> Values.toScript(
                        call.sandbox,
                        ValuePath.parse(ValuePath.SETTINGS + "/" + call.text(0)).get(call.world.scene())));
        world.action("set", call -> call.host.edits.set(ValuePath.SETTINGS + "/" + call.text(0), call.plain(1)));
        world.action("defineSurface", call -> {
            Map<String, Component> surfaces =
                    new LinkedHashMap<>(call.world.scene().settings().get(Settings.SURFACES));
            surfaces.put(call.text(0), Surface.TYPE.decode(call.options(1, Surface.TYPE.keys())));
            set(call, Settings.SURFACES, surfaces);
        });
        world.action("setContactFilter", call -> {
            List<String> tags = List.of(call.text(0), call.text(1));
            Component filter = ContactFilter.TYPE
                    .create()
                    .with(ContactFilter.TAGS, tags)
                    .withPlain(ContactFilter.MODE, call.text(2));
            replace(
                    call,
                    Settings.CONTACT_FILTERS,
                    each -> isSamePair(each.get(ContactFilter.TAGS), tags),
                    filter.get(ContactFilter.MODE) == ContactFilter.Mode.SOLID ? null : filter);
        });
        world.action("setSubGroupsCollide", call -> {
            List<Integer> pair = List.of(Kind.INTEGER.decode(call.plain(0)), Kind.INTEGER.decode(call.plain(1)));
            replace(call, Settings.DISABLED_SUB_GROUPS, each -> isSamePair(each, pair), call.flag(2) ? null : pair);
        });
        world.action("setLayersCollide", call -> {
            List<String> pair = List.of(call.text(0), call.text(1));
            replace(call, Settings.DISABLED_LAYER_PAIRS, each -> isSamePair(each, pair), call.flag(2) ? null : pair);
        });
        world.action("setWorldGroup", WorldApi::setWorldGroup);
        world.action("after", call -> call.host.schedule(call.number(0), call.function(1), ""));
        world.action("loadAsset", WorldApi::loadAsset);
    }

    /** A world is in one group at most, so it leaves the one that it was in. */
    private static void setWorldGroup(Call call) {
        String name = call.text(0);
        Map<String, List<String>> groups =
                new LinkedHashMap<>(call.world.scene().settings().get(Settings.WORLD_GROUPS));
        String group = call.has(1) ? call.text(1) : null;
        if (group != null && groups.getOrDefault(group, List.of()).contains(name)) {
            return;
        }
        groups.replaceAll((each, worlds) ->
                worlds.stream().filter(world -> !world.equals(name)).toList());
        if (group != null) {
            groups.merge(
                    group,
                    List.of(name),
                    (worlds, added) ->
                            Stream.concat(worlds.stream(), added.stream()).toList());
        }
        set(call, Settings.WORLD_GROUPS, groups);
    }

    /** Reads an image, a model or a collider, which the assets then keep. Returns why it could not, or null. */
    static @Nullable String failureOfLoading(Assets assets, String reference) {
        String name = reference.toLowerCase(Locale.ROOT);
        try {
            if (Stream.of(".png", ".jpg", ".jpeg", ".gif", ".bmp").anyMatch(name::endsWith)) {
                assets.imageSize(reference);
            } else if (Stream.of(".obj", ".gltf", ".glb").anyMatch(name::endsWith)) {
                assets.hullPoints(reference);
            } else {
                assets.collider(reference);
            }
            return null;
        } catch (BadValueException unreadable) {
            return unreadable.getMessage();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // it only warms the cache; the callback's step reads the asset again
    private static void loadAsset(Call call) {
        String reference = call.host.neighbours().file(call.text(0));
        if (reference.isEmpty()) {
            throw new BadValueException("No asset is named.", "Give a path or an asset:// id.");
        }
        Assets assets = call.world.assets();
        call.sandbox.budget().spend(100_000);
        call.host.schedule(LOADING_SECONDS, call.function(1), reference);
        CompletableFuture.runAsync(() -> failureOfLoading(assets, reference));
    }

    private static <T> boolean isSamePair(List<T> first, List<T> second) {
        return first.equals(second) || first.equals(List.of(second.get(1), second.get(0)));
    }

    private static <T> void replace(Call call, Field<List<T>> field, Predicate<T> outdated, @Nullable T added) {
        set(
                call,
                field,
                Stream.concat(
                                call.world.scene().settings().get(field).stream()
                                        .filter(outdated.negate()),
                                Stream.ofNullable(added))
                        .toList());
    }

    private static <T> void set(Call call, Field<T> field, T value) {
        if (!value.equals(call.world.scene().settings().get(field))) {
            call.host.edits.set(
                    ValuePath.SETTINGS + "/" + field.key(), field.kind().encode(value));
        }
    }
}
