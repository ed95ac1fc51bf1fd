package dev.fulcrum.scene.prefab;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.LaidRope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One instance on its way through an {@link Expansion}, which finds its source and its groups before it is expanded. */
final class Derivation {
    final Entity root;

    @Nullable
    Instance known;

    @Nullable
    Source source;

    List<Problem> failure = List.of();
    /** Its parts are the very entities that it last expanded to, in their place. */
    boolean intact;

    int firstGroup;

    private final Scene scene;
    private final Expansion.Mode mode;

    Derivation(Scene scene, Expansion.Mode mode, Entity root) {
        this.scene = scene;
        this.mode = mode;
        this.root = root;
    }

    void fail(String reason, String remedy) {
        source = null;
        failure = List.of(Problem.error(root.id(), Entity.INSTANCE.key(), reason, remedy));
    }

    @SuppressWarnings("ReferenceEquality") // a source is the same object until its files change
    Instance expand(Function<Scene, Source> sources) {
        Component header = root.header();
        boolean continues = known != null && key(known.root()).equals(key(header));
        if (source == null) {
            boolean same = continues
                    && requireNonNull(known).source() == null
                    && known.problems().equals(failure)
                    && sameOverrides(known.root(), header);
            return same ? requireNonNull(known) : new Instance(header, null, Pose.IDENTITY, 0, List.of(), failure);
        }
        Pose pose = source.isTiedToWorld() || tiesToWorld() ? scene.worldPose(root) : Pose.IDENTITY;
        if (known != null
                && continues
                && intact
                && known.source() == source.scene()
                && known.pose().equals(pose)
                && known.firstGroup() == firstGroup
                && sameOverrides(known.root(), header)) {
            return known;
        }
        Placing placing = new Placing(root.id(), source, pose, firstGroup);
        if (known == null) {
            Instance fresh = placing.expand(header);
            Component folded = mode == Expansion.Mode.READ || mode == Expansion.Mode.LIVE
                    ? header
                    : folded(header, fresh, placing, true);
            return folded == header ? fresh : placing.expand(folded);
        }
        Scene earlier = known.source();
        if (!continues || intact || earlier == null) {
            return shared(placing.expand(header));
        }
        Placing edited = new Placing(root.id(), sources.apply(earlier), pose, known.firstGroup());
        return shared(placing.expand(folded(header, known, edited, false)));
    }

    /** Whether an override, or an edit that is about to become one, may give a part a point of the world. */
    private boolean tiesToWorld() {
        for (String key : root.header().get(Entity.OVERRIDES).keySet()) {
            if (key.contains("/" + Joint2D.TYPE.name()) || key.contains("/" + Joint3D.TYPE.name())) {
                return true;
            }
        }
        return !intact
                && mode != Expansion.Mode.READ
                && scene.subtree(root.id()).stream()
                        .flatMap(entity -> entity.components().stream())
                        .anyMatch(Source::isTied);
    }

    /**
     * The root's fields, with the overrides that make the expected parts into those that the scene has.
     *
     * @param copied whether the parts are another instance's copies, with its groups and no identities of this one
     */
    @SuppressWarnings("ReferenceEquality") // an edit shares the parts that it leaves alone
    private Component folded(Component header, Instance expected, Placing placing, boolean copied) {
        Scene given = requireNonNull(expected.source());
        Map<String, Data> overrides = new LinkedHashMap<>(header.get(Entity.OVERRIDES));
        Overrides written = new Overrides(header, given);
        List<Entity> moved =
                copied ? expected.parts() : placing.expand(expected.root()).parts();
        for (int i = 0; i < moved.size(); i++) {
            Entity was = expected.parts().get(i);
            Entity now = scene.find(was.id());
            if (now == null && !copied) {
                now = was.with(Entity.ENABLED, false);
            } else if (now != null && copied) {
                now = PrivateGroups.inGroupOf(was, now.continuing(was));
            }
            Entity base = given.entities().get(i);
            if (now != null && now != was && LaidRope.isTagged(base)) {
                now = now.continuing(base); // hanging a rope afresh makes its joints anew
            }
            if (now != null && now != was && !now.equals(was) && given.find(base.id()) == base) {
                new Folding(
                                overrides,
                                written.ofPart(base.id()),
                                placing.withPrivateGroup(base),
                                was,
                                moved.get(i),
                                now,
                                placing.toSource(now))
                        .fold();
            }
        }
        return overrides.equals(header.get(Entity.OVERRIDES))
                ? header
                : header.with(Entity.OVERRIDES, overrides.isEmpty() ? null : overrides);
    }

    /** With the scene's own objects for the parts that are as they were, so that nothing is drawn or checked again. */
    private Instance shared(Instance instance) {
        List<Entity> parts = new ArrayList<>(instance.parts());
        parts.replaceAll(part -> {
            Entity shown = scene.find(part.id());
            return shown != null && shown.equals(part) && sameIdentities(shown, part) ? shown : part;
        });
        return new Instance(
                instance.root(), instance.source(), instance.pose(), instance.firstGroup(), parts, instance.problems());
    }

    private static boolean sameIdentities(Entity one, Entity other) {
        return IntStream.range(0, one.components().size())
                .allMatch(i -> one.components().get(i).identity()
                        == other.components().get(i).identity());
    }

    static boolean sameOverrides(Component one, Component other) {
        return Objects.equals(one.find(Entity.OVERRIDES), other.find(Entity.OVERRIDES));
    }

    static List<?> key(Component root) {
        return Arrays.asList(root.get(Entity.INSTANCE), root.find(Entity.PIXELS_PER_METRE));
    }
}
