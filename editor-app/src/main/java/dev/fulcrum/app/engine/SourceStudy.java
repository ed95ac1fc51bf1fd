package dev.fulcrum.app.engine;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.analysis.RunSource;
import dev.fulcrum.analysis.tune.Axis;
import dev.fulcrum.analysis.tune.Study;
import dev.fulcrum.formats.Formats;
import dev.fulcrum.resources.Dependents;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.LoadedScene;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Varies fields of a scene, or of the sources of its instances, and judges each other scene that uses what was varied and
 * has checks. Those get the values as they would from the saved files, so their overrides hold.
 */
public final class SourceStudy implements Study {
    /** Gives a scene its engines. They are bound to its files anew for each trial. */
    public interface Runners {
        Function<Assets, Map<String, RunSource>> of(@Nullable Path file, LoadedScene loaded) throws ResourceException;
    }

    /**
     * @param file with links resolved; null for a scene that has none yet
     * @param paths of its varied fields, by the path that their axes have
     */
    private record Member(@Nullable Path file, LoadedScene loaded, Map<String, String> paths) {
        Scene varied(Scene scene, List<Axis> axes, List<Double> values) {
            Scene changed = scene;
            for (int i = 0; i < axes.size(); i++) {
                String path = paths.get(axes.get(i).path());
                changed = path == null ? changed : ValuePath.parse(path).set(changed, values.get(i));
            }
            return changed;
        }
    }

    private record Judged(String name, Member member, Function<Assets, Map<String, RunSource>> engines) {}

    private final Dependents dependents;
    private final Member first;
    private final Map<Path, Member> sources = new LinkedHashMap<>();
    private final List<Judged> judged = new ArrayList<>();

    /**
     * @param atSource the paths of the axes that vary a part's source, and not the part
     * @throws BadValueException if one of those is no field of a prefab
     */
    public SourceStudy(
            @Nullable Path file,
            LoadedScene loaded,
            List<Axis> axes,
            Set<String> atSource,
            Dependents dependents,
            Runners runners)
            throws ResourceException {
        this.dependents = dependents;
        first = new Member(file == null ? null : Links.real(file), loaded, new HashMap<>());
        for (Axis axis : axes) {
            axis.requireUsable(loaded.scene());
            if (atSource.contains(axis.path())) {
                varyAtSource(axis.path());
            } else {
                first.paths.put(axis.path(), axis.path());
            }
        }
        judged.add(new Judged("", first, runners.of(file, loaded)));
        Set<Path> varied = new LinkedHashSet<>(sources.keySet());
        // No instance takes its source's settings.
        if (first.file != null
                && first.paths.keySet().stream()
                        .anyMatch(path -> !ValuePath.parse(path).isSetting())) {
            varied.add(first.file);
        }
        Map<Path, Member> others = new LinkedHashMap<>(sources);
        dependents.of(varied).forEach((user, scene) -> others.putIfAbsent(user, new Member(user, scene, Map.of())));
        for (Map.Entry<Path, Member> other : others.entrySet()) {
            LoadedScene user = other.getValue().loaded;
            if (!dependents.places().isEmpty()
                    && !other.getKey().equals(first.file)
                    && !user.scene().checks().isEmpty()) {
                requireValid(other.getKey(), user);
                judged.add(new Judged(
                        References.relative(Links.real(loaded.assets().root()), other.getKey()),
                        other.getValue(),
                        runners.of(other.getKey(), user)));
            }
        }
    }

    private void varyAtSource(String path) throws ResourceException {
        Scene scene = first.loaded.scene();
        ValuePath part = ValuePath.parse(path);
        Instance instance = scene.instanceOf(part.id());
        if (instance == null) {
            throw new BadValueException(
                    path + " has no source, since it is not in a part of an instance.",
                    "Name a part, as in cart-1:wheel, or vary it in this scene.");
        }
        String reference = instance.root().get(Entity.INSTANCE);
        Path file = Links.real(first.loaded.assets().locate(reference));
        if (Formats.detect(file).isPresent()) {
            throw new BadValueException(
                    reference + " is another tool's file, which Fulcrum never writes.",
                    "Vary the instance, which then gets an override.");
        }
        Member source = sources.get(file);
        source = source != null ? source : new Member(file, dependents.load(file), new HashMap<>());
        sources.put(file, source);
        String id = instance.sourceId(part.id());
        Slot slot = part.slot();
        Component shown = slot == null ? null : scene.entity(part.id()).find(slot);
        if (shown != null) {
            // Overrides may have added or removed components before it.
            slot = requireNonNull(instance.source()).entity(id).slotOf(shown.type(), shown.identity());
            if (slot == null) {
                throw new BadValueException(
                        path + " is in a component that only this instance has.", "Vary the instance.");
            }
        }
        String there = new ValuePath(id, slot, part.field(), part.inner()).toString();
        if (source.paths.containsValue(there)) {
            throw new BadValueException(there + " of " + reference + " is varied twice.", "Name each field once.");
        }
        source.paths.put(path, there);
    }

    private static void requireValid(Path file, LoadedScene user) throws ResourceException {
        for (Problem problem : user.problems()) {
            if (problem.isError()) {
                throw new ResourceException(file + " uses what is varied, but cannot run: " + problem.message());
            }
        }
    }

    /** The other scenes that are judged. */
    public List<String> others() {
        return judged.stream().skip(1).map(Judged::name).toList();
    }

    /** The sources that are varied through their parts, as they were read. */
    public Map<Path, LoadedScene> sources() {
        Map<Path, LoadedScene> all = new LinkedHashMap<>();
        sources.forEach((file, source) -> all.put(file, source.loaded));
        return all;
    }

    /** Writes the values that belong to one of {@link #sources}, or for null to the first scene. */
    public UnaryOperator<Scene> edit(@Nullable Path source, List<Axis> axes, List<Double> values) {
        return scene -> (source == null ? first : requireNonNull(sources.get(source))).varied(scene, axes, values);
    }

    @Override
    public List<Case> cases() {
        return judged.stream()
                .map(each -> new Case(
                        each.name, each.member.loaded.scene(), each.engines.apply(each.member.loaded.assets())))
                .toList();
    }

    @Override
    public List<Case> cases(List<Axis> axes, List<Double> values) {
        Map<Path, Scene> written = new HashMap<>();
        for (Member member : Stream.concat(
                        sources.values().stream(), judged.size() > 1 ? Stream.of(first) : Stream.empty())
                .toList()) {
            if (member.file != null && !member.paths.isEmpty()) {
                written.put(member.file, Instances.written(member.varied(member.loaded.scene(), axes, values)));
            }
        }
        return judged.stream()
                .map(each -> {
                    LoadedScene loaded = each.member.loaded;
                    FileAssets assets = written.isEmpty()
                            ? loaded.assets()
                            : loaded.assets().with(written);
                    Scene followed = written.isEmpty() ? loaded.scene() : Instances.refreshed(loaded.scene(), assets);
                    return new Case(each.name, each.member.varied(followed, axes, values), each.engines.apply(assets));
                })
                .toList();
    }
}
